#include "jobs/film/recorded_rig.hpp"

#include "files/error.hpp"
#include "files/take.hpp"

namespace auteur {

const Shot& RecordedRig::direct(const Stage& stage, Camera& camera, Step step) {
  for (; passed_ < track_.size() && track_[passed_].time <= stage.time() + Take::time_tolerance; ++passed_) {
    if (track_[passed_].cut) assist_.cut();
  }
  const Frame frame = frame_at(track_, stage.time());
  lens_.fov_y = frame.fov_y;
  for (const Status& status : {assist_.steer(frame.pose), assist_.set_lens(lens_)}) {
    if (!status) throw InputError(std::string("--rig: ") + status.message);
  }
  return assist_.direct(stage, camera, step);
}

}  // namespace auteur
