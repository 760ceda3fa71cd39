// auteur-assimp SCENE inside|anywhere: writes a scene as glTF, in the form that files/foreign_scene.hpp gives.
#include <assimp/DefaultIOSystem.h>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/version.h>
#include <strings.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <numbers>
#include <set>
#include <span>
#include <utility>

#include "fbx_zooms.hpp"
#include "files/scene_folder.hpp"

namespace auteur {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

// What a damaged file may cost before it is given up: so much, and more for each of its bytes.
constexpr rlim_t least_memory = rlim_t{2} << 30U, memory_a_byte = 100;
constexpr rlim_t least_seconds = 60, bytes_a_second = 200'000;
constexpr std::size_t longest_message = 160;
constexpr int gltf_float = 5126;
constexpr const char* pointer_extension = "KHR_animation_pointer";
constexpr float metres_a_centimetre = 0.01F;
constexpr float widest_smooth_bend = 80;  // Degrees.

/// A message may quote a damaged file's bytes.
std::string printable(std::string text) {
  text.resize(std::min(text.size(), longest_message));
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, ' ');
  text.erase(text.find_last_not_of(". ") + 1);
  return text;
}

/// Every file that Assimp opens comes through here.
class SceneFolder final : public Assimp::DefaultIOSystem {
 public:
  SceneFolder(fs::path scene, bool allow_outside, json& answer)
      : scene_(std::move(scene)), allow_outside_(allow_outside), answer_(&answer) {}

  bool Exists(const char* name) const override { return name == scene_ || !find_referred(scene_, name).path.empty(); }

  Assimp::IOStream* Open(const char* name, const char* mode) override {
    if (name == scene_) return DefaultIOSystem::Open(name, mode);
    const auto [path, outside] = find_referred(scene_, name);
    if (path.empty() && missing.empty()) missing = fs::path(name).filename();
    if (path.empty()) return nullptr;
    const bool barred = outside && !allow_outside_;
    if (seen_.insert(path).second) {
      (*answer_)["files"].push_back(path.string());
      if (barred) {
        (*answer_)["notes"].push_back(printable(fs::path(name).filename()) +
                                      " is outside the scene's folder and was not read; --allow-outside reads it");
      }
    }
    return barred || file_size(path) > largest_scene ? nullptr : DefaultIOSystem::Open(path.c_str(), "rb");
  }

  std::string missing;  ///< The first file that was asked for and not found.

 private:
  fs::path scene_;
  bool allow_outside_;
  json* answer_;
  std::set<fs::path> seen_;
};

void limit_costs(const fs::path& scene) {
  const auto limit = [](auto resource, rlim_t most) {
    const rlimit both{most, most};
    setrlimit(resource, &both);
  };
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_CPU, least_seconds + file_size(scene) / bytes_a_second);
  if constexpr (AUTEUR_LIMIT_MEMORY != 0) limit(RLIMIT_AS, least_memory + memory_a_byte * file_size(scene));
}

/// An FBX file declares its unit and its axes. Some versions of Assimp apply them to the root, and some do not.
void obey_declared_space(const aiScene& scene) {
  const aiMetadata* settings = scene.mMetaData;
  if (settings == nullptr) return;
  float centimetres = 0;
  if (double wide = 0; settings->Get("UnitScaleFactor", wide)) centimetres = static_cast<float>(wide);
  settings->Get("UnitScaleFactor", centimetres);
  if (!(centimetres > 0)) return;
  aiMatrix4x4 space(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
  const std::array<std::string, 3> rows{"CoordAxis", "UpAxis", "FrontAxis"};
  for (unsigned row = 0; row < rows.size(); ++row) {
    auto axis = static_cast<std::int32_t>(row);
    std::int32_t sign = 1;
    settings->Get(rows[row], axis);
    settings->Get(rows[row] + "Sign", sign);
    space[row][std::clamp(axis, 0, 2)] = (sign < 0 ? -centimetres : centimetres) * metres_a_centimetre;
  }
  if (space.Determinant() != 0) scene.mRootNode->mTransformation = space;
}

/// glTF forbids a normal of no length, which a mesh gets where only some of its faces have normals.
void drop_broken_normals(const aiScene& scene) {
  for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
    const auto sound = [](const aiVector3D& normal) { return std::isnormal(normal.SquareLength()); };
    if (mesh->mNormals != nullptr && !std::all_of(mesh->mNormals, mesh->mNormals + mesh->mNumVertices, sound)) {
      delete[] std::exchange(mesh->mNormals, nullptr);
    }
  }
}

/// glTF multiplies a texture by its material's colour. In FBX the texture takes the colour's place, and Maya's OBJ
/// files give a textured material black.
void whiten_textured_materials(const aiScene& scene, bool is_fbx) {
  const aiColor3D white(1);
  for (aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
    aiColor3D colour;
    material->Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    if (material->GetTextureCount(aiTextureType_DIFFUSE) > 0 && (is_fbx || colour.IsBlack()))
      material->AddProperty(&white, 1, AI_MATKEY_COLOR_DIFFUSE);
  }
}

/// The two parts of a .glb.
struct Gltf {
  json root;
  std::string binary;
};

std::size_t add_accessor(std::span<const float> numbers, Gltf& gltf) {
  auto& [root, binary] = gltf;
  const auto [least, most] = std::ranges::minmax(numbers);
  root["accessors"].push_back({{"bufferView", root["bufferViews"].size()},
                               {"componentType", gltf_float},
                               {"type", "SCALAR"},
                               {"count", numbers.size()},
                               {"min", {least}},
                               {"max", {most}}});
  root["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", numbers.size_bytes()}});
  binary.append(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
  root["buffers"][0]["byteLength"] = binary.size();
  return root["accessors"].size() - 1;
}

/// Makes the zoom a channel of its animation, for the last camera, whose `fov_y` at rest is in radians.
void add_zoom(const Zoom& zoom, double fov_y, Gltf& gltf) {
  std::vector<float> angles = zoom.widths;
  for (float& each : angles) each = static_cast<float>(2 * std::atan(each * std::tan(fov_y / 2)));
  json &animations = gltf.root["animations"], &used = gltf.root["extensionsUsed"];
  const auto found = std::find_if(animations.begin(), animations.end(),
                                  [&](const json& each) { return each.value("name", "") == zoom.animation; });
  // Assimp drops an animation that moves no node.
  json& animation = found != animations.end() ? *found : animations.emplace_back(json{{"name", zoom.animation}});
  const std::string pointer = "/cameras/" + std::to_string(gltf.root["cameras"].size() - 1) + "/perspective/yfov";
  const json target{{"path", "pointer"}, {"extensions", {{pointer_extension, {{"pointer", pointer}}}}}};
  animation["channels"].push_back({{"sampler", animation["samplers"].size()}, {"target", target}});
  animation["samplers"].push_back({{"input", add_accessor(zoom.times, gltf)}, {"output", add_accessor(angles, gltf)}});
  if (std::find(used.begin(), used.end(), pointer_extension) == used.end()) used.push_back(pointer_extension);
}

/// Assimp's exporter leaves cameras out. An FBX camera looks along its node's +X, and a glTF camera along -Z.
void add_cameras(const aiScene& scene, const fs::path& path, Gltf& gltf, json& notes) {
  if (scene.mNumCameras == 0) return;
  std::ifstream file(path, std::ios::binary);
  const std::vector<Zoom> zooms = zooms_in(read_fbx_records(std::string(std::istreambuf_iterator<char>(file), {})));
  json& root = gltf.root;
  // Before 5.3, Assimp gave an FBX camera's whole angle where it promises half, and 1 degree if the file has none.
  const bool gives_half = std::pair(aiGetVersionMajor(), aiGetVersionMinor()) >= std::pair(5U, 3U);
  constexpr double least_half_angle = 0.51 * std::numbers::pi / 180, root_half = std::numbers::sqrt2 / 2;
  json& nodes = root["nodes"];
  for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras)) {
    const std::string name = camera->mName.C_Str();
    const auto node =
        std::find_if(nodes.begin(), nodes.end(), [&](const json& each) { return each.value("name", "") == name; });
    const double half_angle = camera->mHorizontalFOV / (gives_half ? 1.0 : 2.0);
    const double fov_y = 2 * std::atan(std::tan(half_angle) / camera->mAspect);
    if (node == nodes.end() || !(half_angle > least_half_angle && fov_y > 0)) {
      notes.push_back("the camera " + printable(name) + " has no field of view, and is left out; export it as glTF");
      continue;
    }
    (*node)["children"].push_back(nodes.size());
    nodes.push_back({{"name", name + "_Orientation"},
                     {"rotation", {0, -root_half, 0, root_half}},
                     {"camera", root["cameras"].size()}});
    root["cameras"].push_back({{"type", "perspective"}, {"perspective", {{"yfov", fov_y}, {"znear", 0.1}}}});
    for (const Zoom& zoom : zooms) {
      if (zoom.camera == name) add_zoom(zoom, fov_y, gltf);
    }
  }
}

/// Adds what the exporter leaves out: the cameras, and the program that wrote the original.
std::string completed(const aiScene& scene, const fs::path& path, std::string_view glb, json& notes) {
  constexpr std::size_t text_size_at = 12, text_at = 20, chunk_header = 8;
  std::uint32_t size = 0;
  std::memcpy(&size, &glb.at(text_size_at), sizeof size);
  // Names that are not UTF-8, which older exporters write, are mended first.
  const std::string quoted = json(glb.substr(text_at, size)).dump(-1, ' ', false, json::error_handler_t::replace);
  Gltf gltf{json::parse(json::parse(quoted).get<std::string>(), nullptr, false),
            std::string(glb.substr(std::min(text_at + size + chunk_header, glb.size())))};
  if (!gltf.root.is_object()) return std::string(glb);
  const auto pad = [](std::string& chunk) { chunk.resize((chunk.size() + 3) / 4 * 4, ' '); };
  pad(gltf.binary);
  add_cameras(scene, path, gltf, notes);
  if (aiString program; scene.mMetaData != nullptr && scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, program))
    gltf.root["asset"]["generator"] = printable(program.C_Str());
  std::string text = gltf.root.dump(-1, ' ', false, json::error_handler_t::replace);
  pad(text);
  const auto word = [](std::size_t value) {
    const auto narrow = static_cast<std::uint32_t>(value);
    return std::string(reinterpret_cast<const char*>(&narrow), sizeof narrow);
  };
  return "glTF" + word(2) + word(text_at + text.size() + chunk_header + gltf.binary.size()) + word(text.size()) +
         "JSON" + text + word(gltf.binary.size()) + "BIN" + '\0' + gltf.binary;
}

void convert(const fs::path& path, bool allow_outside, json& answer) {
  limit_costs(path);
  Assimp::Importer importer;
  auto* const folder = new SceneFolder(path, allow_outside, answer);
  importer.SetIOHandler(folder);  // The importer deletes it.
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
  const bool is_fbx = strcasecmp(path.extension().c_str(), ".fbx") == 0;
  // Assimp 5.2 loses the normals that Blender writes for a wholly smooth mesh, so a mesh that has none gets smooth
  // ones.
  importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, widest_smooth_bend);
  const unsigned smoothing = is_fbx ? unsigned{aiProcess_GenSmoothNormals} : 0U;
  const aiScene* scene = importer.ReadFile(path, smoothing | aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                                     aiProcess_JoinIdenticalVertices | aiProcess_SortByPType);
  if (scene == nullptr) throw std::runtime_error(importer.GetErrorString());
  // Assimp tries other names for a file that is missing, and may have found one.
  if (!folder->missing.empty() && answer["files"].empty())
    answer["notes"].push_back(printable(folder->missing) + " is missing, so no surface is see-through or coloured");
  obey_declared_space(*scene);
  drop_broken_normals(*scene);
  whiten_textured_materials(*scene, is_fbx);
  Assimp::Exporter exporter;
  const aiExportDataBlob* glb = exporter.ExportToBlob(scene, "glb2");
  if (glb == nullptr) throw std::runtime_error(exporter.GetErrorString());
  answer["glb"] = completed(*scene, path, {static_cast<const char*>(glb->data), glb->size}, answer["notes"]);
}

}  // namespace
}  // namespace auteur

int main(int count, char** values) {
  const std::span words(values, static_cast<std::size_t>(count));
  if (words.size() != 3) {
    std::cerr << "This is a part of auteur, which runs it to read OBJ, FBX and BVH files.\n";
    return 2;
  }
  nlohmann::json answer{{"files", nlohmann::json::array()}, {"notes", nlohmann::json::array()}};
  try {
    auteur::convert(words[1], std::string_view(words[2]) == "anywhere", answer);
  } catch (const std::exception& error) {
    answer["error"] = "Assimp cannot read it: " + auteur::printable(error.what());
  }
  nlohmann::json::to_cbor(answer, std::cout);
  // Assimp leaks on bad files, which a leak checker would turn into a failure at exit.
  std::_Exit(std::cout.flush() ? 0 : 1);
}
