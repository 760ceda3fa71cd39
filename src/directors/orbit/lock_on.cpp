#include "directors/orbit/lock_on.hpp"

namespace auteur {
namespace {

constexpr double lock_fill = 0.7;  // The share of the frame that holds the subject and its target.
constexpr double tilt_fill = 0.6;  // The view tilts up to keep the target within this share, before it must back away.
constexpr double most_lead = to_radians(20.0);
constexpr double near_share = 0.8;      // Of the subject's height. A nearer target's bearing counts for less.
constexpr double overhead_slope = 0.5;  // Level metres for each of height. A steeper one's counts for less too.

// A bearing spins as a target passes through the subject or over it, so the view then keeps the yaw that it has.
double yaw_toward(double wanted, double yaw, const dvec3& line, double height) {
  const double sure = std::max(near_share * height, overhead_slope * std::abs(line.y));
  return yaw + wrap_angle(wanted - yaw) * glm::smoothstep(sure / 4, sure, length(level_part(line)));
}

}  // namespace

void LockOn::aim_at(ActorId actor) {
  targets_.dismiss();
  targets_.set(actor, 1);
}

const TrackedActor* LockOn::target() const {
  const auto members = targets_.members();
  const auto member = std::ranges::find_if(members, &ActorGroup::Member::plays);
  return member == members.end() ? nullptr : &member->tracked;
}

dvec3 LockOn::room(const Projection& view, const TrackedActor& subject, double aside, double lowest_eye) const {
  const dvec2 half = view.half * lock_fill;
  dvec3 room(0);
  for (const ActorGroup::Member& member : targets_.members()) {
    const dvec3 half_body(0, member.tracked.height / 2, 0);
    // Holding a giant's feet as far inside the frame as its head would force the eye down to the floor.
    const double shins = std::clamp(member.tracked.height - subject.height, 0.0, subject.height / 2);
    const dvec3 lowest = member.middle() - half_body + dvec3(0, shins, 0);
    dvec2 low(-std::numeric_limits<double>::infinity());
    dvec2 high = -low;
    for (const dvec3& point : {subject.at(1), subject.at(0.5), member.middle() + half_body, lowest}) {
      const dvec3 sight = point - view.eye;
      const dvec2 across(dot(sight, view.right), dot(sight, view.top));
      low = glm::max(low, across - half * dot(sight, view.forward));
      high = glm::min(high, across + half * dot(sight, view.forward));
    }
    const dvec2 short_by = (low - high) / (2.0 * half);
    const double back = std::max({short_by.x, short_by.y, 0.0});
    // Looking up would sink the eye toward the floor, which would then push it in and lose the target.
    const double lift = std::max(lowest_eye - view.eye.y + back * view.forward.y, 0.0) / view.top.y;
    room += dvec3(glm::min(glm::max(dvec2(aside, lift), low - half * back), high + half * back), back) *
            member.presence.value;
  }
  return room;
}

dvec2 angles_to_hold(const TrackedActor& subject, const TrackedActor& target, const OrbitStance& stance, double lag) {
  const dvec3 line = target.at(0.5) - subject.at(0.5);
  const double level = length(level_part(line));
  // The subject's own circling is led, so that the turn does not trail it and the stick keeps to the circle.
  const double lead =
      std::clamp(angle_of(cross(subject.velocity, line).y * lag, squared(level)), -most_lead, most_lead);
  const double yaw = yaw_toward(yaw_of(line) + lead, stance.yaw, line, subject.height);

  // By the sine rule, `reach` is how far the target's crown may be above the line of sight, as seen from the pivot.
  const dvec3 crown = target.at(1) - stance.pivot;
  const double highest = std::atan(tilt_fill * stance.half_height);
  const double reach =
      highest + std::asin(std::min(stance.range * std::sin(highest) / std::max(length(crown), 1e-9), 1.0));
  const double drop = std::max(angle_of(-line.y, std::hypot(level, stance.range)), 0.0);
  // Any steeper, and only an eye under the floor would see the subject.
  const double lowest = -highest;
  return {yaw, std::min(stance.elevation + drop, std::max(reach - elevation_of(crown), lowest))};
}

dvec2 angles_to_face(const TrackedActor& subject, const TrackedActor& target, double yaw) {
  const dvec3 line = target.at(chest_level) - subject.head;
  return {yaw_toward(yaw_of(line), yaw, level_part(line), subject.height), -elevation_of(line)};
}

}  // namespace auteur
