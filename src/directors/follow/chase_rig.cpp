#include "directors/follow/chase_rig.hpp"

#include "directors/correcting.hpp"

namespace auteur {
namespace {

// A long or wide body counts as this share of its length, or of the height of a frame that its width would fill.
constexpr double length_share = 0.25, width_share = 1.1;
constexpr double greatest_bump = 0.3;  // The share of the range by which the smoothed path may part from the true one.

}  // namespace

void ChaseRig::steer(const Stage& stage, const Camera& camera, Step step, Shot& shot) {
  const Roster& roster = Roster::of(stage);
  const bool was_on_air = clock_.keep_up(roster, step.game) && pose_;
  was_on_air ? style_.advance(style_.wanted().turn_time, step.real) : style_.snap();
  subject_.observe(roster, clock_.time(), step.game);
  if (!pose_ && !subject_.present()) return;
  shot.motion = correcting(shot.motion);
  shot.goal_count = 0;
  shot.add(Goal{Visibility{}});

  if (subject_.present()) {
    const Actor& actor = *roster.find(subject_.actor);
    const dvec3 box = size_of(actor.body);
    const double size = std::max({actor.full_height, box.x * width_share / shot.lens.aspect, box.z * length_share});
    const double range = box.z / 2 + style_->distance * size;
    const glm::dmat3 axes = axes_of(actor.body);
    const dvec3 nose =
        actor.body.kind == BodyKind::ball ? dvec3(direction_at(static_cast<float>(subject_.yaw))) : axes[2];
    const ChaseHeading::Course course{subject_.velocity / size, nose, axes[1]};
    const dvec3 velocity = step.real > 0 ? subject_.velocity * (step.game / step.real) : velocity_;
    const bool afresh = !was_on_air || subject_.move != TrackedActor::Move::travelled;
    if (afresh) {
      heading_.snap(course, *style_);
      bump_ = {};
    } else {
      heading_.follow(course, *style_, most_turn(shot, camera, 1), step);
      // The first update after a start is the first to show the subject's velocity, which is then no change of it.
      if (is_fresh_) velocity_ = velocity, governor_.reset(velocity);
      smooth(velocity, range, step.real);
    }
    is_fresh_ = afresh || (is_fresh_ && step.game == 0);
    velocity_ = velocity;
    widened_ = style_->widen * glm::smoothstep(0.0, style_->widen_speed * box.z, length(subject_.velocity));

    const ViewAxes<dvec3> facing = heading_.axes();
    const auto tilted = [&](double angle) { return glm::angleAxis(angle, facing.right); };
    const double down = -to_radians(style_->elevation);
    const dvec3 eye = subject_.at(0.5) + bump_.value - tilted(down) * facing.forward * range;
    if (afresh) governor_.reset(velocity), eye_ = eye;
    const double limit = most_acceleration(shot, camera, length(subject_.velocity) / actor.scale) * actor.scale;
    const dvec3 lag = afresh ? dvec3(0) : governor_.govern(eye - eye_, limit, step.real);
    eye_ = eye;
    const glm::dquat aim = tilted(down - std::atan(style_->screen_y * half_frame(shot.lens, range).y));
    pose_ = {to_plain(eye + lag),
             to_plain(normalize(aim * glm::quat_cast(glm::dmat3(facing.right, facing.top, -facing.forward))))};
  }
  shot.lens.fov_y = std::min(shot.lens.fov_y + widened_, find_setting("lens.fov_y")->max);
  shot.steer = roster.bridge.host(*pose_);
}

// Each change of the subject's velocity is taken up gradually, so the camera does not trail at any steady speed.
void ChaseRig::smooth(const dvec3& velocity, double range, double dt) {
  if (style_->smoothing <= dt) {
    bump_ = {};
    return;
  }
  bump_.rate -= velocity - velocity_;
  bump_.approach({}, style_->smoothing, dt);
  bump_.value = limit_length(bump_.value, greatest_bump * range);
}

}  // namespace auteur
