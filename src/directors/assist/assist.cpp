#include "auteur/assist.hpp"

#include "directors/correcting.hpp"
#include "geometry/projection.hpp"
#include "picture/check.hpp"
#include "settings/restyling.hpp"

namespace auteur {

AssistDirector::AssistDirector(ActorId subject, const Style& style) : styled_lens_(style.lens) {
  shot_.lens = style.lens;
  shot_.motion = correcting(style.motion);
  shot_.add(Subject{subject});
  shot_.add(Goal{Visibility{}});
}

Status AssistDirector::steer(const Pose& pose) {
  const Status status = check(pose);
  if (status) shot_.steer = pose;
  return status;
}

Status AssistDirector::set_lens(const Lens& lens) {
  const Status status = check(lens);
  if (status) shot_.lens = lens;
  return status;
}

Status AssistDirector::set_aspect(double aspect) { return reshape(shot_.lens, aspect); }

Status AssistDirector::set_style(const Style& style) {
  if (const Status status = check_style(style); !status) return status;
  restyle(shot_.lens, styled_lens_, style.lens);
  shot_.motion = correcting(style.motion);
  return {};
}

const Shot& AssistDirector::direct(const Stage& stage, Camera& camera, Step /*step*/) {
  if (!shot_.steer) return shot_;
  Input input = camera.input();
  if (input.moving && input.turn == 0 && last_rotation_ && camera.view().shot == shot_.id) {
    const Bridge& bridge = Roster::of(stage).bridge;
    const auto yaw = [&](const Quat& rotation) { return yaw_of(forward_of(bridge.inner(rotation))); };
    input.turn = to_degrees(wrap_angle(yaw(*last_rotation_) - yaw(shot_.steer->rotation)));
    camera.set_input(input);
  }
  last_rotation_ = shot_.steer->rotation;
  return shot_;
}

}  // namespace auteur
