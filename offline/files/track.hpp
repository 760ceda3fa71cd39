// Where the camera was, frame by frame.
#pragma once
#include <filesystem>
#include <ostream>
#include <vector>

#include "auteur/shot.hpp"
#include "files/conventions.hpp"

namespace auteur {

struct Frame {
  double time = 0;  ///< s.
  Pose pose;
  double fov_y = 60;  ///< Degrees.
  bool cut = false;   ///< Whether the pose does not continue the frame before.
  bool operator==(const Frame&) const = default;
};

using Track = std::vector<Frame>;

/// Reads a CSV track, in order of time. Without the columns, the lens is the `usual` one and there are no cuts.
/// A horizontal field of view is taken to span the usual lens's frame. Throws InputError.
Track read_track(const std::filesystem::path& path, const Lens& usual, const Conventions& conventions = {});
Track read_track(Table& table, const Lens& usual);

/// Between its frames, but never across a cut; held before the first and after the last. `cut` is left false.
Frame frame_at(const Track& track, double time);

/// Its time, position, rotation and field of view, with six decimals and with commas between.
std::string numbers_of(const Frame& frame);

/// Writes the columns time,x,y,z,qx,qy,qz,qw,fov_y,cut.
void write_track_csv(const Track& track, std::ostream& out);

}  // namespace auteur
