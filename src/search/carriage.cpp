#include "search/carriage.hpp"

namespace auteur {

Carriages carriages_for(const Problem& problem) {
  Carriages all;
  all.push({});
  for (const Problem::Term& term : problem.terms()) {
    const Carriage carriage{term.mark, std::holds_alternative<Vantage>(term.goal->want)};
    if (std::ranges::count(all, carriage) == 0) all.push(carriage);
  }
  return all;
}

void Drift::observe(const Problem& problem) {
  before_ = now_;
  for (int i = 0; i <= Problem::group; ++i) now_[i] = {problem.mark(i).box.centre(), problem.mark(i).facing};
}

vec3 Drift::carried(const vec3& place, const Carriage& carriage) const {
  if (carriage.mark < 0) return place;
  const Stance& from = before_[carriage.mark];
  const Stance& to = now_[carriage.mark];
  const vec3 arm = place - from.centre;
  return to.centre + (carriage.turns ? turned(arm, direction_at(yaw_of(to.facing) - yaw_of(from.facing))) : arm);
}

}  // namespace auteur
