#include "camera/free/glide.hpp"

#include "camera/blend_timer.hpp"

namespace auteur {
namespace {

constexpr auto phase_on_time = static_cast<float>(frequency_for(1));  // The phase once the blend's stated time is up.
constexpr float longest_way_round = to_radians(240.F);

// The turn from one arm to another. It goes the longer way round if that passes behind the lead, and not behind the
// companion, who would hide the lead.
float way_round(const Cast& cast, const vec3& from, const vec3& to) {
  const float shorter = wrap_angle(yaw_of(to) - yaw_of(from));
  if (cast.count < 2 || !cast.forecasts[1].present) return shorter;
  const float companion = wrap_angle(yaw_of(cast.forecasts[1].feet[0] - cast.forecasts[0].feet[0]) - yaw_of(from));
  const bool passes_companion = companion * shorter > 0 && std::abs(companion) < std::abs(shorter);
  const float longer = shorter - std::copysign(2 * std::numbers::pi_v<float>, shorter);
  return passes_companion && std::abs(longer) < longest_way_round ? longer : shorter;
}

}  // namespace

vec3 Glide::arm_at(float phase, const vec3& wanted) const {
  const vec3 from = from_.value_or(wanted);
  const float done = share_done(curve_, phase / phase_on_time);
  const float wanted_radius = length(level_part(wanted));
  const float radius = between(length(level_part(from)), wanted_radius, done);
  // Most of the turn is made at the nearer end, so that a long way in is nearly straight.
  const float turn = turn_ + wrap_angle(yaw_of(wanted) - yaw_of(from) - turn_);
  const float turned_by = turn * done * wanted_radius / std::max(radius, 1e-6F);
  return direction_at(yaw_of(from) + turned_by) * radius + up * between(from.y, wanted.y, done);
}

std::optional<Ahead<vec3>> Glide::advance(const Objective& objective, const Ahead<vec3>& wanted, double settle_time,
                                          double elapsed, Rig& rig) {
  if (!phase_) return std::nullopt;
  const Ahead<vec3>& middle =
      objective.screen_goals.has_rival_marks() ? objective.targets[whole_group].centre : rig.pivot;
  const float frequency = std::min(static_cast<float>(frequency_for(settle_time)), rig.damping / 2);
  const float phase = from_ ? *phase_ + frequency * static_cast<float>(elapsed) : 0;
  if (!from_) {
    from_ = rig.eye - middle[0];
    turn_ = way_round(objective.cast(), *from_, wanted[0] - middle[0]);
  }
  turn_ += wrap_angle(yaw_of(wanted[0] - middle[0]) - yaw_of(*from_) - turn_);
  phase_ = phase < phase_on_time * length_of(curve_) ? std::optional(phase) : std::nullopt;
  if (skipped_) return std::nullopt;

  // The rig's damping already supplies the rest of the acceleration, since it looks a step ahead.
  const float unsupplied = 1 - rig.damping * rig.interval / 2;
  const float stride = frequency * rig.interval;
  Ahead<vec3> places;
  for (int step = 0; step <= forecast_steps; ++step) {
    const auto arm = [&](float later) {
      return arm_at(phase + (static_cast<float>(step) + later) * stride, wanted[step] - middle[step]);
    };
    const vec3 now = arm(0);
    places[step] = middle[step] + now;
    rig.pull[step] += (now - 2.F * arm(0.5F) + arm(1)) * (unsupplied / squared(rig.interval / 2));
  }
  return places;
}

}  // namespace auteur
