// What a film adds to a glTF scene: its camera, and figures that stand in for a take's actors.
#pragma once
#include <span>

#include "files/cut_list.hpp"
#include "files/gltf/package.hpp"
#include "files/gltf/puppet.hpp"
#include "files/track.hpp"
#include "geometry/vector.hpp"

namespace auteur::gltf {

struct Optics {
  double aspect = 0;
  double near = 0, far = 0;  ///< m.
};

void add_fixed_camera(Package& package, const std::string& name, const Frame& frame, const Optics& optics);

/// Adds a camera that plays the whole track, and one on top of it for each clip, which has that clip's lens at rest.
/// A clip that zooms has several. `take_time` is the take's time at the animation's time 0. With none, the track's
/// times are the film's.
void add_film_cameras(Package& package, const Track& track, std::span<const Clip> clips, const Optics& optics,
                      std::optional<double> take_time);

void add_stand_ins(Package& package, std::span<const Puppet> puppets);

}  // namespace auteur::gltf
