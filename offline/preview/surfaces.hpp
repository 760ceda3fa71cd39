// The colour and the normal at any point of a scene's parts.
#pragma once
#include <span>

#include "preview/texture.hpp"

namespace auteur {

/// Where a ray meets a part.
struct SurfacePoint {
  std::size_t part = 0, triangle = 0;
  glm::vec2 weights{0};  ///< Of the triangle's second and third corners.
  vec3 across{0};        ///< The triangle's normal, twice as long as its area, on either side.
  float distance = 0;
};

struct Shading {
  vec3 colour{0};
  vec3 flat_normal{0}, normal{0};  ///< The triangle's and the smooth surface's. Both are on the ray's side.
  bool curved = false, textured = false;
};

class Surfaces {
 public:
  /// With no coats, every part is flat and of one colour. `notes`, if given, gets the images that cannot be read.
  explicit Surfaces(const Scene& scene, gltf::Coats coats = {}, std::vector<std::string>* notes = nullptr);

  /// A normal for each vertex of a part, as it is now shaped, or none if the part is flat.
  [[nodiscard]] std::vector<vec3> normals_of(std::size_t part, std::span<const Vec3> vertices) const;
  /// Those of a part that never moves.
  [[nodiscard]] std::span<const vec3> still_normals(std::size_t part) const { return parts_[part].normals; }
  /// For a part that never moves, the number of the level's triangles with the same mask that come before it.
  [[nodiscard]] std::size_t first_triangle(std::size_t part) const { return parts_[part].first_triangle; }

  /// A texture is blurred over `spread` radians round the ray.
  [[nodiscard]] Shading at(const SurfacePoint& spot, std::span<const vec3> normals, const vec3& ray,
                           float spread) const;

 private:
  struct Dressed {
    vec3 colour{0};  ///< It is multiplied by the texture, if there is one.
    std::shared_ptr<const gltf::Coat> coat{};
    std::shared_ptr<const Texture> texture{};
    std::vector<vec3> normals{};
    std::size_t first_triangle = 0;
  };

  void add_textures(const gltf::Coats& coats, std::vector<std::string>* notes);
  void dress_actors(const Scene& scene);

  std::vector<Dressed> parts_;
};

}  // namespace auteur
