#include "files/gltf/level_export.hpp"

#include <fmt/ranges.h>

#include <bit>
#include <cmath>

#include "files/gltf/document.hpp"

namespace auteur::gltf {

void write_level(const Scene& scene, std::ostream& out) {
  std::string buffer;
  std::vector<std::string> nodes, meshes, materials, accessors;
  std::vector<std::size_t> roots;
  for (const Part& part : scene.parts) {
    const std::size_t offset = buffer.size(), index = roots.emplace_back(roots.size());
    std::array<float, 3> least{HUGE_VALF, HUGE_VALF, HUGE_VALF}, most{-HUGE_VALF, -HUGE_VALF, -HUGE_VALF};
    for (const std::uint32_t corner : part.indices) {
      const auto& [x, y, z] = part.vertices[corner];
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto value = static_cast<float>(std::array{x, y, z}.at(axis));
        buffer.append(std::bit_cast<std::array<char, sizeof value>>(value).data(), sizeof value);
        least.at(axis) = std::min(least.at(axis), value);
        most.at(axis) = std::max(most.at(axis), value);
      }
    }
    nodes.push_back(fmt::format(R"({{"name":"{}","mesh":{}}})", part.name, index));
    meshes.push_back(fmt::format(R"({{"primitives":[{{"attributes":{{"POSITION":{0}}},"material":{0}}}]}})", index));
    materials.push_back(fmt::format(R"({{"pbrMetallicRoughness":{{"baseColorFactor":[{},1],"metallicFactor":0}}}})",
                                    fmt::join(part.colour, ",")));
    accessors.push_back(fmt::format(
        R"({{"bufferView":0,"byteOffset":{},"componentType":5126,"count":{},"type":"VEC3","min":[{}],"max":[{}]}})",
        offset, part.indices.size(), fmt::join(least, ","), fmt::join(most, ",")));
  }
  const std::string json = fmt::format(
      R"({{"asset":{{"version":"2.0"}},"scene":0,"scenes":[{{"nodes":[{0}]}}],"nodes":[{1}],"meshes":[{2}],)"
      R"("materials":[{3}],"accessors":[{4}],"buffers":[{{"byteLength":{5}}}],)"
      R"("bufferViews":[{{"buffer":0,"byteLength":{5},"byteStride":12,"target":34962}}]}})",
      fmt::join(roots, ","), fmt::join(nodes, ","), fmt::join(meshes, ","), fmt::join(materials, ","),
      fmt::join(accessors, ","), buffer.size());
  out << join_glb({json, buffer});
}

}  // namespace auteur::gltf
