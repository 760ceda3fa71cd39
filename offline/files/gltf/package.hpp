// A glTF file being added to. It works on the raw JSON, since tinygltf's writer drops what it does not know.
#pragma once
#include <nlohmann/json.hpp>
#include <ostream>
#include <span>

#include "files/film_time.hpp"
#include "files/gltf/curve.hpp"
#include "files/scene.hpp"

namespace auteur::gltf {

class Document;

class Package {
 public:
  /// One scene, with a node for each part that has triangles.
  explicit Package(std::span<const Part> parts = {});

  /// All of a file, with its buffers and pictures inside. Links to anything else are made to work from `destination`,
  /// a folder, and each gets a line in `notes`. It is turned and scaled as the options say. The
  /// `played` animations, which are in order, become a part of animation 0. Given the `retimed` frames of a film,
  /// those animations are keyed again on the film's clock. Throws InputError.
  Package(const std::filesystem::path& file, const std::filesystem::path& destination, std::vector<std::string>& notes,
          const SceneOptions& options = {}, std::span<const std::size_t> played = {},
          std::span<const FrameTime> retimed = {});

  /// Adds to a top-level list, such as "cameras", and returns the index.
  std::size_t append(const char* list, nlohmann::json item);
  /// Adds a root node to the default scene.
  std::size_t place(nlohmann::json node);
  /// Adds a node as a child of another.
  std::size_t attach(nlohmann::json node, std::size_t parent);
  /// Adds a mesh with a primitive for each part. None is empty.
  std::size_t add_mesh(const std::string& name, std::span<const Part> parts);
  /// Adds a buffer view that holds a text, which is not empty, and returns its index.
  std::size_t add_text(std::string_view text);
  /// Gives the whole file an extension that a reader may ignore.
  void extend(const char* name, nlohmann::json value);

  /// Each adds a channel to animation 0, unless the curve has one key. The first also sets the value at rest.
  void animate(std::size_t node, const char* property, const Curve& curve);
  void animate(const std::string& pointer, const Curve& curve);

  /// Writes a .glb, or a .gltf with its buffer inside. Throws InputError if it is too large.
  void write(bool binary, std::ostream& out) &&;

 private:
  std::size_t add_bytes(std::span<const std::byte> bytes);
  std::size_t add_view(std::span<const std::byte> bytes, int target = 0);
  std::size_t add_floats(std::span<const float> numbers, std::size_t width, int target = 0);
  void declare_extension(const char* name);
  void add_channel(nlohmann::json target, const Curve& curve);
  void embed_picture(nlohmann::json& image, const Document& document);
  void transform_scene(const SceneOptions& options);
  void retime(nlohmann::json& animation, const Document& document, std::span<const FrameTime> times);
  void merge_played_animations(std::span<const std::size_t> played);

  nlohmann::json root_;
  nlohmann::json film_{{"name", "Auteur"}};  ///< Animation 0, while it grows.
  std::string buffer_;
};

}  // namespace auteur::gltf
