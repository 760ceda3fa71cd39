#include "files/gltf/coats.hpp"

#include "files/gltf/accessor.hpp"
#include "files/gltf/primitive.hpp"
#include "files/gltf/scene_walk.hpp"
#include "files/input.hpp"
#include "files/uri.hpp"

namespace auteur::gltf {
namespace {

using nlohmann::json;

std::vector<double> read_attribute(const Document& document, const tinygltf::Primitive& primitive,
                                   const std::string& name, int type) {
  const auto found = primitive.attributes.find(name);
  if (found == primitive.attributes.end()) return {};
  if (element_count(document, found->second) != element_count(document, primitive.attributes.at("POSITION")))
    document.damaged("a mesh's attributes differ in length");
  return read_accessor(document, found->second, type);
}

// A file splits a vertex at a texture's seam as well as at a sharp edge, and only the normals tell the two apart.
std::vector<std::uint32_t> twins_of(const Part& shape, const std::vector<double>& normals) {
  const auto normal = [&](std::size_t i) { return std::tie(normals[3 * i], normals[3 * i + 1], normals[3 * i + 2]); };
  bool is_flat = true;
  for (std::size_t i = 0; !normals.empty() && i < shape.indices.size(); ++i)
    is_flat = is_flat && normal(shape.indices[i]) == normal(shape.indices[i - i % 3]);
  if (is_flat) return {};
  const auto key = [&](std::uint32_t i) {
    const Vec3& place = shape.vertices[i];
    return std::tuple_cat(std::tie(place.x, place.y, place.z), normal(i));
  };
  std::vector<std::uint32_t> order(shape.vertices.size()), twins(order.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, key);
  for (std::size_t i = 0; i < order.size(); ++i)
    twins[order[i]] = i > 0 && key(order[i]) == key(order[i - 1]) ? twins[order[i - 1]] : order[i];
  return twins;
}

Wrap wrap_of(const json& sampler, const char* key) {
  const int mode = sampler.value(key, TINYGLTF_TEXTURE_WRAP_REPEAT);
  if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::clamp;
  return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::mirror : Wrap::repeat;
}

std::string image_bytes(const Document& document, std::size_t index) {
  const json& images = list_in(document.root(), "images");
  if (index >= images.size()) return {};
  const json& image = images.at(index);
  if (image.contains("bufferView")) {
    const json& view = list_in(document.root(), "bufferViews").at(image.at("bufferView").get<std::size_t>());
    const auto bytes = document.bytes(view.at("buffer").get<int>(), view.value("byteOffset", std::size_t{0}),
                                      view.at("byteLength").get<std::size_t>());
    return {bytes.begin(), bytes.end()};
  }
  const std::string uri = image.value("uri", "");
  if (uri.starts_with("data:")) return bytes_in_uri(uri);
  const auto [path, outside] = document.locate(uri);
  return path.empty() || outside ? "" : read_file(path);
}

void add_texture(const Document& document, const tinygltf::Primitive& primitive, Coat& coat) {
  if (primitive.material < 0) return;
  const json& root = document.root();
  const json use = list_in(root, "materials")
                       .at(primitive.material)
                       .value("/pbrMetallicRoughness/baseColorTexture"_json_pointer, json());
  if (use.is_null()) return;
  const json& texture = list_in(root, "textures").at(use.at("index").get<std::size_t>());
  // A texture with no source has its image in an extension's format.
  coat.image = texture.value("source", std::numeric_limits<std::size_t>::max());
  if (texture.contains("sampler")) {
    const json& sampler = list_in(root, "samplers").at(texture.at("sampler").get<std::size_t>());
    coat.wrap = {wrap_of(sampler, "wrapS"), wrap_of(sampler, "wrapT")};
  }
  const json transform = use.value("/extensions/KHR_texture_transform"_json_pointer, json::object());
  const auto offset = transform.value("offset", std::array{0.0, 0.0}),
             scale = transform.value("scale", std::array{1.0, 1.0});
  const double angle = transform.value("rotation", 0.0), cosine = std::cos(angle), sine = std::sin(angle);
  const std::string set = "TEXCOORD_" + std::to_string(transform.value("texCoord", use.value("texCoord", 0)));
  const std::vector<double> numbers = read_attribute(document, primitive, set, TINYGLTF_TYPE_VEC2);
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    const double u = numbers[i] * scale[0], v = numbers[i + 1] * scale[1];
    coat.texture_places.emplace_back(offset[0] + cosine * u + sine * v, offset[1] - sine * u + cosine * v);
  }
}

std::shared_ptr<const Coat> read_coat(const Document& document, const tinygltf::Primitive& primitive, Coats& coats) {
  const Part shape = read_primitive(document, primitive, {});
  Coat coat{shape.indices, twins_of(shape, read_attribute(document, primitive, "NORMAL", TINYGLTF_TYPE_VEC3))};
  add_texture(document, primitive, coat);
  if (coat.twins.empty() && coat.texture_places.empty()) return nullptr;
  if (!coat.texture_places.empty() && !coats.images.contains(coat.image))
    coats.images.emplace(coat.image, image_bytes(document, coat.image));
  return std::make_shared<const Coat>(std::move(coat));
}

}  // namespace

Coats read_coats(const std::filesystem::path& path, const SceneOptions& options, std::vector<std::string>& notes) {
  const Document document(path, options.allow_outside);
  Coats coats;
  std::map<const tinygltf::Primitive*, std::shared_ptr<const Coat>> known;
  bool is_damaged = false;
  for (const tinygltf::Primitive* primitive : primitives_of_parts(document, options)) {
    const auto [entry, is_new] = known.try_emplace(primitive);
    try {
      if (is_new) entry->second = read_coat(document, *primitive, coats);
    } catch (const InputError&) {
      is_damaged = true;
    } catch (const json::exception&) {
      is_damaged = true;
    }
    coats.of_parts.push_back(entry->second);
  }
  if (is_damaged)
    notes.emplace_back("some of the scene's normals or textures are damaged, so the preview draws those parts flat");
  return coats;
}

}  // namespace auteur::gltf
