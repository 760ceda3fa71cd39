// What a film adds to a glTF scene: its camera, and figures that stand in for a take's actors.
#pragma once
#include <optional>

#include "files/gltf/package.hpp"
#include "files/take.hpp"
#include "files/track.hpp"
#include "geometry/vector.hpp"

namespace auteur::gltf {

struct Optics {
  double aspect = 0;
  double near = 0, far = 0;  ///< m.
};

/// A camera that follows the frames on the take's clock, and holds from the last frame of a shot until the next cut.
void add_camera(Package& package, const std::string& name, std::span<const Frame> frames, const Optics& optics);

/// A figure for each actor, with a shirt of the linear colour at its index. They act out the take, or stand as at
/// `moment`.
void add_stand_ins(Package& package, const Take& take, std::span<const vec3> colours, std::optional<double> moment);

}  // namespace auteur::gltf
