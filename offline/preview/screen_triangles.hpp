// Triangles sorted by where they fall in one picture. For rays from the eye, that is quicker to make and to search
// than a tree in space.
#pragma once
#include <optional>

#include "geometry/projection.hpp"
#include "preview/sampler.hpp"

namespace auteur {

class ScreenTriangles {
 public:
  struct Mesh {
    std::span<const vec3> vertices;  ///< Relative to the eye.
    std::span<const std::uint32_t> indices;
  };
  struct Met {
    std::size_t mesh = 0, triangle = 0;
    glm::vec2 weights{0};  ///< Of the triangle's second and third corners.
    float depth = 0;       ///< Along the camera's axis.
  };

  ScreenTriangles() = default;
  ScreenTriangles(std::span<const Mesh> meshes, const Projection& view, ImageSize size);

  /// Whether any of a mesh may be in the picture.
  [[nodiscard]] bool shows(std::size_t mesh) const;
  /// The nearest triangle at a position in pixels, which may be up to `widest_sample_gap` beyond the picture.
  [[nodiscard]] std::optional<Met> nearest_at(const glm::vec2& pixel) const;
  /// An area is minute where meshes overlap, as a mouth does a face, or where its triangles are tiny.
  [[nodiscard]] Detail detail_in(const Area& area) const;

 private:
  struct Triangle {
    std::array<vec3, 3> corners;  ///< Each is its position in pixels times its depth, and then its depth.
    std::uint32_t mesh, number;
  };
  /// The picture as square cells. A triangle is listed in the finest grid of which it covers few cells.
  struct Grid {
    int shift = 0;  ///< From pixels to cells.
    std::size_t columns = 0, first_cell = 0;
  };
  /// The pixels that a triangle may touch, from `low` to `high` inclusive.
  struct Bounds {
    glm::ivec2 low, high;
  };

  void add(const Mesh& mesh, std::uint32_t id, const Projection& view, ImageSize size, std::vector<Bounds>& bounds);
  void fill_cells(std::span<const Bounds> bounds, std::size_t cells);
  [[nodiscard]] std::span<const std::uint32_t> listed_at(const Grid& grid, int x, int y) const;

  std::vector<Triangle> triangles_;  ///< In order of mesh.
  std::vector<Grid> grids_;          ///< From fine to coarse.
  std::vector<std::size_t> starts_;  ///< Where each cell's list begins in `listed_`, and where the last ends.
  std::vector<std::uint32_t> listed_;
};

}  // namespace auteur
