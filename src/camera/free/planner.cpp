#include "camera/free/planner.hpp"

namespace auteur {
namespace {

// A rival must cost this much less than the current course: a share of its cost, and a little more.
constexpr float loyalty = 0.03F;
constexpr float least_gain = 0.0002F;
constexpr float loyalty_at_rest = 0.1F;
// The wanted course may cost this much more than another and still be taken, as it needs no search to keep.
constexpr float wanted_bonus = 0.0012F;
// A cost of the goals at which they count as met.
constexpr float met = 1e-3F;
// A cost of the level above which the search goes on even when nothing moves.
constexpr float poor = 0.1F;

// A cost above which a better place may be far off, even though nothing is in the way of this one.
constexpr float astray = 0.03F;

constexpr int ticks_to_doze = 20;
constexpr int ticks_between_looks = 10;  // While dozing.
constexpr int proposals_a_round = 4;
constexpr int queries_a_round = 8;  // Most proposals are turned down by their price, or from memory.
constexpr int least_queries = 3;

// The share of the way to the next step that one tick covers.
float tick_share(const Rig& rig) { return static_cast<float>(tick_interval) / rig.interval; }

Ahead<vec3> one_tick_on(const Ahead<vec3>& values, float share, bool extrapolate) {
  Ahead<vec3> result = values;
  for (int step = 0; step < forecast_steps; ++step) result[step] = between(values[step], values[step + 1], share);
  if (extrapolate) result.back() += (values.back() - values[forecast_steps - 1]) * share;
  return result;
}

Course course_asked_for(const Rig& rig, const PlanRequest& request) {
  if (request.bound_to_guide) return *request.guide;
  return by_way_of_arc(rig, request.wanted);
}

}  // namespace

// Compares courses by branch and bound: cheapest price first, and each dropped once it cannot win.
class Planner::Contest {
 public:
  Contest(Probe& probe, const Objective& objective, const Rig& rig, const PathSampling& sampling, Rollouts& rollouts)
      : probe_(probe), objective_(objective), rig_(rig), sampling_(sampling), rollouts_(rollouts) {}

  // Appraises the first course. With one subject that needs no price, which is left to `price_opener`.
  void open(const Course& first) {
    rig_.roll(objective_, first, rollouts_[0], opens_unpriced() ? -no_bound : no_bound);
    judge(first, rollouts_[0], 0);
  }

  void price_opener() {
    if (!opens_unpriced() || !(verdict.cost < no_bound)) return;
    price(objective_, rollouts_[0].path, rollouts_[0].path.price);
    verdict.cost = rollouts_[0].path.price + verdict.hindrance;
  }

  // Returns whether it took the lead. It must beat the leader by `margin`; a negative one helps only a course that
  // nothing hinders.
  bool enter(const Course& entrant, float margin) {
    rig_.roll(objective_, entrant, rollouts_[0]);
    return judge(entrant, rollouts_[0], margin);
  }

  bool enter(const Proposals& entrants, float margin) {
    std::array<int, most_proposals> order{};
    int count = 0;
    for (int i = 0; i < entrants.size(); ++i) {
      rig_.roll(objective_, entrants[i], rollouts_[i], verdict.cost - margin);
      if (rollouts_[i].path.price >= verdict.cost - margin) continue;
      int place = count++;
      for (; place > 0 && rollouts_[order[place - 1]].path.price > rollouts_[i].path.price; --place)
        order[place] = order[place - 1];
      order[place] = i;
    }
    bool changed = false;
    for (int i = 0; i < count && probe_.left() >= least_queries; ++i) {
      changed |= judge(entrants[order[i]], rollouts_[order[i]], changed ? 0 : margin);
    }
    return changed;
  }

  Course course{};
  Verdict verdict;
  vec3 acceleration{};
  float unframed = 0;

 private:
  [[nodiscard]] bool opens_unpriced() const { return objective_.cast().count == 1; }

  bool judge(const Course& entrant, const Rollout& rollout, float margin) {
    const Verdict found = appraise(probe_, objective_, rollout.path, sampling_, verdict.cost - margin);
    if (!(found.cost < no_bound) || (found.hindrance > 0 && found.cost >= verdict.cost)) return false;
    course = entrant;
    verdict = found;
    acceleration = rollout.acceleration;
    unframed = rollout.path.unframed;
    return true;
  }

  Probe& probe_;
  const Objective& objective_;
  const Rig& rig_;
  PathSampling sampling_;
  Rollouts& rollouts_;
};

void Planner::begin(const vec3& arm) {
  *this = {};
  course_.fill(arm);
}

void Planner::carry_forward(const Rig& rig, const Course& wanted) {
  course_ = on_wanted_ ? wanted : one_tick_on(course_, tick_share(rig), false);
}

// The current course as it lay in the world, whatever the subject has done since. That was found to be free.
Course Planner::as_before(const Rig& rig, const dvec3& origin) const {
  Course course = one_tick_on(last_pivot_, tick_share(rig), true);
  const vec3 shift(last_origin_ - origin);
  for (int step = 0; step <= forecast_steps; ++step) course[step] += shift + course_[step] - rig.pivot[step];
  return course;
}

void Planner::propose_escapes(Probe& probe, const Cast& cast, const Rig& rig, const Course& wanted) {
  if (!fresh_ && !cast.still) proposals_.push(as_before(rig, probe.origin));
  propose_trail(rig, trail_of(rig, cast.actor(0), probe.origin), length(wanted[0]), proposals_);
  if (probe.left() > 4 * least_queries) proposals_.push(shortened(probe, rig, course_));
  if (probe.left() > 8 * least_queries && !on_wanted_) {
    proposals_.push(shortened(probe, rig, wanted));
    proposals_.push(blend(course_, proposals_[proposals_.size() - 1], 0.4F));
  }
}

void Planner::search(Contest& contest, Probe& probe, const Objective& objective, const Rig& rig,
                     const PlanRequest& request, Random& random) {
  const Course& wanted = request.wanted;
  const Cast& cast = objective.cast();
  const float range = length(wanted[0]);
  const float margin = least_gain + contest.verdict.cost * (cast.still ? loyalty_at_rest : loyalty);
  const int queries = probe.left();
  const auto hindered = [&] {
    return contest.verdict.hindrance + contest.unframed > 0 || contest.verdict.cost > astray;
  };

  Proposals& proposals = proposals_;
  proposals.clear();
  if (request.guide) proposals.push(*request.guide);
  propose_easing(rig, course_, wanted, proposals);
  propose_arcs(rig, wanted, random, proposals);
  if (hindered()) propose_escapes(probe, cast, rig, wanted);
  bool changed = contest.enter(proposals, margin);
  // Where easing toward the wanted course is all that is needed, chance has nothing to add.
  const int rounds = (changed || (wanted_is_best_ && !cast.still)) && !hindered() ? 0 : 1 + queries / queries_a_round;
  for (int round = 0; round < rounds && probe.left() >= least_queries; ++round) {
    proposals.clear();
    for (int i = 0; i < proposals_a_round; ++i) {
      const bool global = i >= proposals_a_round / 2 && hindered();
      proposals.push(global ? swung(contest.course, range, random) : perturbed(contest.course, random));
    }
    changed |= contest.enter(proposals, changed ? 0 : margin);
    if (!hindered()) break;
  }
  if (changed) {
    on_wanted_ = false;
    calm_ = 0;
  }
}

vec3 Planner::plan(Probe& probe, const Objective& objective, const Rig& rig, const PlanRequest& request,
                   Random& random) {
  const Course wanted = course_asked_for(rig, request);
  const bool same_wish = !fresh_ && distance(wanted[0], last_wanted_[0]) < 1e-3F;
  calm_ = objective.cast().still && same_wish ? calm_ + 1 : 0;
  carry_forward(rig, wanted);
  memory_.begin_tick(probe.origin);

  vec3 acceleration(0);
  const bool dozing = content_ && calm_ > ticks_to_doze;
  if (dozing && calm_ % ticks_between_looks != 0) {
    Rollout rollout;
    rig.roll(objective, course_, rollout);
    acceleration = rollout.acceleration;
  } else {
    PathSampling sampling = PathSampling::within(probe.left(), request.avoid_obstacles);
    sampling.memory = &memory_;
    Contest contest(probe, objective, rig, sampling, rollouts_);
    contest.open(course_);
    hindered_ = contest.verdict.hindrance > 0;
    wanted_is_best_ = request.bound_to_guide || objective.cost(rig.pivot[0] + wanted[0], 0) < met;
    const auto perfect = [&] {
      return on_wanted_ && wanted_is_best_ && contest.verdict.hindrance + contest.unframed == 0;
    };
    if (!perfect()) contest.price_opener();
    if (!on_wanted_ && contest.enter(wanted, wanted_is_best_ ? -wanted_bonus : least_gain)) {
      on_wanted_ = true;
      calm_ = 0;
    }
    const bool undisturbed = dozing && contest.verdict.cost < last_cost_ + wanted_bonus;
    proposals_.clear();
    if (!perfect() && !undisturbed) search(contest, probe, objective, rig, request, random);
    if (contest.verdict.cost < no_bound) course_ = contest.course;
    acceleration = contest.acceleration;
    content_ = contest.verdict.hindrance < poor || calm_ > 3 * ticks_to_doze;
    last_cost_ = contest.verdict.cost;
  }
  last_wanted_ = wanted;
  last_pivot_ = rig.pivot;
  last_origin_ = probe.origin;
  fresh_ = false;
  return acceleration;
}

}  // namespace auteur
