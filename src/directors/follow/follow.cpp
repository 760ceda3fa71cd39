#include "auteur/follow.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "directors/follow/chase_rig.hpp"
#include "geometry/projection.hpp"
#include "picture/check.hpp"
#include "settings/restyling.hpp"

namespace auteur {
namespace {

// A ball darts about much faster than anything else of its size, so the camera stands this many times as far back.
constexpr double room_for_a_ball = 8;

constexpr const char* no_room = "a shot holds at most 8 subjects: the lead, its companions and the one looked at";

}  // namespace

class FollowDirector::Impl {
 public:
  Impl(ActorId subject, const Style& style);

  Status add_companion(ActorId actor);
  Status remove_companion(ActorId actor);
  Status look_at(const Stage& stage, std::optional<ActorId> target);
  Status set_lens(const Lens& lens);
  Status set_aspect(double aspect);
  Status set_style(const Style& style);
  const Shot& direct(const Stage& stage, Camera& camera, Step step);

 private:
  [[nodiscard]] bool is_companion(ActorId actor) const;
  [[nodiscard]] bool chases(const Body& body) const;
  void compose();

  FollowStyle style_;
  Lens styled_lens_;  // The lens of the last style.
  Shot shot_;
  ChaseRig chase_;
  Shot chased_;  // The shot as the chase has changed it.
  std::array<ActorId, Shot::max_subjects - 1> companions_{};
  std::size_t companion_count_ = 0;
  std::optional<ActorId> target_;
  bool follows_a_ball_ = false;
  bool aims_at_target_ = false;  // Whether there is a target, and it is present.
};

FollowDirector::Impl::Impl(ActorId subject, const Style& style)
    : style_(style.follow), styled_lens_(style.lens), chase_(subject, style.chase) {
  shot_.lens = style.lens;
  shot_.motion = style.motion;
  shot_.add(Subject{subject});
  compose();
}

Status FollowDirector::Impl::add_companion(ActorId actor) {
  if (actor == shot_.subjects[0].actor || is_companion(actor)) return bad_value("the actor is already a subject");
  const bool target_needs_room = target_ && target_ != actor && !is_companion(*target_);
  if (companion_count_ + (target_needs_room ? 1 : 0) == companions_.size()) return bad_value(no_room);
  companions_[companion_count_++] = actor;
  compose();
  return {};
}

Status FollowDirector::Impl::remove_companion(ActorId actor) {
  if (!is_companion(actor)) return bad_value("the actor is not a companion");
  companion_count_ -= std::ranges::remove(std::span(companions_).first(companion_count_), actor).size();
  compose();
  return {};
}

Status FollowDirector::Impl::look_at(const Stage& stage, std::optional<ActorId> target) {
  if (target && !stage.contains(*target)) return stale_id(no_such_actor);
  if (target == shot_.subjects[0].actor) target.reset();
  if (target && !is_companion(*target) && companion_count_ == companions_.size()) return bad_value(no_room);
  const bool aims_at_target = target && stage.body(*target);
  if (aims_at_target != aims_at_target_ || (aims_at_target && target != target_)) {
    ++shot_.id;
    shot_.opening = Opening::blend;
  }
  target_ = target;
  aims_at_target_ = aims_at_target;
  compose();
  return {};
}

Status FollowDirector::Impl::set_lens(const Lens& lens) {
  if (const Status status = check(lens); !status) return status;
  shot_.lens = lens;
  compose();
  return {};
}

Status FollowDirector::Impl::set_aspect(double aspect) { return reshape(shot_.lens, aspect); }

Status FollowDirector::Impl::set_style(const Style& style) {
  if (const Status status = check_style(style); !status) return status;
  style_ = style.follow;
  chase_.set_style(style.chase);
  restyle(shot_.lens, styled_lens_, style.lens);
  shot_.motion = style.motion;
  compose();
  return {};
}

const Shot& FollowDirector::Impl::direct(const Stage& stage, Camera& camera, Step step) {
  for (std::size_t i = companion_count_; i > 0; --i) {
    if (!stage.contains(companions_[i - 1])) remove_companion(companions_[i - 1]);
  }
  if (target_) look_at(stage, stage.contains(*target_) ? target_ : std::nullopt);
  const Actor* actor = Roster::of(stage).find(shot_.subjects[0].actor);
  if (actor == nullptr) return shot_;
  if (std::exchange(follows_a_ball_, actor->body.kind == BodyKind::ball) != follows_a_ball_) compose();
  if (!chases(actor->body)) return shot_;
  chased_ = shot_;
  chase_.steer(stage, camera, step, chased_);
  return chased_;
}

bool FollowDirector::Impl::chases(const Body& body) const {
  if (shot_.subject_count > 1) return false;
  return style_.rig == FollowStyle::Rig::by_kind ? body.kind == BodyKind::vehicle
                                                 : style_.rig == FollowStyle::Rig::chase;
}

bool FollowDirector::Impl::is_companion(ActorId actor) const {
  return std::ranges::count(std::span(companions_).first(companion_count_), actor) > 0;
}

void FollowDirector::Impl::compose() {
  shot_.subject_count = 1;
  shot_.look_at = 0;
  for (const ActorId companion : std::span(companions_).first(companion_count_)) {
    if (aims_at_target_ && companion == target_) shot_.look_at = shot_.subject_count;
    shot_.add(Subject{companion});
  }
  if (aims_at_target_ && shot_.look_at == 0) {
    shot_.look_at = shot_.subject_count;
    shot_.add(Subject{*target_});
  }

  const double share =
      Body{}.height / (2 * style_.distance * (follows_a_ball_ ? room_for_a_ball : 1) * half_frame(shot_.lens).y);
  shot_.goal_count = 0;
  shot_.add(Goal{Visibility{}, 0, style_.visibility_weight});
  shot_.add(Goal{Size{allowed_size(share)}, 0, style_.size_weight});
  shot_.add(Goal{Vantage{follows_a_ball_ ? std::nullopt : std::optional(style_.bearing), style_.elevation}, 0,
                 style_.vantage_weight});
  shot_.add(Goal{ScreenPosition{style_.screen_x, style_.screen_y, follows_a_ball_ ? 0 : style_.look_room},
                 shot_.look_at, style_.screen_weight});
  for (int i = 1; i < shot_.subject_count; ++i) shot_.add(Goal{Visibility{}, i, style_.companion_weight});
}

FollowDirector::FollowDirector(ActorId subject, const Style& style) : impl_(std::make_unique<Impl>(subject, style)) {}
FollowDirector::FollowDirector(const FollowDirector& other)
    : Director(other), impl_(std::make_unique<Impl>(*other.impl_)) {}
FollowDirector::~FollowDirector() = default;

FollowDirector& FollowDirector::operator=(const FollowDirector& other) {
  if (this != &other) *impl_ = *other.impl_;
  return *this;
}

Status FollowDirector::add_companion(ActorId actor) { return impl_->add_companion(actor); }
Status FollowDirector::remove_companion(ActorId actor) { return impl_->remove_companion(actor); }
Status FollowDirector::look_at(const Stage& stage, std::optional<ActorId> target) {
  return impl_->look_at(stage, target);
}
Status FollowDirector::set_lens(const Lens& lens) { return impl_->set_lens(lens); }
Status FollowDirector::set_aspect(double aspect) { return impl_->set_aspect(aspect); }
Status FollowDirector::set_style(const Style& style) { return impl_->set_style(style); }

const Shot& FollowDirector::direct(const Stage& stage, Camera& camera, Step step) {
  return impl_->direct(stage, camera, step);
}

}  // namespace auteur
