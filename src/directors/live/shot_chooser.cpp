#include "directors/live/shot_chooser.hpp"

#include "auteur/director.hpp"
#include "directors/live/surroundings.hpp"
namespace auteur {
namespace {

constexpr double lead_in_view = 0.6, others_in_view = 0.3;
constexpr int most_updates = 8;      // For one audition, at a small budget.
constexpr double on_the_line = 0.1;  // m
// In talk there is time to look for a good view of both, and in action there is little.
const int talk_queries = 300,
          action_queries = 100;              // After which an audition that has found nothing is given up.
constexpr int talk_shots_that_need_all = 2;  // After so many, one that shows the subject alone will do.

constexpr double action_variety = 0.15;  // As in styles/action.toml. In talk, a cut between like sizes costs nothing.
constexpr double usual_cost = 0.08;      // The cost that is expected of a cut that has not been tried.
constexpr double delay_cost = 0.3;       // The cost of trying one more shot while an event of priority 1 goes unseen.

}  // namespace

CutVerdict verdict_on(const Edge& before, const Edge& after, Scenery scenery) {
  return {fault_of_cut(before, after), cut_cost(before, after, scenery == Scenery::dialogue ? 0 : action_variety)};
}

// Returns -1 if every contender has failed.
int ShotChooser::worthiest() const {
  const bool is_missing_it = request_.prompt == Prompt::event || request_.prompt == Prompt::lost;
  const double delay = is_missing_it ? delay_cost * request_.beat.priority : 0;
  int best = -1;
  double most = -HUGE_VAL;
  for (int index = 0; index < request_.contenders.size(); ++index) {
    const Standing& standing = standings_[index];
    const double worth = request_.contenders[index].motivation * (1 - standing.cost.value_or(usual_cost + delay));
    if (standing.fate == Reason::Fate::outranked && worth > most) best = index, most = worth;
  }
  return best;
}

void ShotChooser::begin(const Request& request) {
  request_ = request;
  standings_ = {};
  running_ = true;
  auditioning_ = turned_round_ = false;
  next_ = worthiest();
}

bool ShotChooser::stage_contender(const LiveUpdate& update, const Shot& blank) {
  const Beat& beat = request_.beat;
  if (!std::ranges::all_of(beat.actors, [&](ActorId actor) { return on_stage(update.roster, actor) != nullptr; }))
    return false;
  const Side held =
      line_of(beat.actors, beat.event, update.roster)
          .side_of(to_glm(update.view.pose.position), on_the_line * update.roster.find(beat.actors[0])->scale);
  bound_ = request_.related && held != Side::either;
  side_ = bound_ ? held : turned_round_ ? opposite(side_) : random_.below(2) == 0 ? Side::left : Side::right;
  for (; next_ >= 0; next_ = worthiest()) {
    if (!bound_ && !turned_round_ && standings_[next_].cost) side_ = standings_[next_].side;
    shot_ = blank;
    shot_.id = ++last_id_;
    if (staging_.begin(*request_.contenders[next_].recipe, beat, side_, update.stage, shot_)) {
      if (!bound_ && staging_.recipe()->placement != Recipe::Placement::sentence) shot_.side = Side::either;
      return true;
    }
    standings_[next_].fate = Reason::Fate::blocked;
  }
  return false;
}

CutVerdict ShotChooser::judge(const Audition& audition, const LiveUpdate& update, const Company& shown) const {
  const Roster& roster = update.roster;
  const Beat& beat = request_.beat;
  // A shot that is not of the beat's subject must show that subject too.
  const bool needs_all = request_.needs_both || shot_.subjects[0].actor != beat.actors[0] ||
                         (beat.scenery == Scenery::dialogue && next_ < talk_shots_that_need_all);
  if (!audition.found || audition.lead_visible < lead_in_view || (needs_all && audition.visible < others_in_view))
    return {Reason::Fate::blocked};
  if (request_.prompt == Prompt::pin) return {};  // The game has chosen this cut, even if it jumps.
  Projection next(roster.bridge.inner(audition.pose), in_perspective(shot_.lens));
  // The audition was an update ago, and the cut will land where its subject is now.
  const Actor& lead = *roster.find(shot_.subjects[0].actor);
  next.eye += to_glm(lead.body.feet) - lead.footing_at(roster.time - roster.last_step, roster.time).feet;
  Surroundings near(roster, shown, beat.actors);
  const Picture before({update.view.pose, update.view.lens}, near.actors, &update.world);
  const Picture after(next, near.actors, &update.world);
  if (request_.needs_both && !near.shows_both(after, beat.actors)) return {Reason::Fate::blocked};
  // A moment that the audience should feel comes before the lines of fights that have not begun.
  if (beat.scenery == Scenery::action && beat.manner[by_involvement] < 0.75F && !beat.decisive)
    near.expect_fights(before, after, update.world);
  return verdict_on({before, near.lines}, {after, near.lines}, beat.scenery);
}

ShotChooser::Result ShotChooser::advance(const LiveUpdate& update, const Company& shown, const Shot& blank) {
  if (auditioning_) {
    const std::optional<Audition> audition = DirectorContext(update.stage, update.camera).audition_result();
    if (!audition || audition->shot != shot_.id || on_stage(update.roster, shot_.subjects[0].actor) == nullptr)
      return Result::failed;
    const auto [fault, cost] = judge(*audition, update, shown);
    Standing& standing = standings_[next_];
    if (!fault) {
      if (standing.cost) return Result::passed;
      standing.cost = cost, standing.side = side_;
      if (worthiest() == next_) return Result::passed;
    }
    spent_ += update.view.queries;
    const bool hopeful = fault == Reason::Fate::blocked && !audition->finished &&
                         spent_ < (request_.beat.scenery == Scenery::action ? action_queries : talk_queries);
    if (++updates_ < most_updates && hopeful) return Result::running;
    // A shot that is free to take either side tries the other before it gives way.
    turned_round_ = fault == Reason::Fate::crosses_line && !bound_ && !turned_round_;
    if (!turned_round_) standing.fate = fault.value_or(standing.fate), next_ = worthiest();
  }
  updates_ = spent_ = 0;
  auditioning_ = stage_contender(update, blank) && update.camera.audition(shot_);
  return auditioning_ ? Result::running : Result::failed;
}

Shot ShotChooser::shot() const {
  const Shortlist& contenders = request_.contenders;
  Shot shot = shot_;
  shot.why = {request_.prompt, request_.beat.event, request_.beat.actors[0], Label(contenders[next_].recipe->name),
              contenders[next_].motivation};
  std::size_t count = 0;
  for (int i = 0; i < contenders.size() && count < shot.why.runners_up.size(); ++i) {
    if (i != next_)
      shot.why.runners_up[count++] = {Label(contenders[i].recipe->name), contenders[i].motivation, standings_[i].fate};
  }
  return shot;
}

}  // namespace auteur
