// The extension AUTEUR_film, by which a film carries its own report and edit. docs/exports.md describes it.
#pragma once
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "files/lines.hpp"
#include "files/scene.hpp"

namespace auteur::gltf {

class Package;

inline constexpr const char* film_extension = "AUTEUR_film";

/// What an Editor needs, beside the level, to take up an edit. Each file is held as its text.
struct EditorInputs {
  struct Camera {
    std::string name, track;
  };
  std::string take, events, style;
  double aspect = 0;       ///< The frame's width over its height, which no style holds.
  std::uint64_t seed = 0;  ///< The edit's own, with which its cameras film.
  std::string subject{};   ///< The name of the actor whom the film is about, if there is one.
  std::optional<double> pace{};
  std::vector<Camera> cameras{};  ///< The scene's own.
};

/// The files that a film carries.
struct CarriedFiles {
  std::string report;
  std::string edit{};  ///< It is empty unless the film is a replay.
  std::optional<EditorInputs> inputs{};
  std::vector<SpokenLine> lines{};
};

/// The package was made from `scene_file`, or from the scene's parts if that is empty. Throws InputError.
void add_film_extension(Package& package, const CarriedFiles& files, const Scene& scene,
                        const std::filesystem::path& scene_file);

}  // namespace auteur::gltf
