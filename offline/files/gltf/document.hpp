// A .glb or .gltf file, parsed. tinygltf leaves most indices unchecked, so reach its arrays through `item`.
#pragma once
#include <tiny_gltf.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "files/error.hpp"

namespace auteur::gltf {

/// The two parts of a .glb file.
struct Chunks {
  std::string_view text, binary;
};

std::string join_glb(const Chunks& chunks);

class Document {
 public:
  /// Opens no image. Throws InputError.
  explicit Document(std::filesystem::path path);

  [[nodiscard]] const tinygltf::Model& model() const { return model_; }
  /// The JSON as the file has it, with all that the model leaves out.
  [[nodiscard]] const std::string& text() const { return text_; }

  template <class T>
  [[nodiscard]] const T& item(const std::vector<T>& items, int index, const char* kind) const {
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
      damaged(std::string(kind) + " " + std::to_string(index) + " does not exist");
    }
    return items[static_cast<std::size_t>(index)];
  }

  /// For a file that breaks the rules of glTF.
  [[noreturn]] void damaged(const std::string& cause) const;
  /// For a sound file that we cannot use.
  [[noreturn]] void refuse(const std::string& message) const { throw InputError(path_, message); }

 private:
  std::filesystem::path path_;
  std::string text_;
  tinygltf::Model model_;
};

}  // namespace auteur::gltf
