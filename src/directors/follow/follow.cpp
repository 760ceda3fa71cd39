#include "auteur/follow.hpp"

#include "framing/check.hpp"
#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"
#include "stage/roster.hpp"

namespace auteur {

FollowDirector::FollowDirector(ActorId subject, const Style& style) : style_(style.follow) {
  shot_.lens = style.lens;
  shot_.motion = style.motion;
  shot_.add(Subject{subject});
  compose();
}

Status FollowDirector::add_companion(ActorId actor) {
  for (int i = 0; i < shot_.subject_count; ++i) {
    if (shot_.subjects[i].actor == actor) return bad_value("the actor is already a subject");
  }
  const Status status = shot_.add(Subject{actor});
  compose();
  return status;
}

Status FollowDirector::remove_companion(ActorId actor) {
  Subject* const end = shot_.subjects.data() + shot_.subject_count;
  if (std::remove_if(shot_.subjects.data() + 1, end, [&](const Subject& subject) { return subject.actor == actor; }) ==
      end) {
    return bad_value("the actor is not a companion");
  }
  --shot_.subject_count;
  compose();
  return {};
}

Status FollowDirector::set_lens(const Lens& lens) {
  if (const Status status = check(lens); !status) return status;
  shot_.lens = lens;
  compose();
  return {};
}

Status FollowDirector::set_aspect(double aspect) { return reshape(shot_.lens, aspect); }

const Shot& FollowDirector::direct(const Stage& stage, Camera& /*camera*/, Step /*step*/) {
  for (int i = shot_.subject_count - 1; i > 0; --i) {
    if (Roster::of(stage).find(shot_.subjects[i].actor) == nullptr) remove_companion(shot_.subjects[i].actor);
  }
  return shot_;
}

void FollowDirector::compose() {
  const double share = Body{}.height / (2 * style_.distance * half_frame(shot_.lens).y);
  shot_.goal_count = 0;
  shot_.add(Goal{Visibility{}, 0, style_.visibility_weight});
  shot_.add(Goal{Size{share}, 0, style_.size_weight});
  shot_.add(Goal{Vantage{style_.bearing, style_.elevation}, 0, style_.vantage_weight});
  shot_.add(Goal{ScreenPosition{style_.screen_x, style_.screen_y, style_.look_room}, 0, style_.screen_weight});
  for (int i = 1; i < shot_.subject_count; ++i) shot_.add(Goal{Visibility{}, i, style_.companion_weight});
}

}  // namespace auteur
