#include "directors/live/shot_chooser.hpp"

#include "auteur/director.hpp"
#include "directors/live/surroundings.hpp"

namespace auteur {
namespace {

constexpr double lead_in_view = 0.6, others_in_view = 0.3;
constexpr int most_updates = 8;      // For one audition, at a small budget.
constexpr double on_the_line = 0.1;  // m
// In talk there is time to look for a good view of both, and in action there is little.
constexpr int talk_queries = 300, action_queries = 100;  // After which an audition that has found nothing is given up.
constexpr int talk_shots_that_need_all = 2;              // After so many, one that shows the subject alone will do.

}  // namespace

void ShotChooser::begin(const Request& request) {
  request_ = request;
  fates_.fill(Reason::Fate::outranked);
  running_ = true;
  auditioning_ = turned_round_ = false;
  next_ = 0;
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
  for (; next_ < request_.contenders.size(); ++next_) {
    shot_ = blank;
    shot_.id = ++last_id_;
    if (staging_.begin(*request_.contenders[next_].recipe, beat, side_, update.stage, shot_)) {
      if (!bound_ && staging_.recipe()->placement != Recipe::Placement::sentence) shot_.side = Side::either;
      return true;
    }
    fates_[next_] = Reason::Fate::blocked;
  }
  return false;
}

std::optional<Reason::Fate> ShotChooser::fault_in(const Audition& audition, const LiveUpdate& update,
                                                  const Company& shown) const {
  const Roster& roster = update.roster;
  const Beat& beat = request_.beat;
  // A shot that is not of the beat's subject must show that subject too.
  const bool needs_all = request_.needs_both || shot_.subjects[0].actor != beat.actors[0] ||
                         (beat.scenery == Scenery::dialogue && next_ < talk_shots_that_need_all);
  if (!audition.found || audition.lead_visible < lead_in_view || (needs_all && audition.visible < others_in_view))
    return Reason::Fate::blocked;
  if (request_.prompt == Prompt::pin) return std::nullopt;  // The game has chosen this cut, even if it jumps.
  Projection next(roster.bridge.inner(audition.pose), in_perspective(shot_.lens));
  // The audition was an update ago, and the cut will land where its subject is now.
  const Actor& lead = *roster.find(shot_.subjects[0].actor);
  next.eye += to_glm(lead.body.feet) - lead.footing_at(roster.time - roster.last_step, roster.time).feet;
  Surroundings near(roster, shown, beat.actors);
  const Picture before({update.view.pose, update.view.lens}, near.actors, &update.world);
  const Picture after(next, near.actors, &update.world);
  if (request_.needs_both && !near.shows_both(after, beat.actors)) return Reason::Fate::blocked;
  // A moment that the audience should feel comes before the lines of fights that have not begun.
  if (beat.scenery == Scenery::action && beat.manner[by_involvement] < 0.75F && !beat.decisive)
    near.expect_fights(before, after, update.world);
  return fault_of_cut({before, near.lines}, {after, near.lines});
}

ShotChooser::Result ShotChooser::advance(const LiveUpdate& update, const Company& shown, const Shot& blank) {
  if (auditioning_) {
    const std::optional<Audition> audition = DirectorContext(update.stage, update.camera).audition_result();
    if (!audition || audition->shot != shot_.id || on_stage(update.roster, shot_.subjects[0].actor) == nullptr)
      return Result::failed;
    const auto fault = fault_in(*audition, update, shown);
    if (!fault) return Result::passed;
    spent_ += update.view.queries;
    const bool hopeful = *fault == Reason::Fate::blocked && !audition->finished &&
                         spent_ < (request_.beat.scenery == Scenery::action ? action_queries : talk_queries);
    if (++updates_ < most_updates && hopeful) return Result::running;
    // A shot that is free to take either side tries the other before it gives way.
    turned_round_ = *fault == Reason::Fate::crosses_line && !bound_ && !turned_round_;
    if (!turned_round_) fates_[next_++] = *fault;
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
      shot.why.runners_up[count++] = {Label(contenders[i].recipe->name), contenders[i].motivation, fates_[i]};
  }
  return shot;
}

}  // namespace auteur
