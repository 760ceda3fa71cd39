#include "search/scout.hpp"

#include "grammar/placement.hpp"
#include "search/candidates.hpp"

namespace auteur {
namespace {

// A search goes on for longer while its best view is poor, if the subjects stand.
constexpr int most_tries = 64, most_tries_for_a_poor_view = 700;
constexpr float good_view = 0.9F;
constexpr float refining_a_good_view = 0.7F;
// The chance that a new place suits the goals, rather than being anywhere round the subjects.
constexpr float likely_chance = 0.4F, likely_chance_alone = 0.7F;
constexpr float lowest_eye = 0.3F;  // m above the lowest subject's feet.
// A shot that asks for a size goes no further than this many times its range, whatever it might see from there.
constexpr float farthest_share = 1.4F;
constexpr int queries_for_both_sides = 40;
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

// A search is spread over updates, so it can afford to look at both sides of a subject on fewer queries than a plan.
PathSampling sampling_for(const Probe& probe, const Objective& objective, bool avoid_obstacles) {
  if (probe.left() < queries_for_both_sides) return PathSampling::within(probe.left() / 2, avoid_obstacles);
  return {subjects_stand(objective.cast()) ? forecast_steps / 2 : 2, true, true, avoid_obstacles};
}

}  // namespace

bool subjects_stand(const Cast& cast) {
  return std::none_of(cast.forecasts.begin(), cast.forecasts.begin() + cast.count,
                      [](const ActorForecast& forecast) { return forecast.present && forecast.travels; });
}

// One update's share of the search. It judges places by the camera's own objective.
class Scout::Round final : public Judge {
 public:
  Round(Scout& scout, Probe& probe, const Objective& objective, bool avoid_obstacles)
      : scout_(scout),
        probe_(probe),
        objective_(objective),
        cast_(objective.cast()),
        sampling_(sampling_for(probe, objective, avoid_obstacles)),
        pivot_(cast_.forecasts[0].chest(0)) {}

  // Judges the end of an arm again, since the subjects and the level may have moved.
  void rejudge(const vec3& arm) {
    scout_.verdict_ = {};
    if (const auto eye = reach(pivot_ + arm, 0)) attempt({*eye});
  }

  // Tries the closed form and its fixed turns first, and then searches globally.
  void try_next() {
    if (!wanted_) wanted_ = place(objective_, std::nullopt)[0] - pivot_;
    const int tried = scout_.tried_++;
    if (tried >= swept_candidates) {
      const float refining = shows_all() ? refining_a_good_view : GlobalSearch::usual_refining;
      return scout_.search_.step(*this, scout_.random_, scout_.found() ? refining : 0);
    }
    const vec3 arm = tried == 0 ? polish(objective_, *wanted_, scout_.random_) : swept_arm(tried, *wanted_);
    screen_and_attempt(*this, {pivot_ + arm});
  }

  [[nodiscard]] bool is_over() const {
    const Verdict& verdict = scout_.verdict_;
    if (scout_.tried_ == 1 && verdict.hindrance == 0 && verdict.cost < 10 * met) return true;
    const bool goes_on = scout_.found() && !shows_all() && subjects_stand(cast_);
    return scout_.tried_ >= (goes_on ? most_tries_for_a_poor_view : most_tries);
  }

  // A place that the probe cannot judge to the end would be lost, however good it is.
  [[nodiscard]] bool can_pay() const {
    constexpr int least_queries = 4, for_each_subject = 4;
    const bool is_thorough = sampling_.both_sides && scout_.found();
    return probe_.left() >= least_queries + (is_thorough ? for_each_subject * std::min(cast_.count, 4) : 0);
  }

  [[nodiscard]] Guess leader() const override { return {pivot_ + scout_.arm_}; }
  [[nodiscard]] vec3 centre(int subject) const override { return cast_.forecasts[subject].chest(0); }

  // The lead has a ray of its own in `reach`, which shortens the arm to the first surface.
  [[nodiscard]] bool wants_full_view(int subject) const override {
    const Objective::Sight& sight = objective_.sights[subject];
    return sight.weight > 0 && sight.share >= 1 && (subject > 0 || cast_.count > 1);
  }

  Guess draw(Random& random) override {
    const int picked = random.below(cast_.count);
    const int subject = wants_full_view(picked) ? picked : 0;
    const bool likely = random.uniform() < (cast_.count == 1 ? likely_chance_alone : likely_chance);
    const vec3 eye = likely ? pivot_ + likely_arm(*wanted_, random) : within_range(anywhere_near(random));
    return {objective_.is_confined() ? objective_.nearest_allowed(eye) : eye, subject};
  }

  float clear_share(int subject, const vec3& eye) override {
    const vec3 arm = eye - centre(subject);
    const float range = length(arm);
    const auto contact =
        range > 1e-4F ? probe_.raycast(centre(subject), arm / range, range, blocks_view) : std::nullopt;
    return contact ? contact->distance / range : 1;
  }

  // A ray to where a companion is now says little of one who travels, so then every place is judged in full.
  Prospect prospect(const Guess& guess) override {
    const std::optional<vec3> eye = reach(within_range(guess.eye), standoff);
    if (!eye) return {};
    Prospect prospect{*eye, scout_.verdict_.cost - path_.price};
    const int seen = *eye == guess.eye && !guess.refines ? guess.subject : 0;
    for (int i = 1; i < cast_.count && subjects_stand(cast_); ++i) {
      if (i != seen && wants_full_view(i))
        prospect.stakes.push({i, objective_.sights[i].weight * (1 - squared(1 - path_.in_frame[i]))});
    }
    return prospect;
  }

  bool attempt(const Guess& guess) override {
    if (sampling_.avoids_obstacles && probe_.overlaps(guess.eye, least_room)) return false;
    const Verdict verdict = appraise(probe_, objective_, path_, sampling_, scout_.verdict_.cost);
    if (verdict.cost >= scout_.verdict_.cost) return false;
    scout_.verdict_ = verdict;
    scout_.arm_ = path_.eye[0] - pivot_;
    return true;
  }

 private:
  [[nodiscard]] bool shows_all() const { return scout_.found() && scout_.verdict_.least_seen >= good_view; }

  [[nodiscard]] vec3 within_range(const vec3& eye) const {
    const bool is_sized = std::ranges::any_of(objective_.sizes, [](const auto& term) { return term.weight > 0; });
    const float farthest = farthest_share * length(*wanted_);
    const bool is_polished = scout_.tried_ == 1;  // That place is a compromise between the goals themselves.
    return is_sized && !is_polished && distance(eye, pivot_) > farthest ? pivot_ + limit_length(eye - pivot_, farthest)
                                                                        : eye;
  }

  // Prices a place, and brings it in to where a clear ray from the lead ends. Returns nothing if its price cannot win.
  std::optional<vec3> reach(const vec3& place, float gap) {
    path_ = path_of(objective_, place - pivot_);
    if (path_.price >= scout_.verdict_.cost) return std::nullopt;
    if (!sampling_.avoids_obstacles) return place;
    // Under the floor hides everything.
    if (scout_.anywhere_) return place.y < cast_.forecasts[0].feet[0].y ? std::nullopt : std::optional(place);
    const vec3 eye = probe_.boom(pivot_, place - pivot_, gap);
    if (eye == pivot_ + (place - pivot_)) return place;
    path_ = path_of(objective_, eye - pivot_);
    return path_.price < scout_.verdict_.cost ? std::optional(eye) : std::nullopt;
  }

  // A place in the box that holds the subjects, widened on every side by the wanted range. A wide lens wants to be
  // close, so the box is widened by at least its own width.
  vec3 anywhere_near(Random& random) const {
    vec3 low = cast_.forecasts[0].feet[0];
    vec3 high = low;
    for (int i = 0; i < cast_.count; ++i) {
      const ActorForecast& forecast = cast_.forecasts[i];
      if (!forecast.present) continue;
      low = glm::min(low, forecast.feet[0]);
      high = glm::max(high, forecast.feet[0] + up * forecast.full_height);
    }
    const float range = std::max(length(*wanted_), length(level_part(high - low)));
    low += vec3(-range, lowest_eye, -range);
    high += vec3(range, std::max(wanted_->y, 0.F), range);
    return between(low, high, 0.5F) + random.in_cube() * (high - low) / 2.F;
  }

  Scout& scout_;
  Probe& probe_;
  const Objective& objective_;
  const Cast& cast_;
  PathSampling sampling_;
  vec3 pivot_;
  std::optional<vec3> wanted_;  // The arm that the goals want in the open.
  Path path_;                   // The path that `reach` last priced.
};

void Scout::restart(const Random& random, bool anywhere) {
  *this = {};
  random_ = random;
  anywhere_ = anywhere;
}

void Scout::search(Probe& probe, const Objective& objective, bool avoid_obstacles, bool kept) {
  Round round(*this, probe, objective, avoid_obstacles);
  if (found()) {
    round.rejudge(arm_);
    // A director has checked its cut against this very place, so the risk of losing sight soon is no reason to move.
    const vec3 chest = objective.cast().forecasts[0].chest(0);
    if (kept && found() && (verdict_.lead_seen >= worth_keeping || !probe.blocked(chest + arm_, chest, blocks_view)))
      return;
  }
  if (kept) tried_ = 0;
  finished_ = false;
  for (int looks = 0; looks < most_looks && round.can_pay() && !finished_; ++looks) {
    round.try_next();
    finished_ = round.is_over();
  }
}

float Scout::gain_over(Probe& probe, const Objective& objective, bool avoid_obstacles, const vec3& arm) const {
  const PathSampling sampling = sampling_for(probe, objective, avoid_obstacles);
  const auto cost_of = [&](const vec3& of) {
    return appraise(probe, objective, path_of(objective, of), sampling, no_bound).cost;
  };
  // The best place comes last, since a probe that runs out makes a place look worse.
  const float other = cost_of(arm);
  return other - cost_of(arm_);
}

}  // namespace auteur
