// Where the camera was, frame by frame.
#pragma once
#include <ostream>
#include <vector>

#include "auteur/space.hpp"

namespace auteur {

struct Frame {
  double time = 0;  ///< s.
  Pose pose;
  double fov_y = 60;  ///< Degrees.
  bool cut = false;   ///< Whether the pose does not continue the frame before.
  bool operator==(const Frame&) const = default;
};

using Track = std::vector<Frame>;

/// Writes the columns time,x,y,z,qx,qy,qz,qw,fov_y,cut.
void write_track_csv(const Track& track, std::ostream& out);

}  // namespace auteur
