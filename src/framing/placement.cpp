#include "framing/placement.hpp"

namespace auteur {
namespace {

constexpr int group = Shot::max_subjects;
constexpr float natural_share = 0.45F;  // Of the frame's height.
constexpr float natural_rise = 0.17F;
constexpr float region_inset = 0.05F;  // m, so that a camera that overshoots a little is still inside.

template <class Terms, class Counts>
auto weightiest(const Terms& terms, Counts counts) {
  decltype(terms.begin()) best = nullptr;
  for (const auto& term : terms) {
    if (term.weight > 0 && counts(term) && (best == nullptr || term.weight > best->weight)) best = &term;
  }
  return best;
}

}  // namespace

Ahead<vec3> place(const Objective& objective, const std::optional<vec3>& eye) {
  const auto any = [](const auto&) { return true; };
  const auto* size = weightiest(objective.sizes, any);
  const auto* bearing = weightiest(objective.vantages, [](const auto& term) { return term.turn.has_value(); });
  const auto* elevation = weightiest(objective.vantages, [](const auto& term) { return term.rise.has_value(); });
  const auto* region = weightiest(objective.regions, any);
  const Target& target = objective.targets[size ? size->target : bearing ? bearing->target : group];

  const vec3 sight = eye ? *eye - target.centre[0] : vec3(0);
  const float natural_range = target.extent / (2 * objective.half.y * natural_share);
  const float range = size ? size->distance : eye ? std::max(length(sight), 1e-3F) : natural_range;
  const float rise = elevation ? *elevation->rise : eye ? unit_or(sight, vec3(0)).y : natural_rise;
  const float level = std::sqrt(std::max(1 - rise * rise, 0.F));
  const vec3 free_bearing =
      unit_or(level_part(sight), objective.keeps_to_a_side() ? objective.allowed_side(0) : (*target.facing)[0]);

  Ahead<vec3> places;
  for (int step = 0; step <= forecast_steps; ++step) {
    vec3 around = bearing ? turned((*objective.targets[bearing->target].facing)[step], *bearing->turn) : free_bearing;
    if (objective.keeps_to_a_side()) {
      const vec3 side = objective.allowed_side(step);
      around -= side * (2 * std::min(dot(around, side), 0.F));
    }
    places[step] = target.centre[step] + (around * level + up * rise) * range;
    if (region == nullptr) continue;
    const vec3 inset = glm::min((region->max - region->min) / 2.F, region_inset);
    places[step] = glm::clamp(places[step], region->min + inset, region->max - inset);
  }
  return places;
}

}  // namespace auteur
