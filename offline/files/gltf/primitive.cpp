#include "files/gltf/primitive.hpp"

#include <algorithm>
#include <numeric>

#include "files/gltf/accessor.hpp"
#include "geometry/vector.hpp"

namespace auteur::gltf {
namespace {

bool has_triangles(const tinygltf::Primitive& primitive) {
  return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION");
}

std::vector<Vec3> read_points(const Document& document, int accessor) {
  const std::vector<double> numbers = read_accessor(document, accessor, TINYGLTF_TYPE_VEC3);
  std::vector<Vec3> points(numbers.size() / 3);
  for (std::size_t i = 0; i < points.size(); ++i) points[i] = {numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]};
  return points;
}

std::vector<std::uint32_t> read_indices(const Document& document, int accessor, std::size_t vertex_count) {
  std::vector<std::uint32_t> indices;
  if (accessor < 0) {
    indices.resize(vertex_count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
  }
  const std::vector<double> numbers = read_accessor(document, accessor, TINYGLTF_TYPE_SCALAR);
  indices.reserve(numbers.size());
  for (const double number : numbers) {
    if (number < 0 || number >= vertex_count || static_cast<std::uint32_t>(number) != number) {
      document.damaged("accessor " + std::to_string(accessor) + " names a vertex that does not exist");
    }
    indices.push_back(static_cast<std::uint32_t>(number));
  }
  return indices;
}

/// glTF 2.0, section 3.7.2.1.
std::vector<std::uint32_t> as_triangles(const Document& document, std::vector<std::uint32_t> order, int mode) {
  if (mode == TINYGLTF_MODE_TRIANGLES) {
    if (order.size() % 3 != 0) document.damaged("a mesh ends in the middle of a triangle");
    return order;
  }
  std::vector<std::uint32_t> triangles;
  for (std::size_t i = 0; i + 2 < order.size(); ++i) {
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
      triangles.insert(triangles.end(), {order[i + 1], order[i + 2], order[0]});
    } else {
      triangles.insert(triangles.end(), {order[i], order[i + 1 + i % 2], order[i + 2 - i % 2]});
    }
  }
  return triangles;
}

bool is_see_through(const tinygltf::Material& material) {
  if (material.alphaMode == "BLEND") return true;
  const auto transmission = material.extensions.find("KHR_materials_transmission");
  return transmission != material.extensions.end() && transmission->second.Has("transmissionFactor") &&
         transmission->second.Get("transmissionFactor").GetNumberAsDouble() > 0;
}

void paint(Part& part, const tinygltf::Material& material) {
  const std::vector<double>& factor = material.pbrMetallicRoughness.baseColorFactor;
  for (std::size_t i = 0; i < std::min(factor.size(), part.colour.size()); ++i) {
    part.colour[i] = static_cast<float>(std::clamp(factor[i], 0.0, 1.0));
  }
  if (material.alphaMode == "MASK") part.mask = blocks_view;  // Foliage is exported as cut-out cards.
  if (is_see_through(material)) part.mask = blocks_camera;
}

}  // namespace

std::size_t declared_elements(const Document& document, const tinygltf::Primitive& primitive) {
  if (!has_triangles(primitive)) return 0;
  const std::size_t vertices = element_count(document, primitive.attributes.at("POSITION"));
  const std::size_t order = primitive.indices < 0 ? vertices : element_count(document, primitive.indices);
  return std::max(vertices, primitive.mode == TINYGLTF_MODE_TRIANGLES ? order : 3 * order);
}

std::vector<Vec3> read_morph(const Document& document, const tinygltf::Primitive& primitive, std::size_t target) {
  if (!primitive.targets[target].contains("POSITION")) return {};
  std::vector<Vec3> shifts = read_points(document, primitive.targets[target].at("POSITION"));
  if (shifts.size() != element_count(document, primitive.attributes.at("POSITION")))
    document.damaged("a morph target and its mesh differ in length");
  return shifts;
}

void add_morph(std::span<const Vec3> shifts, double weight, std::span<Vec3> vertices) {
  for (std::size_t i = 0; i < shifts.size(); ++i)
    vertices[i] = to_plain(to_glm(vertices[i]) + weight * to_glm(shifts[i]));
}

Part read_primitive(const Document& document, const tinygltf::Primitive& primitive,
                    const std::vector<double>& weights) {
  Part part;
  if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) document.damaged("a mesh has an unknown mode");
  if (!has_triangles(primitive)) return part;
  part.vertices = read_points(document, primitive.attributes.at("POSITION"));
  for (std::size_t i = 0; i < std::min(weights.size(), primitive.targets.size()); ++i) {
    if (weights[i] != 0) add_morph(read_morph(document, primitive, i), weights[i], part.vertices);
  }
  part.indices =
      as_triangles(document, read_indices(document, primitive.indices, part.vertices.size()), primitive.mode);
  if (primitive.material >= 0) paint(part, document.item(document.model().materials, primitive.material, "material"));
  return part;
}

}  // namespace auteur::gltf
