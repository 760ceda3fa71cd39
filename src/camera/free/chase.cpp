#include "camera/free/chase.hpp"

#include "camera/free/rig.hpp"
#include "search/hybrid_ga.hpp"

namespace auteur {
namespace {

constexpr float search_reach = 2.5F;   // Times the wanted range.
constexpr int path_divisor = 4;        // Of the queries, for the roadmap.
constexpr int most_evaluations = 120;  // A tick: the 60 a frame at which the lab compares solvers.

}  // namespace

Chase::Chase(std::uint64_t seed) : solver_(make_hybrid_ga(Random(seed))) {}

std::optional<Viewpoint> Chase::best() const {
  return solver_->best().fitness >= 0 ? std::optional(solver_->best().viewpoint) : std::nullopt;
}

std::optional<vec3> Chase::pursue(Probe& probe, const Shot& shot, const Cast& cast, const vec3& eye, float range,
                                  const Random& random) {
  {
    const Probe::Reserve for_path(probe, shot.motion.avoid_obstacles ? probe.left() / path_divisor : 0);
    const float reach = search_reach * range;
    Problem problem(shot, cast, probe, {vec3(-reach, 0, -reach), vec3(reach)}, most_evaluations);
    solver_->track(problem);
  }
  const std::optional<Viewpoint> target = best();
  if (!target) return vec3(0);
  vec3 next = target->eye;
  if (shot.motion.avoid_obstacles) {
    Polyline way;
    const Journey::State state = journey_.advance(probe, eye, target->eye, cast.actor(0), random, way);
    if (state == Journey::State::no_path) return std::nullopt;
    next = state == Journey::State::under_way ? way.point(1) : eye;
  }
  return limit_length((next - eye) / float{tick_interval}, workable(shot.motion.max_speed));
}

}  // namespace auteur
