#include "files/gltf/coats.hpp"

#include <glm/gtc/type_ptr.hpp>

#include "files/gltf/accessor.hpp"
#include "files/gltf/primitive.hpp"
#include "files/gltf/scene_walk.hpp"
#include "files/input.hpp"
#include "files/uri.hpp"
#include "geometry/vector.hpp"

namespace auteur::gltf {
namespace {

using nlohmann::json;

constexpr std::size_t no_image = std::numeric_limits<std::size_t>::max();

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
  constexpr double same_normal = 0.9999;  // A cosine. FBX rounds a vertex's normal differently for each of its faces.
  const auto are_alike = [&](std::size_t a, std::size_t b) {
    const dvec3 one = glm::make_vec3(&normals[3 * a]), other = glm::make_vec3(&normals[3 * b]);
    return dot(one, other) >= same_normal * length(one) * length(other);
  };
  bool is_flat = true;
  for (std::size_t i = 0; !normals.empty() && i < shape.indices.size(); ++i)
    is_flat = is_flat && are_alike(shape.indices[i], shape.indices[i - i % 3]);
  if (is_flat) return {};
  const auto place = [&](std::uint32_t i) {
    return std::tie(shape.vertices[i].x, shape.vertices[i].y, shape.vertices[i].z);
  };
  std::vector<std::uint32_t> order(shape.vertices.size()), twins(order.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, place);
  constexpr std::size_t most_edges = 16;  // Sharp edges at one place. It bounds the search.
  std::vector<std::uint32_t> firsts;      // The vertices at this place whose normals differ.
  for (const std::uint32_t vertex : order) {
    if (!firsts.empty() && place(firsts[0]) != place(vertex)) firsts.clear();
    const auto twin = std::ranges::find_if(firsts, [&](std::uint32_t first) { return are_alike(first, vertex); });
    twins[vertex] = twin != firsts.end() ? *twin : vertex;
    if (twins[vertex] == vertex && firsts.size() < most_edges) firsts.push_back(vertex);
  }
  return twins;
}

Wrap wrap_of(const json& sampler, const char* key) {
  const int mode = sampler.value(key, TINYGLTF_TEXTURE_WRAP_REPEAT);
  if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::clamp;
  return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::mirror : Wrap::repeat;
}

ImageFile linked_image(const Document& document, const std::string& uri) {
  const std::string name = uri.substr(uri.find_last_of("/\\") + 1);
  ReferredFile file = document.locate(uri);
  // OBJ and FBX files often hold a path on their author's computer, and come with the image beside them.
  if (file.path.empty() || file.outside) {
    if (ReferredFile beside = document.locate(name); !beside.path.empty()) file = std::move(beside);
  }
  ImageFile image{path_of_uri(name).value_or(name).string()};
  if (file.path.empty() || file.outside) {
    image.fault = file.outside ? ImageFault::outside : ImageFault::missing;
  } else {
    image.bytes = read_file(file.path);
  }
  return image;
}

ImageFile read_image(const Document& document, std::size_t index) {
  if (index == no_image) return {"WebP, KTX or DDS images"};
  const json& image = list_in(document.root(), "images").at(index);
  const std::string number = "image " + std::to_string(index);
  if (image.contains("bufferView")) {
    const json& view = list_in(document.root(), "bufferViews").at(image.at("bufferView").get<std::size_t>());
    const auto bytes = document.bytes(view.at("buffer").get<int>(), view.value("byteOffset", std::size_t{0}),
                                      view.at("byteLength").get<std::size_t>());
    return {image.value("name", number), {bytes.begin(), bytes.end()}};
  }
  const std::string uri = image.value("uri", "");
  return uri.starts_with("data:") ? ImageFile{image.value("name", number), bytes_in_uri(uri)}
                                  : linked_image(document, uri);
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
  coat.image = texture.value("source", no_image);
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
    coats.images.emplace(coat.image, read_image(document, coat.image));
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
