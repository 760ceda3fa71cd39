#include "grammar/placement.hpp"

#include "grammar/toric.hpp"

namespace auteur {
namespace {

constexpr float natural_share = 0.45F;  // Of the frame's height.
constexpr float natural_rise = 0.17F;
constexpr float region_inset = 0.05F;  // m, so that a camera that overshoots a little is still inside.
// The cost by which the far end of the toric surface must be better before a running camera goes there.
constexpr float loyalty = 0.002F;
// A range is measured to a body's centre and a mark to its head, so each pass corrects the depth for the last.
constexpr int toric_passes = 3;

template <class Terms, class Counts>
auto weightiest(const Terms& terms, Counts counts) {
  decltype(terms.begin()) best = nullptr;
  for (const auto& term : terms) {
    if (term.weight > 0 && counts(term) && (best == nullptr || term.weight > best->weight)) best = &term;
  }
  return best;
}

// The sphere that the goals describe, and the place on it.
struct Sphere {
  Sphere(const Objective& objective, const std::optional<vec3>& eye)
      : size(weightiest(objective.sizes, [](const auto&) { return true; })),
        bearing(weightiest(objective.vantages, [](const auto& term) { return term.turn.has_value(); })),
        about(size != nullptr      ? size->target
              : bearing != nullptr ? bearing->target
                                   : whole_group),
        target(objective.targets[about]) {
    const auto* elevation = weightiest(objective.vantages, [](const auto& term) { return term.rise.has_value(); });
    const vec3 sight = eye ? *eye - target.centre[0] : vec3(0);
    const float natural_range = target.extent / (2 * objective.half.y * natural_share);
    range = size ? size->distance : eye ? std::max(length(sight), 1e-3F) : natural_range;
    rise = elevation ? *elevation->rise : eye ? unit_or(sight, vec3(0)).y : natural_rise;
    level = std::sqrt(std::max(1 - rise * rise, 0.F));
    free_bearing =
        unit_or(level_part(sight), objective.keeps_to_a_side() ? objective.allowed_side(0) : (*target.facing)[0]);
  }

  [[nodiscard]] vec3 at(int step, const vec3& around) const {
    return target.centre[step] + (around * level + up * rise) * range;
  }

  [[nodiscard]] vec3 around(const Objective& objective, int step) const {
    if (bearing != nullptr) return turned((*bearing->front)[step], *bearing->turn);
    const int other = objective.screen_goals.looked_at();
    if (other == 0 || about != 0) return free_bearing;
    return unit_or(level_part(objective.targets[other].centre[step] - target.centre[step]), free_bearing);
  }

  const Objective::SizeTerm* size;
  const Objective::VantageTerm* bearing;
  int about;
  const Target& target;
  float range = 0, rise = 0, level = 0;
  vec3 free_bearing{};
};

vec3 on_allowed_side(const Objective& objective, int step, const vec3& offset) {
  if (!objective.keeps_to_a_side() || objective.screen_goals.looked_at() != 0) return offset;
  const vec3 side = objective.allowed_side(step);
  return offset - side * (2 * std::min(dot(offset, side), 0.F));
}

struct Pair {
  int first = 0, second = 0;
};

// Of the subjects with a place across the screen: the one whose size counts, and the one farthest from it.
std::optional<Pair> marked_pair(const Objective& objective, int sized) {
  const Cast& cast = objective.cast();
  if (!objective.screen_goals.constrains_position() || objective.screen_goals.looked_at() != 0) return std::nullopt;
  const auto marked = [&](int i) { return i < cast.count && objective.screen_goals.mark(i).weight.x > 0; };
  int first = marked(sized) ? sized : 0;
  while (first < cast.count && !marked(first)) ++first;
  std::optional<Pair> pair;
  float farthest = 0;
  for (int i = 0; i < cast.count; ++i) {
    if (i == first || !marked(i)) continue;
    const float apart = distance(cast.forecasts[i].feet[0], cast.forecasts[first].feet[0]);
    if (apart > farthest) pair = {first, i}, farthest = apart;
  }
  return pair;
}

// Galvane's extension of the surface: near a subject it bulges, and gives up the exact picture to stay outside.
vec3 kept_outside(const vec3& eye, const vec3& head, float least_range) {
  const vec3 away = eye - head;
  return dot(away, away) >= squared(least_range) ? eye : head + unit_or(away, up) * least_range;
}

vec3 on_toric(const Objective& objective, const Sphere& sphere, const Pair& pair, bool second_nearer, int step) {
  const ActorForecast& first = objective.cast().forecasts[pair.first];
  const ActorForecast& second = objective.cast().forecasts[pair.second];
  const ScreenGoals::Mark& first_mark = objective.screen_goals.mark(pair.first);
  const ScreenGoals::Mark& second_mark = objective.screen_goals.mark(pair.second);
  Toric toric{first.feet[step] + first.head, second.feet[step] + second.head, first_mark.screen * objective.half,
              second_mark.screen * objective.half, second_nearer};
  if (first_mark.weight.y == 0) toric.first_mark.y = toric.second_mark.y;
  const bool whole = first_mark.weight.y > 0 && second_mark.weight.y > 0;
  const vec3& centre = sphere.target.centre[step];

  vec3 eye = sphere.at(step, sphere.around(objective, step));
  float depth = 0;
  for (int pass = 0; pass < toric_passes; ++pass) {
    const Bearing aim = bearing_for(toric.first - eye, toric.first_mark);
    const bool corrects = whole && pass > 0;
    depth = corrects ? depth * sphere.range / (distance(eye, centre) + 1e-6F)
                     : distance(toric.first, eye) / length(vec3(toric.first_mark, 1));
    // With no size to keep, the bearing decides how far along the surface to stand.
    const float by_bearing = sphere.size == nullptr && sphere.bearing != nullptr && !whole ? toric.depth_for(aim) : 0;
    if (by_bearing > 0) {
      eye = stance_on(toric.first, toric.first_mark, by_bearing, aim).eye;
      break;
    }
    eye = (whole ? toric.exact(depth, aim.y) : toric.at_pitch(depth, aim.y)).eye;
    if (!whole && pass + 1 < toric_passes) eye = sphere.at(step, unit_or(level_part(eye - centre), vec3(0, 0, 1)));
  }
  eye = kept_outside(eye, toric.second, second.radius + personal_space);
  eye = kept_outside(eye, toric.first, std::min(first.radius + personal_space, sphere.range / 2));
  const vec3& on_line = objective.targets[0].centre[step];
  return on_line + on_allowed_side(objective, step, eye - on_line);
}

// The other goals, such as a profile or the second subject's size, prune the last two places to one.
Ahead<vec3> along_toric(const Objective& objective, const Sphere& sphere, const Pair& pair,
                        const std::optional<vec3>& eye) {
  const vec3 by_first = on_toric(objective, sphere, pair, false, 0);
  const vec3 by_second = on_toric(objective, sphere, pair, true, 0);
  const bool nearer_second = eye && distance(*eye, by_second) < distance(*eye, by_first);
  const float bias = eye ? loyalty : 1e-6F;
  const bool second_nearer =
      objective.cost(by_second, 0) - objective.cost(by_first, 0) < (nearer_second ? bias : -bias);
  Ahead<vec3> places;
  places.fill(second_nearer ? by_second : by_first);
  for (int step = 1; step <= forecast_steps && !objective.cast().still; ++step)
    places[step] = on_toric(objective, sphere, pair, second_nearer, step);
  return places;
}

}  // namespace

Ahead<vec3> place(const Objective& objective, const std::optional<vec3>& eye) {
  const Sphere sphere(objective, eye);
  Ahead<vec3> places;
  if (const auto pair = marked_pair(objective, sphere.about)) {
    places = along_toric(objective, sphere, *pair, eye);
  } else {
    for (int step = 0; step <= forecast_steps; ++step)
      places[step] = sphere.at(step, on_allowed_side(objective, step, sphere.around(objective, step)));
  }
  if (const auto* region = weightiest(objective.regions, [](const auto&) { return true; })) {
    const vec3 inset = glm::min((region->max - region->min) / 2.F, region_inset);
    for (vec3& at : places) at = glm::clamp(at, region->min + inset, region->max - inset);
  }
  if (!objective.is_confined()) return places;
  for (vec3& at : places) {
    const vec3 edge = objective.nearest_allowed(at);
    if (edge != at) at = objective.nearest_allowed(edge + unit_or(edge - at, vec3(0)) * region_inset);
  }
  return places;
}

}  // namespace auteur
