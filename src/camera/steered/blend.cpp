#include "camera/steered/blend.hpp"

namespace auteur {
namespace {

enum Part : std::uint8_t { view_yaw, view_pitch, round_pivot, place_x, place_y, place_z };

constexpr double shortest_lever = 0.5;          // m from the pivot's axis. Nearer than this, an arm has no direction.
constexpr double least_turn = to_radians(1.0);  // A blend that need not turn the view does not.
constexpr double quickest_tracking = pi / std::numbers::e;  // Times the frequency: the peak rate of a half turn.
constexpr double quickest_timed_tracking = 2 * pi / frequency_for(1);  // The same, on a curve that ends on time.
constexpr double fastest_start = 1e3;                                  // m/s
constexpr double unseen = 2e-5;                                        // Radians or metres, and those in a second.

glm::dquat about_up(double yaw) { return glm::angleAxis(yaw, dvec3(up)); }

bool has_levers(const dvec3& arm, const dvec3& other) {
  return std::min(length(level_part(arm)), length(level_part(other))) > shortest_lever;
}

// The yaw and pitch that keep the pivot where it is on screen, when the eye is at `arm` from it and not at `wanted`.
dvec2 parallax(const dvec3& arm, const dvec3& wanted) {
  return {wrap_angle(yaw_of(arm) - yaw_of(wanted)), elevation_of(wanted) - elevation_of(arm)};
}

}  // namespace

Blend::Difference Blend::difference(const Pose& from, const Pose& steered, const dvec3& pivot) const {
  const dvec3 looks = forward_of(from.rotation);
  const dvec3 should_look = forward_of(steered.rotation);
  Difference parts{wrap_angle(yaw_of(looks) - yaw_of(should_look)), elevation_of(looks) - elevation_of(should_look)};
  if (!circles_) return parts;
  const dvec3 arm = to_glm(from.position) - pivot;
  const dvec3 wanted = to_glm(steered.position) - pivot;
  if (has_levers(arm, wanted)) {
    // Of the two ways round, it takes the one that the view turns.
    const double around = yaw_of(arm) - yaw_of(wanted);
    parts[round_pivot] = parts[view_yaw] + wrap_angle(around - parts[view_yaw]);
  }
  const dvec3 left = about_up(-parts[round_pivot]) * arm - wanted;
  for (int axis = 0; axis < 3; ++axis) parts[place_x + axis] = left[axis];
  return parts;
}

void Blend::begin(const Update& update, CameraState& state, const Quat& rotation, const dvec3& pivot, bool circles) {
  const Motion& motion = update.shot.motion;
  circles_ = circles;
  last_pivot_ = pivot;
  updates_ = 0;
  coasting_eye_ = state.eye() + dvec3(state.velocity) * update.step.real;
  Difference parts = difference({to_plain(coasting_eye_), rotation}, *update.shot.steer, pivot);
  const double turn = std::hypot(parts[view_yaw], parts[view_pitch]);
  const dvec3 wanted = to_glm(update.shot.steer->position) - pivot;
  tracks_ = circles && turn > least_turn && has_levers(coasting_eye_ - pivot, wanted);
  parallax_ = tracks_ ? parallax(coasting_eye_ - pivot, wanted) : dvec2(0);
  parts[view_yaw] = wrap_angle(parts[view_yaw] - parallax_.x);
  parts[view_pitch] -= parallax_.y;
  for (std::size_t part = 0; part < parts.size(); ++part) springs_[part] = {parts[part]};

  // A critically damped spring's greatest speed is its gap times its frequency over e. The other curves reach twice the
  // mean speed at most.
  const double turn_room = state.blend.curve() == BlendCurve::settle ? std::numbers::e : frequency_for(1) / 2;
  const double way = distance(coasting_eye_, to_glm(update.shot.steer->position));
  frequency_ = std::min({frequency_for(motion.settle_time),
                         turn_room * to_radians(std::min(motion.max_turn_rate, 1e6)) / std::max(turn, unseen),
                         2 * std::sqrt(std::max(motion.max_acceleration, unseen) / std::max(way, unseen))});
  state.blend.take_at_least(frequency_for(1) / frequency_);
}

Pose Blend::apply(const Update& update, const CameraState& state, const dvec3& pivot) {
  const Pose& steered = *update.shot.steer;
  const double dt = update.step.real;
  if (frequency_ == 0) return steered;
  if (updates_ == 1 && dt > 0 && circles_ && update.input.turn == 0 && update.input.tilt == 0 &&
      update.input.zoom == 0) {
    // The camera keeps its velocity, whatever the steered pose's turns out to be.
    const dvec3 eye = coasting_eye_ + state.carried + dvec3(state.velocity) * dt;
    const dvec3 arm = about_up(-springs_[round_pivot].value) * (eye - pivot);
    const dvec3 left = arm - (to_glm(steered.position) - pivot);
    // A steered pose that is itself jumping into place must not send the camera off.
    const dvec3 last(springs_[place_x].value, springs_[place_y].value, springs_[place_z].value);
    const dvec3 rate = limit_length(
        (left - last) / dt,
        std::min(length(state.velocity) + distance(pivot, last_pivot_ + state.carried) / dt, fastest_start));
    for (int axis = 0; axis < 3; ++axis) springs_[place_x + axis].rate = rate[axis];
  }
  if (updates_ > 0) {
    for (Spring& spring : springs_) state.blend.ease(spring, 0, frequency_, dt);
  }
  if (dt > 0) updates_ = std::min(updates_ + 1, 2);
  const auto is_over = [](const Spring& spring) { return std::abs(spring.value) + std::abs(spring.rate) < unseen; };
  if (updates_ > 1 && length(parallax_) < 10 * unseen && std::ranges::all_of(springs_, is_over)) {
    end();
    return steered;
  }

  const dvec3 left(springs_[place_x].value, springs_[place_y].value, springs_[place_z].value);
  const dvec3 arm = about_up(springs_[round_pivot].value) * (to_glm(steered.position) - pivot + left);
  const dvec3 forward = forward_of(steered.rotation);
  const dvec3 right = unit_or(cross(forward, dvec3(up)), dvec3(1, 0, 0));
  const double pitch = elevation_of(forward);
  if (tracks_) {
    // The bearing of a pivot that is nearly underneath spins, and the view must not spin with it.
    const dvec2 gap = parallax(arm, to_glm(steered.position) - pivot) - parallax_;
    const double quickest = state.blend.curve() == BlendCurve::settle ? quickest_tracking : quickest_timed_tracking;
    const double rate = std::min(to_radians(std::min(update.shot.motion.max_turn_rate, 1e6)), quickest * frequency_);
    parallax_ += limit_length(dvec2(wrap_angle(gap.x), gap.y), rate * dt);
    parallax_.x = wrap_angle(parallax_.x);
  }
  const dvec2 offset = parallax_ + dvec2(springs_[view_yaw].value, springs_[view_pitch].value);
  const double tilt = std::clamp(pitch + offset.y, -pi / 2, pi / 2) - pitch;
  const glm::dquat turn = about_up(offset.x) * glm::angleAxis(tilt, right);
  return {circles_ ? to_plain(pivot + arm) : steered.position, to_plain(normalize(turn * to_glm(steered.rotation)))};
}

}  // namespace auteur
