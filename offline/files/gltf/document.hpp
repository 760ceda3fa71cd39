// A glTF file, parsed. tinygltf leaves most indices unchecked, so reach its arrays through `item`.
#pragma once
#include <tiny_gltf.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/error.hpp"
#include "files/scene_folder.hpp"

namespace auteur::gltf {

/// The two parts of a .glb file.
struct Chunks {
  std::string_view text, binary;
};

std::string join_glb(const Chunks& chunks);

using Bytes = std::vector<unsigned char>;

/// The list under `key`, or an empty one.
const nlohmann::json& list_in(const nlohmann::json& object, const char* key);

class Document {
 public:
  /// Opens no image. An OBJ, FBX or BVH file is first turned into glTF. Throws InputError.
  explicit Document(std::filesystem::path path, bool allow_outside = false);
  /// From glTF in memory, as if it were in the file at `path`.
  Document(std::filesystem::path path, std::string_view bytes, bool allow_outside);

  [[nodiscard]] const tinygltf::Model& model() const { return model_; }
  /// The JSON as the file has it, with all that the model leaves out. Only meshopt's compression is undone.
  [[nodiscard]] const nlohmann::json& root() const { return root_; }
  /// The file's own, and then those that compressed data expanded to. The model has none.
  [[nodiscard]] const std::vector<Bytes>& buffers() const { return buffers_; }
  /// Bytes in all its buffers.
  [[nodiscard]] std::size_t buffer_size() const { return buffer_size_; }
  /// Refuses a range that is not inside the buffer.
  [[nodiscard]] std::span<const unsigned char> bytes(int buffer, std::size_t offset, std::size_t length) const;
  /// Adds a buffer of zeros to be filled, unless that would make them too large together.
  Bytes& add_buffer(std::size_t size);

  /// Those that it refers to and that exist, whether they were read or not.
  [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }
  /// What was left out, for the user to read.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  /// The file behind a URI. One that is `outside` may not be read.
  [[nodiscard]] ReferredFile locate(const std::string& uri) const;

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
  [[noreturn]] void refuse(const std::string& message) const;

 private:
  void load(std::string_view bytes);
  void load_buffer(const nlohmann::json& buffer, std::string_view chunk);
  void build_model();

  std::filesystem::path path_;
  bool allow_outside_;
  std::size_t buffer_size_ = 0;
  std::vector<std::filesystem::path> files_;
  std::vector<std::string> notes_;
  nlohmann::json root_;
  std::vector<Bytes> buffers_;
  tinygltf::Model model_;
};

}  // namespace auteur::gltf
