#include "search/global_search.hpp"

#include "search/candidates.hpp"

namespace auteur {
namespace {

constexpr float radial_chance = 0.2F;  // That a move is toward or away from the subject.
constexpr float fine_chance = 0.4F, fine_scale = 0.2F;
constexpr float rounding = 1e-5F;  // Added to each loss, so that a place that can at most tie is rejected.

// A ray is cast only while its answer can still decide the matter.
bool has_hope(Judge& judge, const Judge::Prospect& prospect) {
  float untested = 0;
  for (const Judge::Stake& stake : prospect.stakes) untested += stake.loss + rounding;
  float slack = prospect.slack;
  for (const Judge::Stake& stake : prospect.stakes) {
    if (slack <= 0 || untested < slack) break;
    untested -= stake.loss + rounding;
    if (judge.clear_share(stake.subject, prospect.eye) < 1) slack -= stake.loss + rounding;
  }
  return slack > 0;
}

// A place that is hidden from its subject is drawn in along the ray. The far end is likelier, as it has more room round
// it.
void explore(Judge& judge, Random& random) {
  Guess guess = judge.draw(random);
  const float clear = judge.wants_full_view(guess.subject) ? judge.clear_share(guess.subject, guess.eye) : 1;
  if (clear < 1) guess.eye = between(judge.centre(guess.subject), guess.eye, clear * std::sqrt(random.uniform()));
  screen_and_attempt(judge, guess);
}

}  // namespace

bool screen_and_attempt(Judge& judge, Guess guess) {
  const Judge::Prospect prospect = judge.prospect(guess);
  guess.eye = prospect.eye;
  return has_hope(judge, prospect) && judge.attempt(guess);
}

void GlobalSearch::step(Judge& judge, Random& random, float refining) {
  if (refining > 0 && (is_striding() || random.uniform() < refining)) return refine(judge, random);
  explore(judge, random);
}

// A move that gains is made again, twice as far.
void GlobalSearch::refine(Judge& judge, Random& random) {
  const Guess best = judge.leader();
  const vec3 arm = best.eye - judge.centre(best.subject);
  const float scale = random.uniform() < fine_chance ? fine_scale : 1;
  if (is_striding()) {
    stride_ *= 2;
  } else if (random.uniform() < radial_chance) {
    stride_ = arm * nudge(2 * scale, random).x;
  } else {
    stride_ = nudge(length(arm) * scale, random);
  }
  if (!screen_and_attempt(judge, {best.eye + stride_, best.subject, true})) stride_ = {};
}

}  // namespace auteur
