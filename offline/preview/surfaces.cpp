#include "preview/surfaces.hpp"

#include <fmt/format.h>

#include "files/scene_motion.hpp"
#include "files/text.hpp"
#include "preview/drawn_actors.hpp"
#include "preview/exposure.hpp"

namespace auteur {
namespace {

constexpr float darkest_texel = 0.004F;  // Added to every texel, so that a black one shows the shape too.
// Cosines between a triangle's normal and the smooth one. Outside these, the triangle's own is used.
constexpr float sharpest_bend = 0.3F, faintest_bend = 0.99999F;

std::string note_of_lack(gltf::ImageFault fault, std::span<const std::string> names) {
  constexpr std::size_t most_named = 3, longest_name = 80;
  constexpr std::array causes{"are missing; put them beside the scene",
                              "are outside the scene's folder; if you trust the scene, add --allow-outside",
                              "cannot be read; save them as PNG or JPEG, up to 16384 pixels a side"};
  std::string listed;
  for (const std::string& name : names.first(std::min(names.size(), most_named)))
    listed.append(listed.empty() ? "" : ", ").append(one_line(valid_utf8(name.substr(0, longest_name))));
  if (names.size() > most_named) listed += fmt::format(" and {} more", names.size() - most_named);
  return fmt::format("the preview lacks textures ({}) that {}", listed, causes.at(static_cast<std::size_t>(fault)));
}

}  // namespace

Surfaces::Surfaces(const Scene& scene, gltf::Coats coats, std::vector<std::string>* notes)
    : parts_(scene.parts.size()) {
  std::map<Mask, std::size_t> triangles;
  for (std::size_t index = 0; index < parts_.size(); ++index) {
    const Part& part = scene.parts[index];
    // The file may have been saved again since the scene was read.
    if (index < coats.of_parts.size() && coats.of_parts[index]) {
      const gltf::Coat& coat = *coats.of_parts[index];
      if (coat.indices == part.indices &&
          std::max(coat.twins.size(), coat.texture_places.size()) == part.vertices.size())
        parts_[index].coat = std::move(coats.of_parts[index]);
    }
    if (!is_still(scene, index)) continue;
    parts_[index].normals = normals_of(index, part.vertices);
    parts_[index].first_triangle = triangles[part.mask];
    triangles[part.mask] += part.indices.size() / 3;
  }
  add_textures(coats, notes);

  std::vector<vec3> tints;
  tints.reserve(parts_.size());
  for (const Dressed& part : parts_) tints.push_back(part.texture ? part.texture->mean() + darkest_texel : vec3(1));
  const std::vector<vec3> colours = exposed_colours(scene, tints);
  for (std::size_t index = 0; index < parts_.size(); ++index) parts_[index].colour = colours[index] / tints[index];
  dress_actors(scene);
}

void Surfaces::add_textures(const gltf::Coats& coats, std::vector<std::string>* notes) {
  std::map<std::size_t, std::shared_ptr<const Texture>> textures;
  std::map<gltf::ImageFault, std::vector<std::string>> lacking;
  for (const auto& [image, file] : coats.images) {
    if (auto texture = Texture::decode(file.bytes)) {
      textures[image] = std::make_shared<const Texture>(std::move(*texture));
    } else if (notes != nullptr) {
      lacking[file.fault].push_back(file.name);
    }
  }
  for (const auto& [fault, names] : lacking) notes->push_back(note_of_lack(fault, names));
  for (Dressed& part : parts_) {
    if (part.coat && !part.coat->texture_places.empty()) part.texture = textures[part.coat->image];
  }
}

// A white part with no texture would look the same on every actor, so it takes its actor's own colour.
void Surfaces::dress_actors(const Scene& scene) {
  if (!scene.motion) return;
  std::vector<std::string> names;
  for (const SceneActor& actor : scene.motion->actors) names.push_back(actor.name);
  const std::vector<vec3> costumes = actor_colours(names);
  for (std::size_t actor = 0; actor < names.size(); ++actor) {
    for (const std::size_t mesh : scene.motion->actors[actor].meshes) {
      const std::size_t part = scene.motion->meshes[mesh].part;
      if (!parts_[part].texture && std::ranges::min(scene.parts[part].colour) == 1)
        parts_[part].colour = costumes[actor];
    }
  }
}

// Normals that are worked out from the triangles follow any skin, morph or scale.
std::vector<vec3> Surfaces::normals_of(std::size_t part, std::span<const Vec3> vertices) const {
  const gltf::Coat* coat = parts_[part].coat.get();
  if (coat == nullptr || coat->twins.empty()) return {};
  std::vector<vec3> normals(vertices.size(), vec3(0));
  for (std::size_t first = 0; first < coat->indices.size(); first += 3) {
    const auto corners = std::span(coat->indices).subspan(first, 3);
    const dvec3 origin = to_glm(vertices[corners[0]]);
    const vec3 across = cross(vec3(to_glm(vertices[corners[1]]) - origin), vec3(to_glm(vertices[corners[2]]) - origin));
    for (const std::uint32_t corner : corners) normals[coat->twins[corner]] += across;
  }
  for (std::size_t vertex = 0; vertex < normals.size(); ++vertex) {
    const float size = length(normals[vertex]);
    normals[vertex] = size > 0 ? normals[vertex] / size : normals[coat->twins[vertex]];
  }
  return normals;
}

Shading Surfaces::at(const SurfacePoint& spot, std::span<const vec3> normals, const vec3& ray, float spread) const {
  const Dressed& part = parts_[spot.part];
  const float doubled_area = length(spot.across);
  vec3 flat = doubled_area > 0 ? spot.across / doubled_area : -ray;
  if (dot(flat, ray) > 0) flat = -flat;
  Shading shading{part.colour, flat, flat};
  if (!part.coat) return shading;
  const auto corners = std::span(part.coat->indices).subspan(3 * spot.triangle, 3);
  const auto blend = [&](const auto& values) {
    return values[corners[0]] * (1 - spot.weights.x - spot.weights.y) + values[corners[1]] * spot.weights.x +
           values[corners[2]] * spot.weights.y;
  };
  if (!normals.empty()) {
    const vec3 smooth = normalize(blend(normals));
    const float bend = dot(smooth, flat);
    shading.curved = std::abs(bend) > sharpest_bend && std::abs(dot(normals[corners[0]], flat)) < faintest_bend;
    if (std::abs(bend) > sharpest_bend) shading.normal = bend > 0 ? smooth : -smooth;
  }
  if (part.texture) {
    const std::vector<glm::vec2>& places = part.coat->texture_places;
    const glm::vec2 first = places[corners[1]] - places[corners[0]], second = places[corners[2]] - places[corners[0]];
    const float image_a_square_metre = std::abs(first.x * second.y - first.y * second.x) / doubled_area;
    const float patch = squared(spread * spot.distance) / -dot(flat, ray);
    shading.colour *= part.texture->at(blend(places), patch * image_a_square_metre, part.coat->wrap) + darkest_texel;
    shading.textured = true;
  }
  return shading;
}

}  // namespace auteur
