// A .glb or .gltf file, parsed. tinygltf leaves most indices unchecked, so reach its arrays through `item`.
#pragma once
#include <tiny_gltf.h>

#include <filesystem>
#include <string>
#include <vector>

#include "files/error.hpp"

namespace auteur::gltf {

class Document {
 public:
  /// Opens no image. Throws InputError.
  explicit Document(std::filesystem::path path);

  [[nodiscard]] const tinygltf::Model& model() const { return model_; }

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
  tinygltf::Model model_;
};

}  // namespace auteur::gltf
