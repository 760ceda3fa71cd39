// A Python script that adds a film's cameras and stand-ins to the scene that is open in Blender.
#pragma once
#include <ostream>

#include "files/cut_list.hpp"
#include "files/gltf/puppet.hpp"

namespace auteur {

/// One camera for each of the track's clips. `near` and `far` are its clipping distances, in metres.
void write_blender_script(const Track& track, const std::vector<Clip>& clips, double near, double far,
                          std::ostream& out);

/// Continues the script with the stand-ins. The options are those that the level was read with, which it undoes.
void write_blender_stand_ins(std::span<const gltf::Puppet> puppets, const SceneOptions& options, std::ostream& out);

}  // namespace auteur
