// Our own solver. It searches places and aims in closed form, carries its best along with the subjects, and draws
// new places from the shot's placement and from rays that leave the subjects. Only Problem::evaluate scores anything.
#include "grammar/placement.hpp"
#include "lab/solvers/attachment.hpp"
#include "lab/solvers/framed_aim.hpp"
#include "lab/solvers/solvers.hpp"
#include "search/candidates.hpp"

namespace auteur {
namespace {

constexpr float refine_chance = 0.3F;  // That a step moves the best place, rather than looks for a new one.
constexpr float placed_chance = 0.4F;  // That a new place is one of the Scout's, rather than anywhere in the bounds.
constexpr float trim_chance = 0.25F, untrim_chance = 0.25F, radial_chance = 0.2F;
constexpr float fine_chance = 0.4F, fine_scale = 0.2F;
constexpr float notable_loss = 0.005F;  // Of fitness in one frame, after which other attachments are tried.
constexpr float perfect = 1 - 1e-6F;

struct Candidate {
  vec3 eye{};
  int favoured = 0;  // The mark that stays in frame when not all can.
  Bearing trim{};    // From the closed-form aim.
};

bool wants_full_view(const Problem::Term& term) {
  const auto* visibility = std::get_if<Visibility>(&term.goal->want);
  return visibility != nullptr && visibility->share >= 1;
}

vec3 centre_of(const Problem& problem, int mark) { return problem.mark(mark).box.centre(); }

// The share of the way from a mark to `eye` that is clear. It costs a ray, or is 1 if there is none to spare.
float clear_share(Problem& problem, int mark, const vec3& eye) {
  const vec3 arm = eye - centre_of(problem, mark);
  const float range = length(arm);
  return range > 1e-4F && problem.affords(1) ? problem.reach(centre_of(problem, mark), arm / range, range) / range : 1;
}

// Early rejection: whether single rays to the other subjects leave the candidate a hope of beating `to_beat`.
// A subject whose centre is hidden is taken to be lost.
bool has_hope(Problem& problem, const Candidate& candidate, float to_beat) {
  const auto at_stake = [&](const Problem::Term& term) {
    return wants_full_view(term) && term.mark != candidate.favoured ? term.weight : 0;
  };
  float untested = 0;
  for (const Problem::Term& term : problem.terms()) untested += at_stake(term);
  float hope = 1;
  for (const Problem::Term& term : problem.terms()) {
    if (hope <= to_beat || hope - untested > to_beat) break;
    untested -= at_stake(term);
    if (at_stake(term) > 0 && clear_share(problem, term.mark, candidate.eye) < 1) hope -= at_stake(term);
  }
  return hope > to_beat;
}

ActorForecast figure_for(const Problem& problem, int mark) {
  if (mark != Problem::group) return problem.cast().forecasts[mark];
  const Bounds& box = problem.mark(mark).box;
  return standing_forecast({.feet = to_plain(level_part(box.centre()) + up * box.min.y),
                            .yaw = to_degrees(yaw_of(problem.mark(mark).facing)),
                            .height = box.size().y,
                            .radius = length(level_part(box.size())) / 2});
}

class Auteur final : public Solver {
 public:
  using Solver::Solver;

 private:
  void resume(Problem& problem, const Solution& before) override {
    drift_.observe(problem);
    left_behind_ = champion_;
    untried_.clear();
    next_untried_ = 0;
    carry(problem, attachment_);
    if (best().fitness > before.fitness - notable_loss) return;
    for (const Attachment& attachment : attachments_for(problem)) {
      if (attachment != attachment_) untried_.push(attachment);
    }
  }

  void step(Problem& problem) override {
    if (best().fitness < 0) {
      drift_.observe(problem);
      const int mark = problem.terms().empty() ? Problem::group : problem.terms()[0].mark;
      attempt(problem, {centre_of(problem, mark) + wanted_arm(problem, mark), mark});
    } else if (best().fitness >= perfect || problem.terms().empty()) {
      problem.forgo();
    } else if (next_untried_ < untried_.size()) {
      carry(problem, untried_[next_untried_++]);
    } else if (stride_ != vec3(0) || random_.uniform() < refine_chance) {
      refine(problem);
    } else {
      explore(problem);
    }
  }

  // Whether it became the best of this frame.
  bool attempt(Problem& problem, Candidate candidate) {
    const float to_beat = best().fitness;
    candidate.eye = problem.bounds().nearest(candidate.eye);
    const Bearing aim = framed_aim(problem, candidate.eye, candidate.favoured) + candidate.trim;
    if (evaluate(problem, {candidate.eye, aim}, to_beat).fitness <= to_beat) return false;
    champion_ = candidate;
    return true;
  }

  void carry(Problem& problem, const Attachment& attachment) {
    Candidate moved = left_behind_;
    moved.eye = drift_.carried(moved.eye, attachment);
    if (attempt(problem, moved)) attachment_ = attachment;
  }

  // A move that gains is made again, twice as far.
  void refine(Problem& problem) {
    Candidate next = champion_;
    const vec3 arm = next.eye - centre_of(problem, next.favoured);
    const float scale = random_.uniform() < fine_chance ? fine_scale : 1;
    if (stride_ != vec3(0)) {
      stride_ *= 2;
    } else if (aim_matters(problem) && random_.uniform() < trim_chance) {
      next.trim = random_.uniform() < untrim_chance ? Bearing(0) : next.trim + Bearing(nudge(scale, random_));
    } else if (random_.uniform() < radial_chance) {
      stride_ = arm * nudge(2 * scale, random_).x;
    } else {
      stride_ = nudge(length(arm) * scale, random_);
    }
    next.eye += stride_;
    if (!attempt(problem, next)) stride_ = {};
  }

  void explore(Problem& problem) {
    const int mark = problem.terms()[random_.below(problem.terms().size())].mark;
    const vec3 pivot = centre_of(problem, mark);
    Candidate next{problem.bounds().any(random_), mark};
    if (problem.fitness() == Fitness::screen_goals && random_.uniform() < placed_chance) {
      const auto tried =
          static_cast<int>(squared(random_.uniform()) * 2 * swept_candidates);  // The nearer, the likelier.
      next.eye =
          problem.bounds().nearest(pivot + candidate_arm(tried, wanted_arm(problem, mark), std::nullopt, random_));
    }
    const auto shows_it = [mark](const Problem::Term& term) { return term.mark == mark && wants_full_view(term); };
    const float clear = std::ranges::any_of(problem.terms(), shows_it) ? clear_share(problem, mark, next.eye) : 1;
    if (clear < 1) next.eye = between(pivot, next.eye, clear * std::sqrt(random_.uniform()));
    if (has_hope(problem, next, best().fitness)) attempt(problem, next);
  }

  // The closed-form placement, for the goals on one mark alone.
  vec3 wanted_arm(const Problem& problem, int mark) {
    shot_.lens = problem.shot().lens;
    shot_.subject_count = cast_.count = 1;
    shot_.goal_count = 0;
    for (const Problem::Term& term : problem.terms()) {
      if (term.mark == mark && shot_.goal_count < Shot::max_goals)
        shot_.goals[shot_.goal_count++] = {term.goal->want, 0, term.weight};
    }
    cast_.forecasts[0] = figure_for(problem, mark);
    objective_.set(shot_, cast_, problem.origin());
    return place(objective_, std::nullopt)[0] - centre_of(problem, mark);
  }

  Candidate champion_, left_behind_;  // The best of this frame, and of the one before.
  vec3 stride_{};
  Drift drift_;
  Attachment attachment_;
  Attachments untried_;
  int next_untried_ = 0;
  Shot shot_;
  Cast cast_;
  Objective objective_;
};

}  // namespace

std::unique_ptr<Solver> make_auteur(const Random& random) { return std::make_unique<Auteur>(random); }

}  // namespace auteur
