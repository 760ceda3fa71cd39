#include "search/potential_field.hpp"

namespace auteur {
namespace {

struct Forces {
  vec3 eye{}, look{};
};

// +1 if only the first of two points of the outline is hidden, and -1 if only the second.
float lopsided(const Appearance& appearance, int first, int second) {
  return static_cast<float>(((appearance.hidden >> first) & 1) - ((appearance.hidden >> second) & 1));
}

float sign_of(bool positive) { return positive ? 1 : -1; }

// Equation 3.7's t, from the subject. An angle that is left free stays as it is.
vec3 wanted_direction(const Vantage& want, const vec3& direction, const vec3& present) {
  const float rise = want.elevation ? direction.y : present.y;
  const vec3 level = unit_or(level_part(want.bearing ? direction : present), level_part(direction));
  return level * std::sqrt(std::max(1 - rise * rise, 0.F)) + up * rise;
}

Forces forces_of(const Problem& problem, int index, const Particle& particle, const vec3& forward) {
  constexpr int top = 1, bottom = 2, left = 3, right = 4;  // Points of an Outline.
  const Problem::Term& term = problem.terms()[index];
  const Appearance& appearance = particle.evaluation.marks[term.mark];
  const float miss = 1 - particle.evaluation.scores[index];
  const vec3 eye = particle.viewpoint.eye;
  const vec3 sight = problem.mark(term.mark).box.centre() - eye;
  const vec3 across = unit_or(cross(forward, up), vec3(1, 0, 0));
  const auto* want = &term.goal->want;

  if (const auto* vantage = std::get_if<Vantage>(want))
    return {.eye = miss * (sight + wanted_direction(*vantage, term.direction, unit_or(-sight, up)) * length(sight))};
  if (const auto* size = std::get_if<Size>(want)) return {.eye = sign_of(appearance.size < size->share) * miss * sight};
  if (const auto* visibility = std::get_if<Visibility>(want)) {
    const auto wanted = static_cast<float>(visibility->share);
    const vec3 aside = up * lopsided(appearance, bottom, top) + across * lopsided(appearance, left, right);
    return {.eye = sign_of(appearance.seen < wanted) * miss * length(sight) * aside,
            .look = (wanted - appearance.in_frame) * (sight - forward * dot(sight, forward))};
  }
  if (const auto* place = std::get_if<ScreenPosition>(want)) {
    const float rightward = place->x ? sign_of(*place->x < appearance.screen.x) : 0;
    const float upward = place->y ? sign_of(*place->y < appearance.screen.y) : 0;
    return {.look = miss * (across * rightward + up * upward)};
  }
  return {.eye = miss * (problem.region(term).centre() - eye)};
}

}  // namespace

Viewpoint descend(const Problem& problem, const Particle& particle, float first_step) {
  constexpr float nearest_look = 0.1F;  // m
  const auto& [eye, aim] = particle.viewpoint;
  const vec3 forward = direction_at(aim.x, aim.y);
  Forces total;
  float range = 0;
  for (int t = 0; t < problem.terms().size(); ++t) {
    const Problem::Term& term = problem.terms()[t];
    const Forces forces = forces_of(problem, t, particle, forward);
    total.eye += term.weight * forces.eye;
    total.look += term.weight * forces.look;
    range += term.weight * distance(eye, problem.mark(term.mark).box.centre());
  }
  const float step = first_step * std::tanh(5 * (1 - particle.evaluation.fitness));  // Equation 3.13.
  const vec3 moved = problem.bounds().nearest(eye + total.eye * step);
  const vec3 sight = eye + forward * std::max(range, nearest_look) + total.look * step - moved;
  return {moved, {yaw_of(sight), elevation_of(sight)}};
}

}  // namespace auteur
