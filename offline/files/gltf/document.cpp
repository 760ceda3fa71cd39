#include "files/gltf/document.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>
#include <fstream>
#include <utility>

#include "files/foreign_scene.hpp"
#include "files/gltf/compression.hpp"
#include "files/input.hpp"
#include "files/text.hpp"
#include "files/uri.hpp"

namespace auteur::gltf {
namespace {

using nlohmann::json;

constexpr std::string_view glb_magic = "glTF", json_chunk = "JSON", binary_chunk{"BIN\0", 4};
constexpr std::size_t glb_header_size = 12, chunk_header_size = 8;
constexpr int deepest_json = 64;
constexpr std::size_t longest_cause = 160;
constexpr const char* buffers_too_large = "its buffers are over 2 GB; simplify the scene";

// The required extensions that we read, or that cannot change a level's shape, by the start of their names.
constexpr std::array harmless_extensions{"KHR_mesh_quantization",
                                         draco_extension,
                                         meshopt_extensions[0],
                                         meshopt_extensions[1],
                                         "EXT_mesh_gpu_instancing",
                                         "KHR_node_visibility",
                                         "KHR_animation_pointer",
                                         "KHR_materials_",
                                         "KHR_texture_",
                                         "EXT_texture_",
                                         "MSFT_texture_",
                                         "KHR_lights_",
                                         "EXT_lights_",
                                         "KHR_xmp"};

// tinygltf takes the default for any of these that has the wrong type, which would move or drop geometry unseen.
constexpr std::array index_keys{"scene", "mesh",     "skin",       "material",   "indices",
                                "mode",  "POSITION", "bufferView", "byteOffset", "byteStride"};
constexpr std::array<std::pair<const char*, std::size_t>, 4> transform_keys{
    {{"translation", 3}, {"rotation", 4}, {"scale", 3}, {"matrix", 16}}};

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  std::memcpy(&word, bytes.data() + offset, sizeof word);
  return word;
}

void append_word(std::string& bytes, std::size_t value) {
  for (int shift = 0; shift < 32; shift += CHAR_BIT) bytes.push_back(static_cast<char>(value >> shift));
}

Chunks split_glb(const Document& document, std::string_view bytes) {
  if (bytes.size() < glb_header_size || word_at(bytes, 8) > bytes.size()) document.damaged("the file is cut short");
  if (word_at(bytes, 4) != 2) document.refuse("this is not glTF version 2; export it as glTF 2.0");
  bytes = bytes.substr(0, word_at(bytes, 8));
  Chunks chunks;
  for (std::size_t at = glb_header_size; at + chunk_header_size <= bytes.size();) {
    const std::size_t size = word_at(bytes, at);
    const std::string_view type = bytes.substr(at + 4, 4), body = bytes.substr(at + chunk_header_size, size);
    if (body.size() < size) document.damaged("a chunk runs past the end of the file");
    if (type == json_chunk && chunks.text.empty()) chunks.text = body;
    if (type == binary_chunk && chunks.binary.empty()) chunks.binary = body;
    at += chunk_header_size + size;
  }
  return chunks;
}

bool is_index(const json& value) { return value.is_number_unsigned() && value <= INT_MAX; }

bool is_list_of(const json& value, bool (*test)(const json&)) {
  return value.is_array() && std::all_of(value.begin(), value.end(), test);
}

bool has_right_type(const std::string& key, const json& value) {
  if (std::ranges::find(index_keys, key) != index_keys.end()) {
    return is_index(value) || (key == "indices" && value.contains("bufferView"));
  }
  if (key == "children") return is_list_of(value, is_index);
  if (key == "nodes") return is_list_of(value, is_index) || is_list_of(value, [](auto& v) { return v.is_object(); });
  if (key == "primitives") return is_list_of(value, [](auto& primitive) { return primitive.contains("attributes"); });
  if (key == "attributes") return value.is_object() && std::all_of(value.begin(), value.end(), is_index);
  return true;
}

/// `in_core` is false inside extensions and extras, whose keys mean what their authors like.
void check_types(const Document& document, const json& value, int depth, bool in_core) {
  if (depth > deepest_json) document.damaged("its JSON is nested too deeply");
  if (!value.is_structured()) return;
  for (auto member = value.begin(); member != value.end(); ++member) {
    const bool keyed = in_core && value.is_object();
    if (keyed && !has_right_type(member.key(), *member)) document.damaged('"' + member.key() + "\" has a bad value");
    const bool leaves_core = keyed && (member.key() == "extensions" || member.key() == "extras");
    check_types(document, *member, depth + 1, in_core && !leaves_core);
  }
}

/// Parses and checks the JSON. Names that are not UTF-8, which older exporters write, are mended.
json vetted(const Document& document, std::string_view text) {
  json root = json::parse(valid_utf8(text.substr(0, text.find('\0'))), nullptr, false);
  if (!root.is_object()) document.damaged("it is not glTF, or its JSON is broken");
  check_types(document, root, 0, true);
  if (!root.value("/asset/version"_json_pointer, "").starts_with("2.")) {
    document.refuse("this is not glTF version 2; export it as glTF 2.0");
  }
  for (const std::string& name : root.value("extensionsRequired", std::vector<std::string>())) {
    if (std::ranges::none_of(harmless_extensions, [&](const char* start) { return name.starts_with(start); })) {
      document.refuse("it needs the extension " + name + ", which Auteur does not read; export it without that");
    }
  }
  for (const json& node : list_in(root, "nodes")) {
    for (const auto& [key, size] : transform_keys) {
      if (node.contains(key) &&
          !(is_list_of(node[key], [](auto& v) { return v.is_number(); }) && node[key].size() == size))
        document.damaged(std::string("a node's ") + key + " is not " + std::to_string(size) + " numbers");
    }
  }
  return root;
}

}  // namespace

const json& list_in(const json& object, const char* key) {
  static const json none = json::array();
  return object.contains(key) ? object.at(key) : none;
}

std::string join_glb(const Chunks& chunks) {
  std::string bytes(glb_magic);
  bytes.reserve(2 * (glb_header_size + chunk_header_size) + chunks.text.size() + chunks.binary.size());
  const auto padded = [](std::string_view body) { return (body.size() + 3) / 4 * 4; };
  const auto append_chunk = [&](std::string_view type, std::string_view body) {
    append_word(bytes, padded(body));
    bytes.append(type).append(body).append(padded(body) - body.size(), ' ');
  };
  append_word(bytes, 2);
  append_word(bytes, glb_header_size + chunk_header_size + padded(chunks.text) +
                         (chunks.binary.empty() ? 0 : chunk_header_size + padded(chunks.binary)));
  append_chunk(json_chunk, chunks.text);
  if (!chunks.binary.empty()) append_chunk(binary_chunk, chunks.binary);
  return bytes;
}

Document::Document(std::filesystem::path path, bool allow_outside)
    : path_(std::move(path)), allow_outside_(allow_outside) {
  std::error_code unknown;
  if (const auto size = file_size(path_, unknown); !unknown && size > largest_scene) {
    refuse("the file is over 2 GB; export it without its textures");
  }
  if (std::string start;
      is_regular_file(path_, unknown) && std::getline(std::ifstream(path_), start, ':') && start == "version https")
    refuse("this is a Git LFS pointer; run `git lfs pull`");
  load(is_foreign_scene(path_) ? convert_to_gltf(path_, allow_outside, files_, notes_) : read_file(path_));
}

Document::Document(std::filesystem::path path, std::string_view bytes, bool allow_outside)
    : path_(std::move(path)), allow_outside_(allow_outside) {
  load(bytes);
}

void Document::load(std::string_view bytes) {
  const Chunks chunks = bytes.starts_with(glb_magic) ? split_glb(*this, bytes) : Chunks{bytes, {}};
  try {
    root_ = vetted(*this, chunks.text);
    std::string_view chunk = chunks.binary;
    for (const json& buffer : list_in(root_, "buffers")) load_buffer(buffer, std::exchange(chunk, {}));
    expand_meshopt(*this, root_);
    for (const json& image : list_in(root_, "images")) {
      if (!image.contains("uri") || !image.at("uri").is_string()) continue;
      if (ReferredFile file = locate(image.at("uri")); !file.path.empty()) files_.push_back(std::move(file.path));
    }
    build_model();
  } catch (const std::bad_alloc&) {
    refuse("it needs more memory than there is; simplify the scene, or export it again if it is small");
  } catch (const json::exception&) {
    damaged("its JSON lacks a value, or has one of the wrong type");
  }
}

ReferredFile Document::locate(const std::string& uri) const {
  const std::optional<std::filesystem::path> name = path_of_uri(uri);
  if (!name) return {};
  ReferredFile file = find_referred(path_, *name);
  if (file.path.empty()) file = find_referred(path_, uri);  // Some exporters do not escape a percent sign.
  file.outside = file.outside && !allow_outside_;
  return file;
}

std::span<const unsigned char> Document::bytes(int buffer, std::size_t offset, std::size_t length) const {
  const Bytes& all = item(buffers_, buffer, "buffer");
  if (offset > all.size() || length > all.size() - offset) damaged("a buffer view does not fit in its buffer");
  return std::span(all).subspan(offset, length);
}

Bytes& Document::add_buffer(std::size_t size) {
  if (size > largest_scene - buffer_size_) refuse(buffers_too_large);
  buffer_size_ += size;
  return buffers_.emplace_back(size);
}

void Document::load_buffer(const json& buffer, std::string_view chunk) {
  for (const std::string extension : meshopt_extensions) {
    if (!buffer.value(json::json_pointer("/extensions/" + extension + "/fallback"), false)) continue;
    add_buffer(0);
    return;
  }
  const json& length = buffer.at("byteLength");
  if (!length.is_number_unsigned() || length == 0) damaged("a buffer's length is not a positive number");
  const auto size = length.get<std::size_t>();
  if (size > largest_scene) refuse(buffers_too_large);
  const std::string uri = buffer.value("uri", "");
  if (uri.empty() || uri.starts_with("data:")) {
    const std::string decoded = bytes_in_uri(uri);
    if (!uri.empty()) chunk = decoded;
    if (chunk.size() < size) damaged("a buffer is cut short");
    std::memcpy(add_buffer(size).data(), chunk.data(), size);
    return;
  }
  const auto [path, outside] = locate(uri);
  const std::string name = "its buffer " + path_of_uri(uri).value_or(uri).string().substr(0, longest_cause);
  if (path.empty()) refuse(name + " is missing; keep that file beside the scene");
  if (outside) refuse(name + " is outside the scene's folder; if you trust the scene, add --allow-outside");
  if (file_size(path) < size) damaged(name + " is cut short");
  if (!std::ifstream(path, std::ios::binary)
           .read(reinterpret_cast<char*>(add_buffer(size).data()), static_cast<std::streamsize>(size)))
    refuse(name + " cannot be read; check its permissions");
  files_.push_back(path);
}

void Document::build_model() {
  json root = root_;
  // Without these tinygltf opens no file.
  for (const char* key : {"buffers", "images", "textures", "samplers"}) root.erase(key);
  expand_draco(*this, root);
  const std::string text = root.dump();
  std::string error, warning;
  if (tinygltf::TinyGLTF().LoadASCIIFromString(&model_, &error, &warning, text.data(),
                                               static_cast<unsigned>(text.size()), "")) {
    return;
  }
  error.resize(std::min({error.find('\n'), error.size(), longest_cause}));
  if (error.ends_with('.')) error.pop_back();
  damaged(error.empty() ? "it breaks the rules of glTF" : error);
}

void Document::refuse(const std::string& message) const { throw InputError(path_, one_line(message)); }

void Document::damaged(const std::string& cause) const { refuse("damaged: " + cause + "; export or copy it again"); }

}  // namespace auteur::gltf
