#include "grammar/layout.hpp"

#include "grammar/critique.hpp"

namespace auteur {
namespace {

constexpr float high_pitch = to_radians(-30.F), low_pitch = to_radians(18.F), steepest_pitch = to_radians(55.F);
// A level camera stands this share of the way from the height of the frame's centre up to that of the eyes.
constexpr float eye_height_share = 0.5F;
constexpr float longest_lens = 0.4F;  // Half its frame, as a share of the natural one's.
constexpr float longest_pov_fov = 5, natural_pov_fov = 45, widest_pov_fov = 75;  // Degrees.
constexpr float pov_gap = 0.15F;                                                 // m from the viewer's body.
constexpr float pov_reach = 0.8F;   // Of the way to the frame's edge, for the farthest out of several actors.
constexpr float widest_glance = 1;  // Radians.
constexpr float mirror_cost = 0.3F, change_cost = 0.6F;

using Dials = std::array<float, Layout::dial_count>;
constexpr Dials first_strides{0.25F, 0.2F, 0.1F, 0.1F, 0.1F, 0.1F};
constexpr int most_rounds = 16;
constexpr float finest_stride = 0.03F;  // Of the first.

float place_x(const Mention& terms) { return terms.place ? third * static_cast<float>(*terms.place) : 0; }

// The lens that suits the size, unless there is no room for it, or it would take the camera too near a small subject.
float natural_half(const Arrangement& arrangement, float reach) {
  if (arrangement.kept.half) return *arrangement.kept.half;
  const FramedActor& first = arrangement.actors[0];
  const SizeRule& rule = rule_of(arrangement.size());
  const float half_frame = first.frame_for(arrangement.size()) / 2;
  const float suited = std::clamp(half_frame / reach, half_of(rule.fov_y), half_of(rule.widest_fov_y));
  return std::max(std::min(suited, half_frame / (first.forecast.radius + working_room * arrangement.scale)),
                  half_of(2));
}

// A low camera stays above the ground that the subject stands on.
float natural_pitch(const Arrangement& arrangement, float half) {
  const FramedActor& first = arrangement.actors[0];
  const float above_centre = std::atan(arrangement.eye_line() * half);
  const float unless_low = arrangement.angle == Angle::high ? high_pitch : -eye_height_share * above_centre;
  const float usual = arrangement.angle == Angle::low ? low_pitch : unless_low;
  const float pitch =
      arrangement.kept.pitch.value_or(usual - to_radians(static_cast<float>(arrangement.kept.inflection.elevation)));
  if (pitch <= unless_low) return pitch;
  const float range = first.frame_for(arrangement.size()) / (2 * half * std::cos(above_centre));
  const float drop =
      std::clamp((first.head().y - first.forecast.feet[0].y - lowest_eye * arrangement.scale) / range, 0.F, 1.F);
  return std::min(pitch, std::asin(drop) - above_centre);
}

Layout natural_layout(const Arrangement& arrangement, float reach) {
  const float half = natural_half(arrangement, reach);
  const FramedActor& first = arrangement.actors[0];
  // A wide lens that may not change gives up the size, and stays out of the subject.
  const float least_frame =
      arrangement.kept.half ? 2 * half * (first.forecast.radius + working_room * arrangement.scale) : 0;
  const float width = std::log(std::max(least_frame / first.frame_for(arrangement.size()), 1.F));
  return {{std::log(half), width, natural_pitch(arrangement, half), place_x(first.terms), arrangement.eye_line(), 0}};
}

vec3 rooted_eye(const Arrangement& arrangement) {
  if (arrangement.kept.eye) return {*arrangement.kept.eye - arrangement.origin};
  const FramedActor& viewer = *arrangement.viewer;
  const vec3 toward = unit_or(level_part(arrangement.actors[0].head() - viewer.head()), direction_at(viewer.yaw));
  return viewer.head() + toward * (viewer.forecast.radius + pov_gap * arrangement.scale);
}

// The camera cannot move, so the lens alone gives the size, and widens to take in any others.
Layout rooted_layout(const Arrangement& arrangement) {
  const FramedActor& first = arrangement.actors[0];
  const vec3 eye = rooted_eye(arrangement);
  const vec3 sight = first.head() - eye;
  const float range = length(sight) + 1e-3F;
  float half = first.terms.size ? first.frame_for(arrangement.size()) / (2 * range) : half_of(natural_pov_fov);
  const auto aside_of = [&](const FramedActor& actor) {
    return std::tan(std::clamp(wrap_angle(yaw_of(sight) - yaw_of(actor.head() - eye)), -widest_glance, widest_glance));
  };
  float left = 0;
  float right = 0;
  for (const FramedActor& actor : arrangement.actors) {
    const float aside = aside_of(actor);
    if (actor.mention == first.mention || !first.terms.place)
      left = std::min(left, aside), right = std::max(right, aside);
  }
  const float middle = (left + right) / 2;
  for (const FramedActor& actor : arrangement.actors) {
    const float aside = aside_of(actor);
    const float room = pov_reach - std::copysign(1.F, aside - middle) * place_x(first.terms);
    if (arrangement.actors.size() > 1) half = std::max(half, std::abs(aside - middle) / (room * arrangement.aspect));
  }
  half = arrangement.kept.half.value_or(std::clamp(half, half_of(longest_pov_fov), half_of(widest_pov_fov)));
  const float x = std::clamp(place_x(first.terms) - middle / (half * arrangement.aspect), -pov_reach, pov_reach);
  // The headroom is that of the size which the lens does give.
  // NOLINTNEXTLINE(readability-qualified-auto): only some libraries make an array's iterator a pointer.
  const auto nearest = std::ranges::min_element(size_rules, {}, [&](const SizeRule& rule) {
    return std::abs(std::log(first.proportions.frame_height(rule) * first.proportions.whole / (2 * half * range)));
  });
  return {{std::log(half), 0, 0, x, first.eye_line(*nearest), 0}};
}

// Galvane et al. build the surface on the two who are farthest apart. The first actor's size has to be kept, so it is
// always one of them, and a subject with a place of its own comes before the members of a group.
int partner_of(const Arrangement& arrangement) {
  const auto claim = [&](const FramedActor& actor) {
    return std::pair(actor.terms.place && !actor.grouped, distance(actor.head(), arrangement.actors[0].head()));
  };
  // NOLINTNEXTLINE(readability-qualified-auto): only some libraries make an array's iterator a pointer.
  const auto partner = std::ranges::max_element(arrangement.actors.begin() + 1, arrangement.actors.end(), {}, claim);
  return static_cast<int>(partner - arrangement.actors.begin());
}

// Searches the dials of one arrangement. Every setting of them is on the toric surface.
class Tuner {
 public:
  Tuner(const Arrangement& arrangement, bool mirrored, Side side, const Circumstances& circumstances)
      : arrangement_(arrangement), natural_(natural_layout(arrangement, circumstances.reach)) {
    if (mirrored) arrangement_.mirror();
    natural_.mirrored = mirrored;
    natural_.second = partner_of(arrangement);
    preferences_ = {side, std::exp(natural_.dials[Layout::lens]), natural_.dials[Layout::pitch], circumstances.reach};
    if (circumstances.eye) preferences_.eye = vec3(to_glm(*circumstances.eye) - arrangement.origin);
    const float lens = natural_.dials[Layout::lens];
    const float widest = std::max(lens, std::log(half_of(rule_of(arrangement.size()).widest_fov_y)));
    low_ = {std::max(lens + std::log(longest_lens), std::log(half_of(2))), -3, -steepest_pitch, -0.8F, -0.6F, -0.8F};
    high_ = {widest, 5, steepest_pitch, 0.8F, 0.76F, 0.8F};
    if (arrangement.kept.half) low_[Layout::lens] = high_[Layout::lens] = lens;
  }

  // `order` is 1 to have the second actor to the right of the first, and -1 to the left.
  [[nodiscard]] std::optional<Layout> start(float order, bool second_nearer) const {
    const FramedActor& first = arrangement_.actors[0];
    const FramedActor& second = arrangement_.actors[natural_.second];
    const float spread = order * (first.mention == second.mention && first.terms.place ? third / 2 : third);
    const auto x_of = [&](const FramedActor& actor, float aside) {
      return place_x(actor.terms) + (actor.terms.place && first.mention != second.mention ? 0 : aside);
    };
    Layout layout = natural_;
    layout.second_nearer = second_nearer;
    layout.dials[Layout::first_x] = x_of(first, -spread);
    layout.dials[Layout::second_x] = x_of(second, spread);
    if (order * (layout.dials[Layout::second_x] - layout.dials[Layout::first_x]) <= 0) return std::nullopt;
    return layout;
  }

  // Coordinate descent, with a stride for each dial that grows while it helps. Returns the cost.
  float tune(Layout& layout) const {
    float best = cost(layout);
    Dials strides = first_strides;
    for (int round = 0; round < most_rounds; ++round) {
      for (int dial = 0; dial < Layout::dial_count; ++dial) {
        if (std::abs(strides[dial]) < finest_stride * first_strides[dial]) continue;
        const bool helped = turn(layout, dial, strides[dial], best) || turn(layout, dial, strides[dial] *= -1, best);
        strides[dial] *= helped ? 1.4F : 0.55F;
      }
    }
    return best;
  }

 private:
  [[nodiscard]] float cost(const Layout& layout) const {
    return (layout.mirrored ? mirror_cost : 0) + critique(arrangement_, setup_of(arrangement_, layout), preferences_);
  }

  bool turn(Layout& layout, int dial, float by, float& best) const {
    Layout tried = layout;
    tried.dials[dial] = std::clamp(tried.dials[dial] + by, low_[dial], high_[dial]);
    const float tried_cost = cost(tried);
    if (!(tried_cost < best)) return false;
    layout = tried;
    best = tried_cost;
    return true;
  }

  Arrangement arrangement_;
  Layout natural_;
  CameraPreferences preferences_;
  Dials low_{}, high_{};
};

}  // namespace

Layout choose_layout(const Arrangement& arrangement, Side side, const Circumstances& circumstances,
                     const Layout* current) {
  if (arrangement.is_rooted()) return rooted_layout(arrangement);
  Layout best = natural_layout(arrangement, circumstances.reach);
  if (arrangement.actors.size() == 1) return best;

  float least = std::numeric_limits<float>::infinity();
  if (current != nullptr) {
    best = *current;
    least = Tuner(arrangement, best.mirrored, side, circumstances).tune(best) - change_cost;
  }
  for (const bool mirrored : {false, true}) {
    if (least <= (mirrored ? mirror_cost : 0) || (mirrored && side == Side::either)) break;
    const Tuner tuner(arrangement, mirrored, side, circumstances);
    for (const int choice : {0, 1, 2, 3}) {
      std::optional<Layout> layout = tuner.start(choice < 2 ? 1 : -1, choice % 2 == 1);
      if (!layout) continue;
      // Of two that are as good, the first has Galvane's default: the first actor on the left.
      if (const float cost = tuner.tune(*layout); cost < least - 1e-3F) best = *layout, least = cost;
    }
  }
  return best;
}

Layout standing_layout(const Arrangement& arrangement, const Circumstances& circumstances, const Layout& current) {
  const vec3 eye(to_glm(circumstances.eye.value_or(Vec3{})) - arrangement.origin);
  vec3 sight(0);
  for (const FramedActor& actor : arrangement.actors) sight += actor.head() - eye;
  Layout layout = current;
  layout.heading = yaw_of(sight);
  Tuner(arrangement, false, Side::either, {.reach = circumstances.reach}).tune(layout);
  return layout;
}

Setup setup_of(const Arrangement& arrangement, const Layout& layout) {
  const auto& dials = layout.dials;
  const FramedActor& first = arrangement.actors[0];
  const float half = std::exp(dials[Layout::lens]);
  const vec2 mark = vec2(dials[Layout::first_x] * arrangement.aspect, dials[Layout::first_y]) * half;
  if (arrangement.is_rooted()) {
    const vec3 eye = rooted_eye(arrangement);
    return {{eye, bearing_for(first.head() - eye, mark)}, half};
  }
  const float depth = first.frame_for(arrangement.size()) * std::exp(dials[Layout::width]) / (2 * half);
  if (layout.second == 0 || layout.heading) {
    const float yaw = layout.heading.value_or(first.yaw + to_radians(first.terms.profile.value_or(0) + 180));
    return {stance_on(first.head(), mark, depth, {yaw, dials[Layout::pitch]}), half};
  }
  const Toric toric{first.head(), arrangement.actors[layout.second].head(), mark,
                    vec2(dials[Layout::second_x] * arrangement.aspect * half, 0), layout.second_nearer};
  return {toric.at_pitch(depth, dials[Layout::pitch]), half};
}

}  // namespace auteur
