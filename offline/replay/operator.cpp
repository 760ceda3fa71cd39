#include "replay/operator.hpp"

#include <numeric>

#include "files/bodies.hpp"
#include "geometry/projection.hpp"
#include "replay/curves.hpp"
#include "stage/body.hpp"

namespace auteur {
namespace {

constexpr std::array pan_lags{1.6,  0.8,  0.45,
                              0.26, 0.15, 0.08};  // s. The gentlest is taken that does not need much more room.
constexpr double more_room = 0.22;                // In the logarithm of the frame's height.
constexpr double zoom_lag = 0.45, fastest_zoom = 0.4, least_zoom = 0.3;  // s, 1/s, and in that logarithm.
constexpr double narrowest_fov = 6, widest_fov = 68;
// On screen.
constexpr double top_mark = 0.8, bottom_mark = -0.88, side_mark = 0.68, look_room = 0.25;

constexpr float worth_holding = 0.02F;
constexpr double widest_spread = to_radians(72.0), tallest_spread = to_radians(42.0);
constexpr double least_size = 0.08;                       // Of anyone held.
constexpr double longest_loss = 1, shortest_hold = 0.25;  // s

// Angles from the camera, in radians. Yaw grows to the left.
struct Extent {
  void add(const Extent& other) {
    right = std::min(right, other.right), left = std::max(left, other.left), top = std::max(top, other.top);
    needed = std::min(needed, other.needed), feet = std::min(feet, other.feet);
    facing = 0;
  }

  double right = 0, left = 0, top = 0;
  double needed = 0, feet = 0;  // The lowest point that must be shown, and the lowest that may be.
  double height = 0;            // Of the body, as a tangent.
  double facing = 0;            // How much it looks or goes to the left.
};

// `near` is a yaw within half a turn of the answer. `bottom` is the share of the height that need not be shown.
Extent extent_of(const SampledActor& sampled, const dvec3& eye, double near, double bottom) {
  const Body& body = sampled.body;
  const dvec3 sight = sampled.head - eye;
  const double range = length(sight) + 1e-6;
  const double yaw = near + wrap_angle(yaw_of(sight) - near);
  const double width = std::atan(body.radius / range);
  const vec3 leftward(unit_or(cross(dvec3(up), sight), dvec3(0)));
  const vec3 concern = sampled.facing + limit_length(sampled.velocity / static_cast<float>(body.height), 1);
  Extent extent{yaw - width,
                yaw + width,
                elevation_of(sight + dvec3(up) * (head_size_of(body) * above_the_eyes)),
                elevation_of(point_on(body, bottom) - eye),
                elevation_of(to_glm(body.feet) - eye),
                body.height / range,
                std::clamp(dot(concern, leftward), -1.F, 1.F)};
  // A close shot of a creature is of its head, but a thing with no face is always shown whole.
  if (!is_boxy(body) || (has_face(body) && bottom > 0)) return extent;
  for (const dvec3& corner : box_corners(body)) {
    const double across = yaw + wrap_angle(yaw_of(corner - eye) - yaw), rise = elevation_of(corner - eye);
    extent.right = std::min(extent.right, across), extent.left = std::max(extent.left, across);
    extent.top = std::max(extent.top, rise), extent.needed = extent.feet = std::min(extent.feet, rise);
  }
  return extent;
}

class Operator {
 public:
  Operator(const Reel& reel, const Assignment& assignment, const Stand& stand, ShotSize size)
      : reel_(reel),
        assignment_(assignment),
        stand_(stand),
        frame_height_(rule_of(size).frame_height()),
        aspect_(reel.production.style.lens.aspect) {
    const double bottom = std::max(1 - frame_height_ * (top_mark - bottom_mark) / 2 * 0.8, 0.0);
    double yaw = 0;
    for (int step = assignment.first; step < assignment.end; ++step) {
      const SampledActor* lead = lead_at(reel, assignment, step);
      leads_.push_back(lead != nullptr ? std::optional(extent_of(*lead, eye_at(step), yaw, bottom)) : std::nullopt);
      if (lead != nullptr) yaw = (leads_.back()->left + leads_.back()->right) / 2;
    }
    extents_ = leads_;
  }

  void take_in_others() {
    std::map<std::size_t, std::vector<int>> wanted;
    for (int step = assignment_.first; step < assignment_.end; ++step) {
      for (const SampledActor& other : reel_.instants[step].actors) {
        if (is_wanted(other, step)) wanted[other.actor].push_back(step);
      }
    }
    for (const auto& [actor, steps] : wanted) {
      for (auto first = steps.begin(); first != steps.end();) {
        auto last =
            std::adjacent_find(first, steps.end(), [&](int a, int b) { return b - a > reel_.steps_in(longest_loss); });
        if (last == steps.end()) --last;
        if (*last - *first >= reel_.steps_in(shortest_hold) - 1) hold(actor, *first, *last);
        first = last + 1;
      }
    }
  }

  [[nodiscard]] Moves moves() const {
    const auto mean_lens = [](const Moves& moves) {
      return std::reduce(moves.lens.begin(), moves.lens.end()) / static_cast<double>(moves.lens.size());
    };
    // Only a tight frame is worth following every step for.
    const auto lags = std::span(pan_lags).first(pan_lags.size() - (frame_height_ < 1 ? 0 : 2));
    Moves keenest = moves_with(lags.back());
    if (reel_.production.fixed_lens()) return keenest;
    const double allowed = mean_lens(keenest) + more_room;
    if (Moves locked = moves_with(0); mean_lens(locked) < allowed && locked.lens[0] < widest_lens()) return locked;
    for (const double lag : lags.first(lags.size() - 1)) {
      if (Moves gentle = moves_with(lag); mean_lens(gentle) < allowed && std::ranges::max(gentle.lens) < widest_lens())
        return gentle;
    }
    return keenest;
  }

 private:
  static double widest_lens() { return lens_of(widest_fov); }
  [[nodiscard]] dvec3 eye_at(int step) const { return stand_.eye(reel_.time_of(step)); }

  // With the lead, if both are readable through a lens that holds them.
  [[nodiscard]] std::optional<Extent> joined(const SampledActor& other, int step) const {
    constexpr double waist = 0.5;
    std::optional<Extent> both = extents_[step - assignment_.first];
    if (!both) return std::nullopt;
    const Extent own = extent_of(other, eye_at(step), both->left, waist);
    both->add(own);
    const double half =
        std::max(std::tan(std::min(both->left - both->right, widest_spread) / 2) / (side_mark * aspect_),
                 (both->top - both->needed) / 2);
    const bool fits = both->left - both->right < widest_spread && both->top - both->needed < tallest_spread;
    return fits && std::min(own.height, both->height) > least_size * 2 * half ? both : std::nullopt;
  }

  [[nodiscard]] bool is_wanted(const SampledActor& other, int step) const {
    const Instant& instant = reel_.instants[step];
    return leads_[step - assignment_.first] &&
           worth_beside(instant, instant.find(assignment_.actor), instant.find(other.actor)) > worth_holding &&
           joined(other, step) &&
           !reel_.world_at(reel_.time_of(step)).blocked(to_plain(eye_at(step)), to_plain(other.head), blocks_view);
  }

  void hold(std::size_t actor, int first, int last) {
    for (int step = first; step <= last; ++step) {
      const int index = reel_.instants[step].find(actor);
      if (const auto both = index >= 0 ? joined(reel_.instants[step].actors[index], step) : std::nullopt)
        extents_[step - assignment_.first] = both;
    }
  }

  template <class Value>
  [[nodiscard]] Curve curve_of(const Value& value_of) const {
    std::vector<std::optional<double>> values;
    values.reserve(extents_.size());
    for (const auto& extent : extents_)
      values.push_back(extent ? std::optional<double>(value_of(*extent, values.size())) : std::nullopt);
    return bridged(values);
  }

  // A lag of 0 locks the camera off.
  [[nodiscard]] Moves moves_with(double lag) const {
    const double width = lag / reel_.interval;
    const auto middle = [&](const Curve& curve) {
      return lag > 0 ? blurred(curve, width)
                     : Curve(curve.size(), std::midpoint(std::ranges::min(curve), std::ranges::max(curve)));
    };
    const auto above = [&](const Curve& curve) {
      Curve smooth = middle(curve);
      Curve excess(curve.size());
      std::ranges::transform(curve, smooth, excess.begin(), std::minus{});
      excess = lag > 0 ? ceiling_of(excess, width, 1) : Curve(curve.size(), std::ranges::max(excess));
      std::ranges::transform(smooth, excess, smooth.begin(), std::plus{});
      return smooth;
    };
    const Curve centre = middle(curve_of([](const Extent& at, std::size_t) { return (at.left + at.right) / 2; }));
    const Curve top = above(curve_of([](const Extent& at, std::size_t) { return at.top; }));
    const Curve depth = above(curve_of([](const Extent& at, std::size_t) { return -at.needed; }));
    const auto across = [&](const Extent& at, std::size_t i) {
      return std::tan(std::min(std::max(at.left - centre[i], centre[i] - at.right), 1.2)) / aspect_;
    };

    Moves moves;
    moves.lens = curve_of([&](const Extent& at, std::size_t i) {
      const double upright = std::tan(std::min((top[i] + depth[i]) / 2, 1.2)) * 2 / (top_mark - bottom_mark);
      return std::log(std::max({at.height * frame_height_ / 2, upright, across(at, i) / side_mark}));
    });
    moves.lens = ceiling_of(moves.lens, zoom_lag / reel_.interval, fastest_zoom * reel_.interval);
    const auto [tightest, widest] = std::ranges::minmax(moves.lens);
    for (double& lens : moves.lens)
      lens =
          std::clamp(lag == 0 || widest - tightest < least_zoom ? widest : lens, lens_of(narrowest_fov), widest_lens());

    if (const auto fixed = reel_.production.fixed_lens()) std::ranges::fill(moves.lens, lens_of(*fixed));

    moves.pan = middle(curve_of([&](const Extent& at, std::size_t i) {
      const double half = std::exp(moves.lens[i]);
      return std::atan(at.facing * aspect_ * std::clamp(side_mark * half - across(at, i), 0.0, look_room * half));
    }));
    if (lag > 0) moves.pan = blurred(moves.pan, 2 * width);
    std::ranges::transform(moves.pan, centre, moves.pan.begin(), std::plus{});
    // Whole bodies are centred, a little high, unless that would cost the headroom.
    moves.tilt = middle(curve_of([&](const Extent& at, std::size_t i) {
      const double half = std::exp(moves.lens[i]);
      return std::max(top[i] - std::atan(top_mark * half),
                      std::min(between(at.feet, at.top, 0.55), std::atan(-bottom_mark * half) - depth[i]));
    }));
    return moves;
  }

  const Reel& reel_;
  const Assignment& assignment_;
  const Stand& stand_;
  double frame_height_, aspect_;
  std::vector<std::optional<Extent>> leads_, extents_;
};

}  // namespace

Moves slowed(Moves moves, double most) {
  std::vector<glm::dvec2> lagging;
  lagging.reserve(moves.pan.size());
  for (std::size_t i = 0; i < moves.pan.size(); ++i) lagging.emplace_back(moves.pan[i], moves.tilt[i]);
  std::vector<glm::dvec2> leading = lagging;
  const auto follow = [most](const glm::dvec2& from, glm::dvec2& to) {
    if (const double turn = distance(from, to); turn > most) to = from + (to - from) * (most / turn);
  };
  for (std::size_t i = 1, last = lagging.size() - 1; i <= last; ++i) {
    follow(lagging[i - 1], lagging[i]);
    follow(leading[last - i + 1], leading[last - i]);
  }
  for (std::size_t i = 0; i < lagging.size(); ++i) {
    moves.pan[i] = std::midpoint(lagging[i].x, leading[i].x);
    moves.tilt[i] = std::midpoint(lagging[i].y, leading[i].y);
  }
  return moves;
}

Rush operate(const Reel& reel, const Assignment& assignment, const Stand& stand, ShotSize size, bool single) {
  Operator camera(reel, assignment, stand, size);
  if (!single) camera.take_in_others();
  const double most_turn = to_radians(reel.production.style.motion.max_turn_rate) * reel.interval;
  const auto expose = [stand, moves = slowed(camera.moves(), most_turn), start = reel.frame_of(assignment.first),
                       stride = reel.stride, fps = reel.production.fps](std::ptrdiff_t frame) {
    const double time = static_cast<double>(frame) / fps;
    const double place = static_cast<double>(frame - start) / static_cast<double>(stride);
    const Pose pose{to_plain(stand.eye(time)), rotation_at(spline_at(moves.pan, place), spline_at(moves.tilt, place))};
    return Exposed{{time, pose, fov_of(spline_at(moves.lens, place))}};
  };
  return {Rush::Kind::stand, stand.name(), assignment.actor, assignment.first, assignment.end, expose};
}

}  // namespace auteur
