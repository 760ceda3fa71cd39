#include "directors/hints/lean.hpp"

#include "geometry/projection.hpp"
#include "picture/check.hpp"

namespace auteur {
namespace {

// How far the aim may leave the avatar, as shares of the way to the frame's edges.
constexpr double most_pan = 0.5, most_tilt = 0.3;
constexpr double farthest_mark = 0.8;  // On screen, unless the base shot's is farther.
constexpr double lowest_elevation = 0, highest_elevation = to_radians(60.0), steepest = to_radians(89.0);

dvec3 heading(double yaw, double pitch) { return forward_of(rotation_at(yaw, pitch)); }

template <class Want, class AnyGoal>
auto* of_the_lead(AnyGoal& goal) {
  return goal.subject <= 0 && goal.weight > 0 ? std::get_if<Want>(&goal.want) : nullptr;
}

Pose leant(const Pose& pose, const Lean& lean, const PlayerView& view, const Avatar& avatar) {
  const dvec3 right = heading(view.yaw - pi / 2, 0);
  const auto turn = [&](double yaw, double pitch) {
    const double allowed =
        std::clamp(view.pitch + pitch, std::min(-steepest, view.pitch), std::max(steepest, view.pitch));
    return glm::angleAxis(yaw, dvec3(up)) * glm::angleAxis(allowed - view.pitch, right);
  };
  const dvec3 arm = turn(lean.swing, -lean.rise) * (to_glm(pose.position) - avatar.chest) * std::exp(lean.draw_back);
  return {to_plain(avatar.chest + arm),
          to_plain(normalize(turn(lean.swing + lean.pan, lean.tilt - lean.rise) * to_glm(pose.rotation)))};
}

void shift_mark(std::optional<double>& mark, double by) {
  if (mark) mark = std::clamp(*mark + by, std::min(-farthest_mark, *mark), std::max(farthest_mark, *mark));
}

void lean_goals(const Lean& lean, const PlayerView& view, const Avatar& avatar, Shot& shot) {
  const auto bearing_at = [&](double radians) { return to_degrees(wrap_angle(radians + lean.swing)); };
  bool has_bearing = false;
  for (Goal& goal : std::span(shot.goals).first(shot.goal_count)) {
    if (auto* vantage = of_the_lead<Vantage>(goal)) {
      has_bearing = has_bearing || vantage->bearing;
      if (vantage->bearing) vantage->bearing = bearing_at(to_radians(*vantage->bearing));
      if (vantage->elevation) vantage->elevation = std::clamp(*vantage->elevation + to_degrees(lean.rise), -89.0, 89.0);
    } else if (auto* size = of_the_lead<Size>(goal)) {
      size->share = allowed_size(size->share / std::exp(lean.draw_back));
    } else if (auto* mark = of_the_lead<ScreenPosition>(goal)) {
      shift_mark(mark->x, std::tan(lean.pan) / view.half.x);
      shift_mark(mark->y, -std::tan(lean.tilt) / view.half.y);
      // Room in front of the avatar would be taken from the hints' side of the frame.
      mark->look_room *= 1 - std::clamp(2 * lean.share, 0.0, 1.0);
    }
  }
  if (!has_bearing) shot.add(Goal{Vantage{bearing_at(view.yaw + pi - avatar.yaw)}, 0, FollowStyle{}.vantage_weight});
}

}  // namespace

PlayerView::PlayerView(const Pose& pose, const Lens& lens, const Avatar& avatar)
    : yaw(yaw_of(forward_of(pose.rotation))),
      pitch(elevation_of(forward_of(pose.rotation))),
      range(distance(to_glm(pose.position), avatar.chest)),
      half(half_frame(lens)) {}

PlayerView::PlayerView(const Shot& shot, const Avatar& avatar, const Bridge& bridge, const PlayerView& resting)
    : PlayerView(shot.steer ? PlayerView(bridge.inner(*shot.steer), shot.lens, avatar) : resting) {
  if (shot.steer) return;
  half = half_frame(shot.lens);
  for (const Goal& goal : std::span(shot.goals).first(shot.goal_count)) {
    if (const auto* vantage = of_the_lead<Vantage>(goal)) {
      if (vantage->bearing && vantage->from == Vantage::From::facing)
        yaw = avatar.yaw + to_radians(*vantage->bearing) - pi;
      if (vantage->elevation) pitch = -to_radians(*vantage->elevation);
    } else if (const auto* size = of_the_lead<Size>(goal)) {
      range = avatar.radius / (size->share * half.y);
    }
  }
}

HintGroup::HintGroup(std::span<const Hint> hints, const Avatar& subject)
    : avatar(subject), look_at(subject.chest), radius(subject.radius) {
  const auto count = static_cast<double>(hints.size());
  for (const Hint& hint : hints) {
    middle += to_glm(hint.position) / count;
    circumstances.contribution += hint.contribution / count;
    const dvec3 offset = to_glm(hint.position) - look_at;
    const double grown = std::max({radius, hint.radius, (radius + length(offset) + hint.radius) / 2});
    look_at += limit_length(offset, grown - radius);
    radius = grown;
  }
  circumstances.angle = avatar.angle_to(middle);
  circumstances.distance = distance(avatar.predicted, middle) / avatar.scale;
}

Lean HintGroup::lean(const PlayerView& view, double shot_weight, const Sidestep& sidestep,
                     const HintsStyle& style) const {
  const double share = 1 - shot_weight;
  const double toward = yaw_of(middle - avatar.chest);
  const double line_of_action = toward + style.line_of_action * wrap_angle(avatar.yaw - toward);
  // A hint overhead or underfoot has no direction to swing to.
  const double aside = std::min(length(level_part(middle - avatar.chest)) / avatar.radius, 1.0);
  const double swing = share * aside * wrap_angle(line_of_action - view.yaw);
  if (view.is_first_person(avatar))
    return {.pan = swing, .tilt = share * (elevation_of(middle - avatar.head) - view.pitch), .share = share};

  const dvec3 forward = heading(view.yaw + swing + sidestep.swing, std::max(view.pitch - sidestep.rise, -steepest));
  const dvec3 target = between(avatar.chest, look_at, share);
  const double full_shot = radius / std::min(view.half.x, view.half.y);  // Equation 5.1.
  const double behind_the_avatar = view.range + dot(target - avatar.chest, forward);
  const dvec3 sight =
      avatar.chest - target + forward * std::max(between(view.range, full_shot, share), behind_the_avatar);

  const double elevation = std::clamp(-elevation_of(sight), std::min(lowest_elevation, -view.pitch),
                                      std::max(highest_elevation, -view.pitch));
  const dvec2 reach = glm::atan(view.half * dvec2(most_pan, most_tilt));
  const double pan = std::clamp(wrap_angle(yaw_of(forward) - yaw_of(sight)), -reach.x, reach.x);
  return {.swing = swing + sidestep.swing - pan,
          .rise = elevation + view.pitch,
          .draw_back = std::log(std::clamp(length(sight) / view.range, 1.0, style.max_draw_back)),
          .pan = pan,
          .tilt = std::clamp(elevation_of(forward) - elevation_of(sight), -reach.y, reach.y),
          .share = share};
}

bool HintGroup::fits(std::span<const Hint> hints, const PlayerView& view, const HintsStyle& style) const {
  const Lean full = lean(view, 0, {}, style);
  const Projection frame(eye_of(full, view, avatar),
                         rotation_at(view.yaw + full.swing + full.pan, view.pitch - full.rise + full.tilt), view.half);
  return std::ranges::all_of(hints, [&](const Hint& hint) { return frame.contains(to_glm(hint.position)); });
}

dvec3 eye_of(const Lean& lean, const PlayerView& view, const Avatar& avatar) {
  if (view.is_first_person(avatar)) return avatar.head;
  return avatar.chest - heading(view.yaw + lean.swing, view.pitch - lean.rise) * view.range * std::exp(lean.draw_back);
}

void apply(const Lean& lean, const PlayerView& view, const Avatar& avatar, const Bridge& bridge, Shot& shot) {
  if (shot.steer) {
    shot.steer = bridge.host(leant(bridge.inner(*shot.steer), lean, view, avatar));
  } else {
    lean_goals(lean, view, avatar, shot);
  }
}

}  // namespace auteur
