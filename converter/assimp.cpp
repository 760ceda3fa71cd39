// auteur-assimp SCENE inside|anywhere: writes a scene as glTF, in the form that files/foreign_scene.hpp gives.
#include <assimp/DefaultIOSystem.h>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/version.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <nlohmann/json.hpp>
#include <numbers>
#include <set>
#include <span>
#include <utility>

#include "files/scene_folder.hpp"

namespace auteur {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

// What a damaged file may cost before it is given up: so much, and more for each of its bytes.
constexpr rlim_t least_memory = rlim_t{2} << 30U, memory_a_byte = 100;
constexpr rlim_t least_seconds = 60, bytes_a_second = 200'000;
constexpr std::size_t longest_message = 160;
constexpr float metres_a_centimetre = 0.01F;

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

/// Assimp's exporter leaves cameras out. An FBX camera looks along its node's +X, and a glTF camera along -Z.
void add_cameras(const aiScene& scene, json& root, json& notes) {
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
  }
}

/// Adds what the exporter leaves out: the cameras, and the program that wrote the original.
std::string completed(const aiScene& scene, std::string glb, json& notes) {
  constexpr std::size_t file_size_at = 8, text_size_at = 12, text_at = 20;
  std::uint32_t size = 0;
  std::memcpy(&size, &glb.at(text_size_at), sizeof size);
  // Names that are not UTF-8, which older exporters write, are mended first.
  const std::string quoted = json(glb.substr(text_at, size)).dump(-1, ' ', false, json::error_handler_t::replace);
  json root = json::parse(json::parse(quoted).get<std::string>(), nullptr, false);
  if (!root.is_object()) return glb;
  add_cameras(scene, root, notes);
  if (aiString program; scene.mMetaData != nullptr && scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, program))
    root["asset"]["generator"] = printable(program.C_Str());
  std::string text = root.dump();
  text.resize((text.size() + 3) / 4 * 4, ' ');
  glb.replace(text_at, size, text);
  for (const auto& [at, length] : {std::pair(file_size_at, glb.size()), std::pair(text_size_at, text.size())}) {
    size = static_cast<std::uint32_t>(length);
    std::memcpy(&glb[at], &size, sizeof size);
  }
  return glb;
}

void convert(const fs::path& path, bool allow_outside, json& answer) {
  limit_costs(path);
  Assimp::Importer importer;
  importer.SetIOHandler(new SceneFolder(path, allow_outside, answer));  // The importer deletes it.
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
  const aiScene* scene = importer.ReadFile(path, aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                                     aiProcess_JoinIdenticalVertices | aiProcess_SortByPType);
  if (scene == nullptr) throw std::runtime_error(importer.GetErrorString());
  obey_declared_space(*scene);
  drop_broken_normals(*scene);
  Assimp::Exporter exporter;
  const aiExportDataBlob* glb = exporter.ExportToBlob(scene, "glb2");
  if (glb == nullptr) throw std::runtime_error(exporter.GetErrorString());
  answer["glb"] = completed(*scene, {static_cast<const char*>(glb->data), glb->size}, answer["notes"]);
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
