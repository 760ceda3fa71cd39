#include "camera/free/rescue.hpp"

#include "grammar/placement.hpp"
#include "picture/visibility.hpp"
#include "search/candidates.hpp"

namespace auteur {
namespace {

constexpr double longest_detour = 1.4;  // s for which a blend may go round a wall with its subject out of sight.
constexpr double recovery = 4;          // s of loss that a second in view makes up for, so that a glimpse is no rescue.
constexpr double search_pause = 0.05;   // s between the parts of a search, in which the planner has the queries.
// The first searches want a view that will last, and the next the scout's best. The rest take any view.
constexpr int searches_for_lasting = 1, searches_by_scout = 2;
constexpr int searches_minding_actors = 3;
constexpr int searches_with_room = 5;  // After so many, the camera may also stand against its subject.
constexpr int most_booms = 24;         // In one search.
constexpr float wall_gap = 0.25F;      // m

// Whether enough of the subject that the shot is of can be seen from `eye`, by as many rays as can be paid for.
bool regains(Probe& probe, const Objective& objective, const Motion& motion, const vec3& eye,
             bool minds_actors = true) {
  const int subject = objective.first_shown().value_or(0);
  const Outline outline(objective.cast().forecasts[subject], 0, eye);
  const int points = std::min(probe.left(), Outline::points);
  const double needed = motion.cut_below * objective.sights[subject].share * points;
  int clear = 0;
  for (int i = 0; i < points && clear <= needed; ++i) {
    const vec3 point = outline.point(i);
    if (minds_actors ? in_sight(probe, objective.cast(), subject, 0, eye, point)
                     : !probe.blocked(eye, point, blocks_view))
      ++clear;
  }
  return clear > 0 && (clear > needed || clear == points);
}

}  // namespace

double Rescue::count(bool lost, bool detours, double elapsed) {
  if (!lost) {
    lost_for_ = std::max(lost_for_ - recovery * elapsed, 0.0);
    allowed_ = pause_ = 0;
    searches_ = booms_ = 0;
    return 0;
  }
  allowed_ -= elapsed;
  pause_ -= elapsed;
  if (allowed_ <= 0) lost_for_ += elapsed;
  return pause_ > 0 || (detours && lost_for_ < longest_detour) ? 0 : lost_for_;
}

std::optional<vec3> Rescue::search(Probe& probe, const Objective& objective, const Motion& motion, const vec3& eye,
                                   const Random& random) {
  if (searches_++ == 0) scout_.restart(random);
  pause_ = search_pause;
  allowed_ = 0;
  if (searches_ <= searches_by_scout) return scouted(probe, objective, motion);
  // A subject whom another actor hides from everywhere is still worth a cut, if that leaves a wall behind.
  const bool walled_off = searches_ > searches_minding_actors && probe.left() > 2 &&
                          probe.blocked(eye, objective.cast().forecasts[0].chest(0), blocks_view);
  return any_in_sight(probe, objective, motion, !walled_off);
}

std::optional<vec3> Rescue::scouted(Probe& probe, const Objective& objective, const Motion& motion) {
  {
    const Probe::Reserve for_view(probe, std::clamp(probe.left() / 8, 1, Outline::points));
    scout_.search(probe, objective, motion.avoid_obstacles);
  }
  const Verdict& verdict = scout_.verdict();
  const bool lasts = (objective.first_shown() == 0 ? verdict.lead_seen : verdict.least_seen) > motion.cut_below;
  if (!scout_.found() || (!lasts && searches_ <= searches_for_lasting)) return std::nullopt;
  const vec3 eye = objective.cast().forecasts[0].chest(0) + scout_.arm();
  return regains(probe, objective, motion, eye) ? std::optional(eye) : std::nullopt;
}

std::optional<vec3> Rescue::any_in_sight(Probe& probe, const Objective& objective, const Motion& motion,
                                         bool minds_actors) {
  const ActorForecast& lead = objective.cast().forecasts[0];
  const vec3 pivot = lead.chest(0);
  const vec3 wanted = place(objective, std::nullopt)[0] - pivot;
  const auto next_arm = [&] { return swept_arm(booms_++ % swept_candidates, wanted); };
  // The guard lands a cut only on a clear ray from the lead, which is the best proof that such a budget can give.
  if (probe.left() < 2) return pivot + next_arm();
  const float nearest = searches_ <= searches_with_room ? std::min(lead.full_height, length(wanted)) / 2 : 0;
  for (int i = 0; i < most_booms && probe.left() >= 2; ++i) {
    const vec3 arm = next_arm();
    const vec3 eye = motion.avoid_obstacles ? probe.boom(pivot, arm, wall_gap) : pivot + arm;
    if (distance(eye, pivot) >= nearest && regains(probe, objective, motion, eye, minds_actors)) return eye;
  }
  return std::nullopt;
}

}  // namespace auteur
