#include "files/gltf/package.hpp"

#include <algorithm>
#include <array>
#include <glm/gtc/type_ptr.hpp>
#include <limits>
#include <utility>

#include "files/gltf/accessor.hpp"
#include "files/gltf/film_extension.hpp"
#include "files/gltf/keyframes.hpp"
#include "files/gltf/nodes.hpp"
#include "files/input.hpp"
#include "files/uri.hpp"

namespace auteur::gltf {
namespace {

using nlohmann::json;
namespace fs = std::filesystem;

constexpr std::size_t alignment = 8;  // Bytes: the widest number that an extension stores.
constexpr const char* pointer_extension = "KHR_animation_pointer";
constexpr std::array accessor_types{"SCALAR", "VEC2", "VEC3", "VEC4"};

struct PictureKind {
  std::size_t offset;
  std::string_view signature, mime_type;
};
constexpr std::array<PictureKind, 6> picture_kinds{{{1, "PNG", "image/png"},
                                                    {0, "\xFF\xD8\xFF", "image/jpeg"},
                                                    {8, "WEBP", "image/webp"},
                                                    {1, "KTX 20", "image/ktx2"},
                                                    {4, "ftypavif", "image/avif"},
                                                    {0, "DDS ", "image/vnd-ms.dds"}}};

/// Empty if they are not to be had here.
std::string bytes_behind(const std::string& uri, const Document& document) {
  const auto [path, outside] = document.locate(uri);
  return path.empty() || outside || file_size(path) > largest_scene ? bytes_in_uri(uri) : read_file(path);
}

/// Moves a buffer view, and any compressed form of it, to where its buffer now starts in buffer 0.
void rebase_view(const Document& document, json& view, const std::vector<std::size_t>& starts) {
  view["byteOffset"] = view.value<std::size_t>("byteOffset", 0) + document.item(starts, view.at("buffer"), "buffer");
  view["buffer"] = 0;
  if (!view.contains("extensions")) return;
  for (json& extension : view["extensions"]) {
    if (extension.contains("buffer")) rebase_view(document, extension, starts);
  }
}

void relink(json& value, const fs::path& folder, const fs::path& destination, std::vector<std::string>& notes) {
  if (!value.is_structured()) return;
  for (auto member = value.begin(); member != value.end(); ++member) {
    const std::string key = value.is_object() ? member.key() : "";
    if (key != "extras") relink(*member, folder, destination, notes);
    if (key != "uri" || !member->is_string()) continue;
    if (const auto path = path_of_uri(member->get<std::string>())) {
      *member = uri_of((folder / *path).lexically_normal().lexically_proximate(destination));
      notes.push_back("the glTF only links to " + member->get<std::string>() +
                      ", which is missing, no picture, or outside the scene's folder");
    }
  }
}

/// A film that serves as a scene must not pass its report and its edit on to the next one.
void forget_film(json& root) {
  if (!root.contains("extensions") || !root["extensions"].contains(film_extension)) return;
  root["extensions"].erase(film_extension);
  if (root["extensions"].empty()) root.erase("extensions");
}

/// Plays a sampler through the frames of a film.
Curve on_film_clock(const Document& document, const json& sampler, bool is_rotation, std::span<const FrameTime> times) {
  using enum Keyframes::Kind;
  const std::string kind = sampler.value("interpolation", "LINEAR");
  const Keyframes::Kind simple = kind == "STEP" ? step : linear;
  const int output = sampler.at("output");
  const Keyframes keys{
      kind == "CUBICSPLINE" ? cubic : simple, is_rotation,
      read_accessor(document, sampler.at("input"), TINYGLTF_TYPE_SCALAR),
      read_accessor(document, output, document.item(document.model().accessors, output, "accessor").type)};
  std::vector<double> value(keys.empty() ? 0 : keys.values.size() / keys.times.size() / (keys.kind == cubic ? 3 : 1));
  if (value.empty() || (is_rotation && value.size() != 4))
    document.damaged("an animation does not have a value for each of its times");

  const Curve::Kind smooth = is_rotation ? Curve::Kind::rotation : Curve::Kind::linear;
  Curve curve(keys.kind == step ? Curve::Kind::step : smooth);
  for (const FrameTime& time : times) {
    keys.sample(time.take, value);
    // A spline leaves the unit sphere between its keys.
    const double norm = is_rotation ? std::max(length(glm::make_vec4(value.data())), 1e-12) : 1;
    Curve::Value key;
    for (const double number : value) key.push_back(static_cast<float>(number / norm));
    time.jump != 0 ? curve.jump(time.film, key) : curve.add(time.film - (keys.kind == step ? Curve::lead : 0), key);
  }
  return curve;
}

}  // namespace

Package::Package(std::span<const Part> parts)
    : root_{{"asset", {{"version", "2.0"}, {"generator", "Auteur"}}},
            {"scene", 0},
            {"scenes", json::array({json::object()})}} {
  for (const Part& part : parts) {
    if (!part.indices.empty()) place({{"name", part.name}, {"mesh", add_mesh(part.name, {&part, 1})}});
  }
}

Package::Package(const fs::path& file, const fs::path& destination, std::vector<std::string>& notes,
                 const SceneOptions& options, std::span<const std::size_t> played, std::span<const FrameTime> retimed) {
  const Document document(file, options.allow_outside);
  const fs::path folder = weakly_canonical(absolute(file).parent_path());
  try {
    root_ = document.root();
    forget_film(root_);
    std::vector<std::size_t> starts;
    // Any further buffers hold what Draco's expand to, and the JSON does not use them.
    for (const Bytes& buffer : std::span(document.buffers()).first(root_["buffers"].size()))
      starts.push_back(add_bytes(std::as_bytes(std::span(buffer))));
    root_.erase("buffers");
    if (root_.contains("bufferViews")) {
      for (json& view : root_["bufferViews"]) rebase_view(document, view, starts);
    }
    if (root_.contains("images")) {
      for (json& image : root_["images"]) embed_picture(image, document);
    }
    relink(root_, folder, weakly_canonical(destination), notes);
    for (const std::size_t index : played) {
      if (!retimed.empty()) retime(root_["animations"][index], document, retimed);
    }
    merge_played_animations(played);
    root_.emplace("scene", 0);
    transform_scene(options);
  } catch (const json::exception&) {
    document.damaged("a buffer view, an image or an animation has a missing or bad value");
  }
}

void Package::embed_picture(json& image, const Document& document) {
  if (!image.contains("uri")) return;
  const std::string bytes = bytes_behind(image["uri"], document);
  for (const auto& [offset, signature, mime_type] : picture_kinds) {
    if (bytes.size() < offset || bytes.compare(offset, signature.size(), signature) != 0) continue;
    image.erase("uri");
    image["mimeType"] = mime_type;
    image["bufferView"] = add_view(std::as_bytes(std::span(bytes)));
    return;
  }
}

void Package::transform_scene(const SceneOptions& options) {
  const glm::dmat4 transform = root_transform(options);
  if (transform == glm::dmat4(1)) return;
  const json roots = std::exchange(root_["scenes"][root_["scene"].get<std::size_t>()]["nodes"], json::array());
  // A node with a parent cannot be the root of another scene.
  for (json& scene : root_["scenes"]) {
    if (!scene.contains("nodes")) continue;
    std::erase_if(scene["nodes"].get_ref<json::array_t&>(),
                  [&](const json& node) { return std::find(roots.begin(), roots.end(), node) != roots.end(); });
    if (scene["nodes"].empty()) scene.erase("nodes");
  }
  const std::span numbers(glm::value_ptr(transform), 16);
  json parent{{"name", "Metres, Y up"}, {"matrix", std::vector(numbers.begin(), numbers.end())}};
  if (!roots.empty()) parent["children"] = roots;
  place(std::move(parent));
}

void Package::retime(json& animation, const Document& document, std::span<const FrameTime> times) {
  json samplers;
  for (json& channel : animation.at("channels")) {
    const json& sampler = animation.at("samplers").at(channel.at("sampler").get<std::size_t>());
    const json& target = channel.at("target");
    const bool is_rotation =
        target.value("path", "") == "rotation" ||
        target.value("/extensions/KHR_animation_pointer/pointer"_json_pointer, "").ends_with("/rotation");
    const tinygltf::Accessor& old = document.item(document.model().accessors, sampler.at("output"), "accessor");
    const Curve curve = on_film_clock(document, sampler, is_rotation && old.type == TINYGLTF_TYPE_VEC4, times);
    std::size_t output = 0;
    // A true or false value, such as a node's visibility, must stay in bytes.
    if (old.componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE && !old.normalized &&
        old.type == TINYGLTF_TYPE_SCALAR) {
      const Bytes flags(curve.values().begin(), curve.values().end());
      output = append("accessors", {{"bufferView", add_view(std::as_bytes(std::span(flags)))},
                                    {"componentType", old.componentType},
                                    {"type", "SCALAR"},
                                    {"count", flags.size()}});
    } else {
      output = add_floats(curve.values(), tinygltf::GetNumComponentsInType(old.type));
    }
    channel["sampler"] = samplers.size();
    samplers.push_back({{"input", add_floats(curve.times(), 1)},
                        {"output", output},
                        {"interpolation", curve.kind() == Curve::Kind::step ? "STEP" : "LINEAR"}});
  }
  animation["samplers"] = std::move(samplers);
}

void Package::merge_played_animations(std::span<const std::size_t> played) {
  for (const std::size_t index : played) {
    const json& animation = root_["animations"][index];
    const std::size_t first = film_["samplers"].size();
    for (const json& sampler : animation.at("samplers")) film_["samplers"].push_back(sampler);
    for (json channel : animation.at("channels")) {
      channel["sampler"] = first + channel.at("sampler").get<std::size_t>();
      film_["channels"].push_back(std::move(channel));
    }
  }
  for (std::size_t left = played.size(); left > 0; --left) root_["animations"].erase(played[left - 1]);
}

std::size_t Package::append(const char* list, json item) {
  root_[list].push_back(std::move(item));
  return root_[list].size() - 1;
}

std::size_t Package::place(json node) {
  const std::size_t index = append("nodes", std::move(node));
  root_["scenes"][root_["scene"].get<std::size_t>()]["nodes"].push_back(index);
  return index;
}

std::size_t Package::attach(json node, std::size_t parent) {
  const std::size_t index = append("nodes", std::move(node));
  root_["nodes"][parent]["children"].push_back(index);
  return index;
}

std::size_t Package::add_bytes(std::span<const std::byte> bytes) {
  const std::size_t start = buffer_.size();
  buffer_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  buffer_.resize((buffer_.size() + alignment - 1) / alignment * alignment);
  return start;
}

std::size_t Package::add_view(std::span<const std::byte> bytes, int target) {
  json view{{"buffer", 0}, {"byteOffset", add_bytes(bytes)}, {"byteLength", bytes.size()}};
  if (target != 0) view["target"] = target;
  return append("bufferViews", std::move(view));
}

std::size_t Package::add_floats(std::span<const float> numbers, std::size_t width, int target) {
  std::vector<float> low(width, HUGE_VALF), high(width, -HUGE_VALF);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    low[i % width] = std::min(low[i % width], numbers[i]);
    high[i % width] = std::max(high[i % width], numbers[i]);
  }
  return append("accessors", {{"bufferView", add_view(std::as_bytes(numbers), target)},
                              {"componentType", TINYGLTF_COMPONENT_TYPE_FLOAT},
                              {"type", accessor_types.at(width - 1)},
                              {"count", numbers.size() / width},
                              {"min", low},
                              {"max", high}});
}

std::size_t Package::add_mesh(const std::string& name, std::span<const Part> parts) {
  json primitives;
  for (const Part& part : parts) {
    std::vector<float> positions;
    for (const Vec3& vertex : part.vertices) {
      for (const double number : {vertex.x, vertex.y, vertex.z}) positions.push_back(static_cast<float>(number));
    }
    const auto& [red, green, blue] = part.colour;
    const json paint{{"baseColorFactor", {red, green, blue, 1}}, {"metallicFactor", 0}};
    const json indices{
        {"bufferView", add_view(std::as_bytes(std::span(part.indices)), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER)},
        {"componentType", TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT},
        {"type", "SCALAR"},
        {"count", part.indices.size()}};
    primitives.push_back(
        {{"attributes", {{"POSITION", add_floats(positions, 3, TINYGLTF_TARGET_ARRAY_BUFFER)}}},
         {"indices", append("accessors", indices)},
         {"material",
          append("materials", {{"name", part.name}, {"pbrMetallicRoughness", paint}, {"doubleSided", true}})}});
  }
  return append("meshes", {{"name", name}, {"primitives", primitives}});
}

void Package::add_channel(json target, const Curve& curve) {
  film_["channels"].push_back({{"sampler", film_["samplers"].size()}, {"target", std::move(target)}});
  film_["samplers"].push_back({{"input", add_floats(curve.times(), 1)},
                               {"output", add_floats(curve.values(), curve.width())},
                               {"interpolation", curve.kind() == Curve::Kind::step ? "STEP" : "LINEAR"}});
}

void Package::animate(std::size_t node, const char* property, const Curve& curve) {
  root_["nodes"][node][property] = curve.value(0);
  if (curve.times().size() > 1) add_channel({{"node", node}, {"path", property}}, curve);
}

void Package::animate(const std::string& pointer, const Curve& curve) {
  if (curve.times().size() < 2) return;
  add_channel({{"path", "pointer"}, {"extensions", {{pointer_extension, {{"pointer", pointer}}}}}}, curve);
  declare_extension(pointer_extension);
}

void Package::declare_extension(const char* name) {
  json& used = root_["extensionsUsed"];
  if (std::find(used.begin(), used.end(), name) == used.end()) used.push_back(name);
}

std::size_t Package::add_text(std::string_view text) { return add_view(std::as_bytes(std::span(text))); }

void Package::extend(const char* name, json value) {
  json& extensions = root_["extensions"];
  if (!extensions.is_object()) extensions = json::object();
  extensions[name] = std::move(value);
  declare_extension(name);
}

void Package::write(bool binary, std::ostream& out) && {
  if (film_.contains("channels")) {
    append("animations", std::move(film_));
    json& animations = root_["animations"];
    std::rotate(animations.begin(), animations.end() - 1, animations.end());
  }
  if (!buffer_.empty()) {
    append("buffers", {{"byteLength", buffer_.size()}});
    if (!binary) root_["buffers"][0]["uri"] = data_uri(buffer_);
  }
  const std::string text = root_.dump(binary ? -1 : 1, ' ', false, json::error_handler_t::replace);
  if (!binary) {
    out << text << '\n';
    return;
  }
  const std::string bytes = join_glb({text, buffer_});
  if (bytes.size() > std::numeric_limits<std::uint32_t>::max()) {
    throw InputError("the scene and its pictures are over the 4 GB of a .glb; write a .py for Blender instead");
  }
  out << bytes;
}

}  // namespace auteur::gltf
