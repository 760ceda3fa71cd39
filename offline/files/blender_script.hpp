// A Python script that adds a film's cameras to the scene that is open in Blender.
#pragma once
#include <ostream>

#include "files/cut_list.hpp"

namespace auteur {

/// One camera for each of the track's clips. `near` and `far` are its clipping distances, in metres.
void write_blender_script(const Track& track, const std::vector<Clip>& clips, double near, double far,
                          std::ostream& out);

}  // namespace auteur
