// A job's scene, and who is in it: those of the take, and the scene's own.
#pragma once
#include "jobs/options.hpp"

namespace auteur {

struct Location {
  Scene scene;
  Take take;
};

/// Lets a table that is given in the place of the scene be the take. The scene is then empty, for a plain floor.
void accept_lone_take(JobOptions& options);

/// The notes of both are in the scene's. Throws InputError.
Location load_location(const JobOptions& options);

/// The file that the actors come from.
inline const std::filesystem::path& cast_file(const JobOptions& options) {
  return options.take.empty() ? options.scene : options.take;
}

/// The track in the file `rig`, or if there is none, that of the scene's camera of that name. Throws InputError.
Track load_rig(const std::filesystem::path& rig, const Scene& scene, const Take& take, const Lens& lens, double fps);

}  // namespace auteur
