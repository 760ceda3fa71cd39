#include "directors/follow/chase_rig.hpp"

#include "directors/correcting.hpp"

namespace auteur {
namespace {

// A long or wide body counts as this share of its length, or of the height of a frame that its width would fill.
constexpr double length_share = 0.25, width_share = 1.1;
constexpr double greatest_bump = 0.3;  // The share of the range by which the smoothed path may part from the true one.
constexpr double swing_share = 0.2;    // Of the limit on acceleration, for going round the subject.
constexpr double closest_share = 0.5;  // Of the way from the subject's tail to the range, for the eye in a crash.
constexpr double least_room = 0.1;     // Of that distance, for the eye to stop in.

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
    const bool afresh = !was_on_air || subject_.move != TrackedActor::Move::travelled;
    chase(*roster.find(subject_.actor), camera, shot, step, afresh);
  }
  shot.lens.fov_y = widened_fov(shot.lens);
  shot.steer = roster.bridge.host(*pose_);
}

void ChaseRig::chase(const Actor& actor, const Camera& camera, const Shot& shot, Step step, bool afresh) {
  const dvec3 box = size_of(actor.body);
  const double size = std::max({actor.full_height, box.x * width_share / shot.lens.aspect, box.z * length_share});
  const double range = box.z / 2 + style_->distance * size;
  const glm::dmat3 axes = axes_of(actor.body);
  const dvec3 nose =
      actor.body.kind == BodyKind::ball ? dvec3(direction_at(static_cast<float>(subject_.yaw))) : axes[2];
  const ChaseHeading::Course course{subject_.velocity / size, nose, axes[1]};
  const dvec3 velocity = step.real > 0 ? subject_.velocity * (step.game / step.real) : velocity_;
  const double usual = most_acceleration(shot, camera, length(subject_.velocity) / actor.scale) * actor.scale;
  if (afresh) {
    heading_.snap(course, *style_);
    bump_ = {};
  } else {
    heading_.follow(course, *style_, std::min(most_turn(shot, camera, 1), std::sqrt(swing_share * usual / range)),
                    step);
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
  const double braking = afresh ? 0 : braking_to_stay_behind(velocity, between(box.z / 2, range, closest_share));
  const double limit = std::max(usual, std::min(braking, camera.comfort().max_acceleration * actor.scale));
  const dvec3 lag = afresh ? dvec3(0) : governor_.govern(eye - eye_, limit, step.real);
  eye_ = eye;
  // The camera eases its zoom, so the frame is the one that it has got to.
  Lens shown = shot.lens;
  shown.fov_y = afresh ? widened_fov(shot.lens) : camera.view().lens.fov_y;
  const glm::dquat aim = tilted(down - std::atan(style_->screen_y * half_frame(shown, range).y));
  pose_ = {to_plain(eye + lag),
           to_plain(normalize(aim * glm::quat_cast(glm::dmat3(facing.right, facing.top, -facing.forward))))};
}

double ChaseRig::widened_fov(const Lens& lens) const {
  static const double widest = find_setting("lens.fov_y")->max;
  return std::min(lens.fov_y + widened_, widest);
}

// Returns the acceleration that keeps the eye from coming nearer than `closest` to a subject that has stopped short.
double ChaseRig::braking_to_stay_behind(const dvec3& velocity, double closest) const {
  const dvec3 way = subject_.at(0.5) - to_glm(pose_->position);
  const double closing = std::max(dot(governor_.velocity() - velocity, unit_or(way, dvec3(0))), 0.0);
  return squared(closing) / (2 * std::max(length(way) - closest, least_room * closest));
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
