// Compressed geometry, expanded into plain buffers before anything reads it.
#pragma once
#include <array>
#include <nlohmann/json_fwd.hpp>

#include "files/gltf/document.hpp"

namespace auteur::gltf {

inline constexpr std::array meshopt_extensions{"EXT_meshopt_compression", "KHR_meshopt_compression"};
inline constexpr const char* draco_extension = "KHR_draco_mesh_compression";

/// A file's buffers while they are gathered. Their total size is limited.
class BufferSet {
 public:
  explicit BufferSet(const Document& document) : document_(&document) {}

  /// Refuses the file unless so many more bytes fit.
  void make_room(std::size_t size) const;
  /// Returns the buffer's index.
  std::size_t add(std::vector<unsigned char> bytes);
  /// Those that an object's "buffer", "byteOffset" and "byteLength" name.
  [[nodiscard]] std::span<const unsigned char> bytes_of(const nlohmann::json& view) const;

  [[nodiscard]] std::size_t total_size() const { return total_; }
  std::vector<tinygltf::Buffer> release() { return std::move(buffers_); }

 private:
  const Document* document_;
  std::vector<tinygltf::Buffer> buffers_;
  std::size_t total_ = 0;
};

/// Gives each compressed buffer view a plain buffer, and takes the extension out. Returns whether there was any.
bool expand_meshopt(const Document& document, nlohmann::json& root, BufferSet& buffers);

/// Gives a buffer view to each compressed accessor of indices, positions, joints and weights.
void expand_draco(const Document& document, nlohmann::json& root, BufferSet& buffers);

}  // namespace auteur::gltf
