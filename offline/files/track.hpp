// Where the camera was, frame by frame.
#pragma once
#include <filesystem>
#include <ostream>
#include <vector>

#include "auteur/view.hpp"
#include "files/conventions.hpp"

namespace auteur {

struct Frame {
  double time = 0;  ///< s.
  Pose pose;
  double fov_y = 60;                        ///< Degrees.
  bool cut = false;                         ///< Whether the pose does not continue the frame before.
  Transition transition = Transition::cut;  ///< The dissolve or fade that is under way.
  double transition_progress = 1;           ///< As in View.
  bool operator==(const Frame&) const = default;
};

/// The first frame of a film has no frame before it to cut from.
inline Frame frame_of(const View& view, double time, bool is_first) {
  return {
      time, view.pose, view.lens.fov_y, !is_first && view.cut != Cut::none, view.transition, view.transition_progress};
}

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
