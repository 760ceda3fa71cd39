#include "camera/mounted/operator.hpp"

#include <numeric>
#include <span>

#include "picture/picture.hpp"

namespace auteur {
namespace {

using Curve = PlanTimes::Curve;
using Moves = HeadMoves<Curve>;

// The gentlest of these lags, in seconds, is taken that does not need much more room. A lag of 0 locks the camera off.
constexpr std::array pan_lags{0.0, 1.4, 0.7, 0.35, 0.18, 0.09};
constexpr double composed_lag = 0.35;                                    // s
constexpr double more_room = 0.22;                                       // In the logarithm of the frame's height.
constexpr double zoom_lag = 0.45, fastest_zoom = 0.4, least_zoom = 0.3;  // s, 1/s, and in that logarithm.
constexpr double narrowest_fov = 6, widest_fov = 68;
constexpr double top_mark = 0.8, bottom_mark = -0.88, side_mark = 2.0 / 3, look_room = 0.25;  // On screen.

constexpr double widest_spread = to_radians(72.0), tallest_spread = to_radians(42.0);
constexpr double least_size = 0.08;  // Of anyone held.
constexpr double linger = 1;         // s for which the frame keeps the place of a subject who has gone.

// What must be in the frame, as angles from the camera in radians. Yaw grows to the left.
struct Extent {
  void add(const Extent& other) {
    right = std::min(right, other.right), left = std::max(left, other.left), top = std::max(top, other.top);
    needed = std::min(needed, other.needed), feet = std::min(feet, other.feet);
    facing = 0;
  }

  double right = 0, left = 0, top = 0;
  double needed = 0, feet = 0;  // The lowest point that must be shown, and the lowest that may be.
  double height = 0;            // Of the body, as a tangent. It is 0 while there is nobody to show.
  double facing = 0;            // How much it looks to the left.
  dvec2 eyes{};                 // The yaw and the elevation of the first subject's eyes.
};
using Extents = Few<Extent, PlanTimes::most>;

// `near` is a yaw within half a turn of the answer. `bottom` is the share of the height that need not be shown.
Extent extent_of(const Body& body, const dvec3& eye, double near, double bottom) {
  const dvec3 sight = head_of(body) - eye;
  const double range = length(sight) + 1e-6;
  const double yaw = near + wrap_angle(yaw_of(sight) - near);
  const double width = std::atan(body.radius / range);
  Extent extent{yaw - width,
                yaw + width,
                elevation_of(sight + dvec3(up) * (head_size_of(body) * above_the_eyes)),
                elevation_of(point_on(body, bottom) - eye),
                elevation_of(to_glm(body.feet) - eye),
                body.height / range,
                std::sin(to_radians(body.head_yaw.value_or(body.yaw)) - yaw),
                {yaw, elevation_of(sight)}};
  // A close shot of a creature is of its head, but a thing with no face is always shown whole.
  if (!is_boxy(body) || (has_face(body) && bottom > 0)) return extent;
  for (const dvec3& corner : box_corners(body)) {
    const double across = yaw + wrap_angle(yaw_of(corner - eye) - yaw), rise = elevation_of(corner - eye);
    extent.right = std::min(extent.right, across), extent.left = std::max(extent.left, across);
    extent.top = std::max(extent.top, rise), extent.needed = extent.feet = std::min(extent.feet, rise);
  }
  return extent;
}

// Adds another subject, if both are readable through a lens that holds them.
void join(Extent& extent, const Extent& other, double aspect) {
  Extent both = extent;
  both.add(other);
  const double across = both.left - both.right, upright = both.top - both.needed;
  if (across > widest_spread || upright > tallest_spread) return;
  const double half = std::max(std::tan(across / 2) / (side_mark * aspect), upright / 2);
  if (std::min(extent.height, other.height) > least_size * 2 * half) extent = both;
}

// Returns the share of a subject's height that need not be shown. One who has gone may be falling, so then the ground
// where it stood is shown too, except in a close shot of it.
double bottom_for(const Brief& brief, int subject, bool has_gone) {
  constexpr double waist = 0.5, filled = 0.4 * (top_mark - bottom_mark);
  if (subject > 0) return has_gone ? 0 : waist;
  return has_gone && brief.size < 1 ? 0 : std::max(1 - filled / brief.size, 0.0);
}

// Each subject is followed through one unbroken run of its path: that of the mount's moment, or else its first.
Extents extents_of(const Operator& camera, const PlanTimes& times, const Future& future) {
  const Brief& brief = camera.brief();
  Extents extents;
  for (int step = 0; step < times.count; ++step) extents.push({});
  for (int subject = 0; subject < brief.subjects; ++subject) {
    std::optional<Presence> last = future(subject, brief.mount.moment);
    double yaw = 0, seen_at = -HUGE_VAL;
    for (int step = 0; step < times.count; ++step) {
      const double time = times.time_of(step);
      const std::optional<Presence> now = future(subject, time);
      if (now && (!last || now->run == last->run)) last = now, seen_at = time;
      Extent& extent = extents[step];
      if (!last || time > seen_at + linger) continue;
      const double bottom = bottom_for(brief, subject, time > seen_at);
      if (subject == 0) {
        extent = extent_of(last->body, camera.eye(time), yaw, bottom);
        yaw = extent.left;
      } else if (extent.height > 0) {
        join(extent, extent_of(last->body, camera.eye(time), extent.left, bottom), brief.aspect);
      }
    }
  }
  return extents;
}

Moves moves_with(double lag, const Extents& extents, const Brief& brief, double interval) {
  const double width = lag / interval;
  const auto curve_of = [&](const auto& value_of) {
    Curve curve;
    for (const Extent& at : extents) curve.push(at.height > 0 ? value_of(at, curve.size()) : no_value);
    return bridged(curve);
  };
  const auto level = [](Curve curve, double value) { return std::ranges::fill(curve, value), curve; };
  const auto middle = [&](const Curve& curve) {
    return lag > 0 ? blurred(curve, width)
                   : level(curve, std::midpoint(std::ranges::min(curve), std::ranges::max(curve)));
  };
  const auto above = [&](Curve curve) {
    if (lag == 0) return level(curve, std::ranges::max(curve));
    const Curve smooth = blurred(curve, width);
    std::ranges::transform(curve, smooth, curve.begin(), std::minus{});
    std::ranges::transform(ceiling_of(curve, width, 1), smooth, curve.begin(), std::plus{});
    return curve;
  };
  const Curve centre = middle(curve_of([](const Extent& at, int) { return (at.left + at.right) / 2; }));
  const Curve top = above(curve_of([](const Extent& at, int) { return at.top; }));
  const Curve depth = above(curve_of([](const Extent& at, int) { return -at.needed; }));
  const auto across = [&](const Extent& at, int i) {
    return std::tan(std::min(std::max(at.left - centre[i], centre[i] - at.right), 1.2)) / brief.aspect;
  };

  Moves moves;
  moves.lens = curve_of([&](const Extent& at, int i) {
    const double upright = std::tan(std::min((top[i] + depth[i]) / 2, 1.2)) * 2 / (top_mark - bottom_mark);
    return std::log(std::max({at.height / (2 * brief.size), upright, across(at, i) / side_mark}));
  });
  moves.lens = ceiling_of(moves.lens, zoom_lag / interval, fastest_zoom * interval);
  const auto [tightest, widest] = std::ranges::minmax(moves.lens);
  if (lag == 0 || widest - tightest < least_zoom) moves.lens = level(moves.lens, widest);
  for (double& lens : moves.lens)
    lens = brief.mount.zooms ? std::clamp(lens, lens_of(narrowest_fov), lens_of(widest_fov)) : lens_of(brief.fov_y);

  moves.pan = middle(curve_of([&](const Extent& at, int i) {
    const double half = std::exp(moves.lens[i]);
    return std::atan(at.facing * brief.aspect * std::clamp(side_mark * half - across(at, i), 0.0, look_room * half));
  }));
  if (lag > 0) moves.pan = blurred(moves.pan, 2 * width);
  std::ranges::transform(moves.pan, centre, moves.pan.begin(), std::plus{});
  // Whole bodies are centred, a little high, unless that would cost the headroom.
  moves.tilt = middle(curve_of([&](const Extent& at, int i) {
    const double half = std::exp(moves.lens[i]);
    if (brief.screen_y)
      return std::min(at.eyes.y - std::atan(*brief.screen_y * half), std::atan(-bottom_mark * half) - depth[i]);
    return std::max(top[i] - std::atan(top_mark * half),
                    std::min(between(at.feet, at.top, 0.55), std::atan(-bottom_mark * half) - depth[i]));
  }));
  return moves;
}

// A composed shot is locked off on where its subject usually is, and gives only as much as the subject strays.
Moves composed(const Extents& extents, const Brief& brief, double interval) {
  Moves moves;
  for (const Extent& at : extents) {
    const bool is_there = at.height > 0;
    moves.pan.push(is_there ? at.eyes.x : no_value), moves.tilt.push(is_there ? at.eyes.y : no_value);
    moves.lens.push(is_there ? std::log(at.height / (2 * brief.size)) : no_value);
  }
  const auto median = [](Curve curve) { return std::ranges::sort(curve), curve[curve.size() / 2]; };
  const double lens = brief.mount.zooms ? median(bridged(moves.lens)) : lens_of(brief.fov_y), half = std::exp(lens);
  const auto steadied = [&](Curve curve, double offset) {
    const double usual = median(curve = bridged(curve));
    for (double& angle : curve) angle -= std::clamp(angle, usual - sway_room * half, usual + sway_room * half);
    curve = blurred(curve, composed_lag / interval);
    for (double& angle : curve) angle += usual + offset;
    return curve;
  };
  std::ranges::fill(moves.lens, lens);
  return {steadied(moves.pan, std::atan(*brief.screen_x * half * brief.aspect)),
          steadied(moves.tilt, -std::atan(*brief.screen_y * half)), moves.lens};
}

// The gentlest moves that do not need much more room than the keenest.
Moves gentlest(const Extents& extents, const Brief& brief, double interval) {
  const auto mean_lens = [](const Moves& moves) {
    return std::reduce(moves.lens.begin(), moves.lens.end()) / moves.lens.size();
  };
  // Only a tight frame is worth following every step for.
  const auto lags = std::span(pan_lags).first(pan_lags.size() - (brief.size > 1 ? 0 : 1));
  Brief zooming = brief;
  zooming.mount.zooms = true;
  const Moves keenest = moves_with(lags.back(), extents, zooming, interval);
  for (const double lag : lags.first(lags.size() - 1)) {
    const Moves gentle = moves_with(lag, extents, zooming, interval);
    const double widest = std::ranges::max(gentle.lens);
    if (widest >= lens_of(widest_fov)) continue;
    if (brief.mount.zooms && mean_lens(gentle) <= mean_lens(keenest) + more_room) return gentle;
    if (!brief.mount.zooms && widest <= lens_of(brief.fov_y) + more_room)
      return moves_with(lag, extents, brief, interval);
  }
  return brief.mount.zooms ? keenest : moves_with(lags.back(), extents, brief, interval);
}

}  // namespace

Operator::Operator(const Brief& brief, const Future& future)
    : brief_(brief), times_(brief.mount), path_(brief.mount, future) {
  const Extents extents = extents_of(*this, times_, future);
  moves_ = (brief.screen_x && brief.screen_y ? composed : gentlest)(extents, brief, times_.interval);
  slow_down(moves_.pan, moves_.tilt, to_radians(brief.max_turn_rate) * times_.interval);
}

}  // namespace auteur
