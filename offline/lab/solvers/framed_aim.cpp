#include "lab/solvers/framed_aim.hpp"

namespace auteur {
namespace {

// The yaws and pitches that a mark covers, with the yaws measured from a reference.
struct Span {
  Bearing low{}, high{};
};

Span span_of(const Problem::Mark& mark, const vec3& eye, float reference) {
  const vec3 sight = mark.box.centre() - eye;
  const vec3 half = mark.box.size() / 2.F;
  const float level = length(level_part(sight));
  const float yaw = wrap_angle(yaw_of(sight) - reference);
  const float aside = angle_of(length(level_part(half)), level);
  return {{yaw - aside, angle_of(sight.y - half.y, level)}, {yaw + aside, angle_of(sight.y + half.y, level)}};
}

Bearing centred_aim(const Problem& problem, const vec3& eye, int favoured) {
  const float reference = yaw_of(problem.mark(favoured).box.centre() - eye);
  const float widest = 2 * angle_of(problem.half().x, 1.F);
  Span all = span_of(problem.mark(favoured), eye, reference);
  for (int i = 0; i <= Problem::group; ++i) {
    if (i == favoured || !problem.mark(i).framed) continue;
    const Span span = span_of(problem.mark(i), eye, reference);
    const Span joined{glm::min(all.low, span.low), glm::max(all.high, span.high)};
    // One that only just fails to fit is still worth having at the edge.
    if (joined.high.x - joined.low.x < widest + (span.high.x - span.low.x)) all = joined;
  }
  return Bearing(reference, 0) + (all.low + all.high) / 2.F;
}

}  // namespace

bool aim_matters(const Problem& problem) {
  const auto framed = [&](const Problem::Term& term) { return problem.mark(term.mark).framed; };
  return problem.fitness() == Fitness::screen_goals && std::ranges::any_of(problem.terms(), framed);
}

Bearing framed_aim(const Problem& problem, const vec3& eye, int favoured) {
  Bearing aim = centred_aim(problem, eye, favoured);
  for (const Problem::Term& term : problem.terms()) {
    const auto* place = std::get_if<ScreenPosition>(&term.goal->want);
    if (place == nullptr || term.mark != favoured) continue;
    const vec2 screen(place->x.value_or(0), place->y.value_or(0));
    const Bearing exact = bearing_for(problem.mark(favoured).head - eye, screen * problem.half());
    aim = {place->x ? exact.x : aim.x, place->y ? exact.y : aim.y};
  }
  return aim;
}

}  // namespace auteur
