#include "framing/confines.hpp"

#include <span>

namespace auteur {

void convert(Shot& shot, const Bridge& bridge) {
  if (shot.steer) shot.steer = bridge.inner(*shot.steer);
  if (shot.confines) shot.confines = bridge.inner(*shot.confines);
  for (Goal& goal : std::span(shot.goals).first(shot.goal_count)) {
    if (auto* region = std::get_if<Region>(&goal.want)) region->box = bridge.inner(region->box);
  }
}

void confine(Shot& shot) {
  constexpr double weight_over_the_rest = 1.5;
  if (shot.steer) {
    shot.steer->position = to_plain(nearest_in(*shot.confines, to_glm(shot.steer->position)));
    return;
  }
  double total = 0;
  for (const Goal& goal : std::span(shot.goals).first(shot.goal_count)) total += goal.weight;
  shot.add(Goal{Region{*shot.confines}, 0, total > 0 ? weight_over_the_rest * total : 1});
}

}  // namespace auteur
