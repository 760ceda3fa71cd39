#include "files/gltf/document.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>
#include <nlohmann/json.hpp>

#include "files/input.hpp"

namespace auteur::gltf {
namespace {

using nlohmann::json;

constexpr std::string_view glb_magic = "glTF", json_chunk = "JSON", binary_chunk{"BIN\0", 4};
constexpr std::size_t glb_header_size = 12, chunk_header_size = 8, largest_file = INT_MAX;
constexpr int deepest_json = 64;
constexpr std::size_t longest_cause = 160;

// The required extensions that we read, or that cannot change a level's shape, by the start of their names.
constexpr std::array harmless_extensions{"KHR_mesh_quantization",
                                         "EXT_mesh_gpu_instancing",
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

void check_transforms(const Document& document, const json& node) {
  for (const auto& [key, size] : transform_keys) {
    const auto found = node.find(key);
    if (found != node.end() && !(is_list_of(*found, [](auto& v) { return v.is_number(); }) && found->size() == size)) {
      document.damaged(std::string("a node's ") + key + " is not " + std::to_string(size) + " numbers");
    }
  }
}

/// The JSON, checked and without its pictures, which tinygltf would otherwise open.
std::string vetted(const Document& document, std::string_view text) {
  json root = json::parse(text, nullptr, false);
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
  if (const auto nodes = root.find("nodes"); nodes != root.end()) {
    for (const json& node : *nodes) check_transforms(document, node);
  }
  for (const char* key : {"images", "textures", "samplers"}) root.erase(key);
  return root.dump();
}

tinygltf::FsCallbacks files_beside_the_scene() {
  // tinygltf also tries each name in the working folder, where it could find some other scene's buffer.
  const auto exists = [](const std::string& name, void*) {
    std::error_code error;
    return std::filesystem::path(name).is_absolute() && std::filesystem::is_regular_file(name, error);
  };
  const auto as_written = [](const std::string& name, void*) { return name; };
  return {exists, as_written, tinygltf::ReadWholeFile, nullptr, nullptr};
}

}  // namespace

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

Document::Document(std::filesystem::path path) : path_(std::move(path)) {
  std::string bytes = read_file(path_);
  if (bytes.size() > largest_file) refuse("the file is over 2 GB; export it without its textures");
  if (bytes.starts_with("version https://git-lfs")) refuse("this is a Git LFS pointer; run `git lfs pull`");
  const Chunks chunks = bytes.starts_with(glb_magic) ? split_glb(*this, bytes) : Chunks{bytes, {}};
  text_ = chunks.text;

  tinygltf::TinyGLTF loader;
  loader.SetFsCallbacks(files_beside_the_scene());
  std::string error, warning;
  try {
    bytes = join_glb({vetted(*this, chunks.text), chunks.binary});
    if (loader.LoadBinaryFromMemory(&model_, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
                                    static_cast<unsigned>(bytes.size()), absolute(path_).parent_path().string())) {
      return;
    }
  } catch (const json::exception&) {
    error = "its JSON has a value of the wrong type";
  } catch (const std::logic_error&) {
    error = "a buffer is empty or of the wrong size";
  }
  error.resize(std::min({error.find('\n'), error.size(), longest_cause}));
  if (error.ends_with('.')) error.pop_back();
  if (constexpr std::string_view missing = "File not found : "; error.starts_with(missing)) {
    refuse("its buffer " + error.substr(missing.size()) + " is missing; keep that file beside the scene");
  }
  damaged(error.empty() ? "it breaks the rules of glTF" : error);
}

void Document::damaged(const std::string& cause) const { refuse("damaged: " + cause + "; export or copy it again"); }

}  // namespace auteur::gltf
