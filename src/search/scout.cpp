#include "search/scout.hpp"

#include "grammar/placement.hpp"
#include "search/candidates.hpp"

namespace auteur {
namespace {

constexpr int most_tries = 64;
constexpr int most_looks = 400;  // Proposals that are priced in one call, most of which cost no query.
constexpr int polish_steps = 96;
constexpr float met = 1e-4F;         // A cost that leaves nothing to look for.
constexpr float least_room = 0.16F;  // m
constexpr float standoff = clearance + 0.05F;
constexpr float worth_keeping = 0.6F;

Path path_of(const Objective& objective, const vec3& arm) {
  Path path;
  for (int step = 0; step <= forecast_steps; ++step) path.eye[step] = objective.cast().forecasts[0].chest(step) + arm;
  price(objective, path);
  return path;
}

// Descends on what costs no query, for goals that the closed form does not meet together.
vec3 polish(const Objective& objective, vec3 arm, Random& random) {
  float cost = path_of(objective, arm).price;
  float stride = 0.5F;
  for (int i = 0; i < polish_steps && cost > met; ++i) {
    const vec3 tried = arm + random.in_cube() * (stride * length(arm));
    const float tried_cost = path_of(objective, tried).price;
    stride = std::min(stride * (tried_cost < cost ? 1.5F : 0.93F), 1.F);
    if (tried_cost < cost) arm = tried, cost = tried_cost;
  }
  return arm;
}

}  // namespace

void Scout::restart(const Random& random, bool anywhere) {
  *this = {};
  random_ = random;
  anywhere_ = anywhere;
}

vec3 Scout::propose(const Objective& objective, const vec3& wanted) {
  if (tried_ == 0) return polish(objective, wanted, random_);
  return candidate_arm(tried_, wanted, found() ? std::optional(arm_) : std::nullopt, random_);
}

void Scout::try_arm(Probe& probe, const Objective& objective, const PathSampling& sampling, const vec3& arm,
                    bool exact) {
  const vec3 pivot = objective.cast().forecasts[0].chest(0);
  Path path = path_of(objective, arm);
  if (path.price >= verdict_.cost) return;
  if (sampling.avoids_obstacles) {
    const vec3 eye = anywhere_ ? pivot + arm : probe.boom(pivot, arm, exact ? 0 : standoff);
    if (anywhere_ && eye.y < objective.cast().forecasts[0].feet[0].y) return;  // Under the floor hides everything.
    if (eye != pivot + arm) path = path_of(objective, eye - pivot);
    if (path.price >= verdict_.cost || probe.overlaps(eye, least_room)) return;
  }
  const Verdict verdict = appraise(probe, objective, path, sampling, verdict_.cost);
  if (verdict.cost < verdict_.cost) {
    verdict_ = verdict;
    arm_ = path.eye[0] - pivot;
  }
}

void Scout::search(Probe& probe, const Objective& objective, bool avoid_obstacles, bool kept) {
  constexpr int least_queries = 4;
  const PathSampling sampling = PathSampling::within(probe.left() / 2, avoid_obstacles);
  if (found()) {  // The subjects have moved on since it was appraised.
    verdict_ = {};
    try_arm(probe, objective, sampling, arm_, true);
    // A director has checked its cut against this very place, so the risk of losing sight soon is no reason to move.
    const vec3 chest = objective.cast().forecasts[0].chest(0);
    if (kept && found() && (verdict_.lead_seen >= worth_keeping || !probe.blocked(chest + arm_, chest, blocks_view)))
      return;
  }
  if (kept) tried_ = 0;
  finished_ = false;
  const vec3 wanted = place(objective, std::nullopt)[0] - objective.cast().forecasts[0].chest(0);
  for (int looks = 0; looks < most_looks && probe.left() >= least_queries && !finished_; ++looks) {
    try_arm(probe, objective, sampling, propose(objective, wanted), false);
    const bool unhindered = tried_ == 0 && found() && verdict_.hindrance == 0 && verdict_.cost < 10 * met;
    finished_ = ++tried_ >= most_tries || unhindered;
  }
}

}  // namespace auteur
