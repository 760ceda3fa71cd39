// The camera's global search, judged by the papers' objectives. This file adds what only those need: an aim for each
// place, and a way to carry the best place along with the subjects. Only Problem::evaluate scores anything.
#include "grammar/placement.hpp"
#include "lab/solvers/attachment.hpp"
#include "lab/solvers/framed_aim.hpp"
#include "lab/solvers/solvers.hpp"
#include "search/candidates.hpp"
#include "search/global_search.hpp"

namespace auteur {
namespace {

constexpr float placed_chance = 0.4F;  // That a new place suits the goals, rather than being anywhere in the bounds.
constexpr float trim_chance = 0.075F, untrim_chance = 0.25F;
constexpr float fine_trim_chance = 0.4F, fine_trim = 0.2F;
constexpr float notable_loss = 0.005F;  // Of fitness in one frame, after which other attachments are tried.
constexpr float perfect = 1 - 1e-6F;

struct Candidate {
  vec3 eye{};
  int favoured = 0;  // The mark that stays in frame when not all can.
  Bearing trim{};    // From the closed-form aim.
};

bool asks_full_view(const Problem::Term& term) {
  const auto* visibility = std::get_if<Visibility>(&term.goal->want);
  return visibility != nullptr && visibility->share >= 1;
}

ActorForecast figure_for(const Problem& problem, int mark) {
  if (mark != Problem::group) return problem.cast().forecasts[mark];
  const Bounds& box = problem.mark(mark).box;
  return standing_forecast({.feet = to_plain(level_part(box.centre()) + up * box.min.y),
                            .yaw = to_degrees(yaw_of(problem.mark(mark).facing)),
                            .height = box.size().y,
                            .radius = length(level_part(box.size())) / 2});
}

class Auteur final : public Solver, private Judge {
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
    problem_ = &problem;
    const float fitness = best().fitness;
    if (fitness < 0) {
      drift_.observe(problem);
      const int mark = problem.terms().empty() ? Problem::group : problem.terms()[0].mark;
      score(problem, {centre(mark) + wanted_arm(mark), mark});
    } else if (fitness >= perfect || problem.terms().empty()) {
      problem.forgo();
    } else if (next_untried_ < untried_.size()) {
      carry(problem, untried_[next_untried_++]);
    } else if (!search_.is_striding() && aim_matters(problem) && random_.uniform() < trim_chance) {
      trim(problem);
    } else {
      search_.step(*this, random_);
    }
  }

  // Whether it became the best of this frame.
  bool score(Problem& problem, Candidate candidate) {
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
    if (score(problem, moved)) attachment_ = attachment;
  }

  void trim(Problem& problem) {
    Candidate next = champion_;
    const float scale = random_.uniform() < fine_trim_chance ? fine_trim : 1;
    next.trim = random_.uniform() < untrim_chance ? Bearing(0) : next.trim + Bearing(nudge(scale, random_));
    score(problem, next);
  }

  [[nodiscard]] Guess leader() const override { return {champion_.eye, champion_.favoured}; }
  [[nodiscard]] vec3 centre(int mark) const override { return problem_->mark(mark).box.centre(); }

  [[nodiscard]] bool wants_full_view(int mark) const override {
    return std::ranges::any_of(problem_->terms(),
                               [mark](const Problem::Term& term) { return term.mark == mark && asks_full_view(term); });
  }

  Guess draw(Random& random) override {
    const int mark = problem_->terms()[random.below(problem_->terms().size())].mark;
    if (problem_->fitness() == Fitness::screen_goals && random.uniform() < placed_chance)
      return {problem_->bounds().nearest(centre(mark) + likely_arm(wanted_arm(mark), random)), mark};
    return {problem_->bounds().any(random), mark};
  }

  // With no ray to spare, the way is taken to be clear.
  float clear_share(int mark, const vec3& eye) override {
    const vec3 arm = eye - centre(mark);
    const float range = length(arm);
    return range > 1e-4F && problem_->affords(1) ? problem_->reach(centre(mark), arm / range, range) / range : 1;
  }

  Prospect prospect(const Guess& guess) override {
    Prospect prospect{problem_->bounds().nearest(guess.eye), 1 - best().fitness};
    for (const Problem::Term& term : problem_->terms()) {
      if (asks_full_view(term) && term.mark != guess.subject) prospect.stakes.push({term.mark, term.weight});
    }
    return prospect;
  }

  bool attempt(const Guess& guess) override {
    return score(*problem_, {guess.eye, guess.subject, guess.refines ? champion_.trim : Bearing(0)});
  }

  // The closed-form placement, for the goals on one mark alone.
  vec3 wanted_arm(int mark) {
    const Problem& problem = *problem_;
    shot_.lens = problem.shot().lens;
    shot_.subject_count = cast_.count = 1;
    shot_.goal_count = 0;
    for (const Problem::Term& term : problem.terms()) {
      if (term.mark == mark && shot_.goal_count < Shot::max_goals)
        shot_.goals[shot_.goal_count++] = {term.goal->want, 0, term.weight};
    }
    cast_.forecasts[0] = figure_for(problem, mark);
    objective_.set(shot_, cast_, problem.origin());
    return place(objective_, std::nullopt)[0] - centre(mark);
  }

  Candidate champion_, left_behind_;  // The best of this frame, and of the one before.
  Problem* problem_ = nullptr;        // Valid during a step.
  GlobalSearch search_;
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
