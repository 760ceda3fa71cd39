#include "directors/live/shot_chooser.hpp"

#include "auteur/director.hpp"

namespace auteur {
namespace {

constexpr double lead_in_view = 0.6, others_in_view = 0.3;
constexpr int shots_that_need_all = 2;  // After so many, one that shows the subject alone will do.
constexpr int most_updates = 8;         // For one audition, at a small budget.
constexpr int searched_queries = 300;   // After which an audition that has found nothing good is given up.
constexpr double line_memory = 1.2;     // s before and after an event for which its line holds.
constexpr double on_the_line = 0.1;     // m
constexpr double main_share = 0.6;      // Of the largest actor's size: anyone larger may be taken for the main one.
constexpr double earshot = 16;          // Body heights within which one who is faced may soon be spoken to or attacked.
constexpr double facing_cosine = 0.8;
constexpr double at_hand = 11;      // Body heights within which anyone may be, faced or not.
constexpr int most_neighbours = 4;  // In a crowd every cut crosses somebody's line.

bool faces(const Actor& from, const Actor& to) {
  const dvec3 sight = to_glm(to.body.feet) - to_glm(from.body.feet);
  const double range = length(sight);
  return range < at_hand * from.full_height ||
         (range < earshot * from.full_height &&
          dot(sight, dvec3(direction_at(static_cast<float>(from.recent[0].yaw)))) > facing_cosine * range);
}

// The lines of the events about now.
bool crosses_a_line(const Splice& splice, const Roster& roster) {
  bool crosses = false;
  roster.story.each_until(roster.time + line_memory, [&](EventId, const Event& event) {
    if (crosses || event.targets.empty() || event.end + line_memory < roster.time) return;
    const Actor* subject = on_stage(roster, event.subject);
    const Actor* target = on_stage(roster, event.targets[0]);
    crosses = subject != nullptr && target != nullptr && splice.crosses_line(subject->body, target->body);
  });
  return crosses;
}

// The lines of fights that may be about to break out.
bool crosses_a_likely_line(const Splice& splice, const std::array<ActorId, 3>& parties, const Roster& roster) {
  return std::ranges::any_of(parties, [&](ActorId id) {
    const Actor* party = on_stage(roster, id);
    if (party == nullptr) return false;
    int neighbours = 0;
    bool crosses = false;
    for (const Actor& other : roster.actors) {
      if (!other.present || &other == party || !(faces(*party, other) || faces(other, *party))) continue;
      if (++neighbours > most_neighbours) return false;
      crosses = crosses || splice.crosses_line(party->body, other.body);
    }
    return crosses;
  });
}

bool is_jump_cut(const Splice& splice, const Roster& roster) {
  double largest = 0;
  double jumper = 0;
  for (const Actor& actor : roster.actors) {
    if (!actor.present || !holds(splice.after, actor.body)) continue;
    const double size = size_in(splice.after, actor.body);
    largest = std::max(largest, size);
    if (splice.jumps(actor.body)) jumper = std::max(jumper, size);
  }
  return jumper > main_share * largest;
}

}  // namespace

void ShotChooser::begin(const Beat& beat, const Shortlist& contenders, Prompt prompt, bool related, const Shot& blank) {
  state_ = State::running;
  beat_ = beat;
  contenders_ = contenders;
  fates_.fill(Reason::Fate::outranked);
  why_ = {.prompt = prompt, .event = beat.event, .subject = beat.actors[0]};
  related_ = related;
  auditioning_ = turned_round_ = false;
  next_ = 0;
  blank_ = blank;
}

bool ShotChooser::stage_contender(const Stage& stage, const View& view, std::uint32_t& last_id, Random& random) {
  const Roster& roster = Roster::of(stage);
  if (!std::ranges::all_of(beat_.actors, [&](ActorId actor) { return on_stage(roster, actor) != nullptr; }))
    return false;
  const Side held = related_
                        ? line_of(beat_.actors, beat_.event, roster)
                              .side_of(to_glm(view.pose.position), on_the_line * roster.find(beat_.actors[0])->scale)
                        : Side::either;
  bound_ = held != Side::either;
  side_ = bound_ ? held : turned_round_ ? opposite(side_) : random.below(2) == 0 ? Side::left : Side::right;
  for (; next_ < contenders_.size(); ++next_) {
    shot_ = blank_;
    shot_.id = ++last_id;
    if (staging_.begin(*contenders_[next_].recipe, beat_, side_, stage, shot_)) {
      if (!bound_ && staging_.recipe()->placement != Recipe::Placement::sentence) shot_.side = Side::either;
      return true;
    }
    fates_[next_] = Reason::Fate::blocked;
  }
  return false;
}

std::optional<Reason::Fate> ShotChooser::fault_in(const Audition& audition, const Roster& roster,
                                                  const View& view) const {
  // In talk there is time to look for a view of both, and in action there is none.
  const bool needs_all = next_ < shots_that_need_all && beat_.scenery == Scenery::dialogue;
  // A shot that is not of the beat's subject must show that subject too.
  const bool led_by_other = shot_.subjects[0].actor != beat_.actors[0];
  if (!audition.found || audition.lead_visible < lead_in_view ||
      ((needs_all || led_by_other) && audition.visible < others_in_view)) {
    return Reason::Fate::blocked;
  }
  Splice splice{{view.pose, view.lens}, {audition.pose, in_perspective(shot_.lens)}};
  // The audition was an update ago, and the cut will land where its subject is now.
  const Actor& lead = *roster.find(shot_.subjects[0].actor);
  splice.after.eye += to_glm(lead.body.feet) - lead.footing_at(roster.time - roster.last_step, roster.time).feet;
  const std::array parties{beat_.actors[0], beat_.actors[beat_.actors.size() > 1 ? 1 : 0], view.why.subject};
  if (crosses_a_line(splice, roster) ||
      (beat_.scenery == Scenery::action && crosses_a_likely_line(splice, parties, roster))) {
    return Reason::Fate::crosses_line;
  }
  return is_jump_cut(splice, roster) ? std::optional(Reason::Fate::jump_cut) : std::nullopt;
}

ShotChooser::State ShotChooser::advance(const Stage& stage, Camera& camera, const View& view, std::uint32_t& last_id,
                                        Random& random) {
  if (auditioning_) {
    std::optional<Audition> audition = DirectorContext(stage, camera).audition_result();
    if (!audition || audition->shot != shot_.id || on_stage(Roster::of(stage), shot_.subjects[0].actor) == nullptr)
      return state_ = State::failed;
    audition->pose = Roster::of(stage).bridge.inner(audition->pose);
    const auto fault = fault_in(*audition, Roster::of(stage), view);
    if (!fault) return state_ = State::passed;
    spent_ += view.queries;
    const bool hopeful = *fault == Reason::Fate::blocked && !audition->finished && spent_ < searched_queries;
    if (++updates_ < most_updates && hopeful) return state_ = State::running;
    // A shot that is free to take either side tries the other before it gives way.
    const bool turns_round = *fault == Reason::Fate::crosses_line && !bound_ && !turned_round_;
    turned_round_ = turns_round;
    if (!turns_round) fates_[next_++] = *fault;
  }
  updates_ = spent_ = 0;
  auditioning_ = stage_contender(stage, view, last_id, random) && camera.audition(shot_);
  return state_ = auditioning_ ? State::running : State::failed;
}

bool ShotChooser::take_unseen(const Stage& stage, const View& view, std::uint32_t& last_id, Random& random) {
  next_ = 0;
  return stage_contender(stage, view, last_id, random);
}

Shot ShotChooser::shot() const {
  Shot shot = shot_;
  shot.why = why_;
  shot.why.shot = Label(contenders_[next_].recipe->name);
  shot.why.motivation = contenders_[next_].motivation;
  std::size_t count = 0;
  for (int i = 0; i < contenders_.size() && count < shot.why.runners_up.size(); ++i) {
    if (i != next_)
      shot.why.runners_up[count++] = {Label(contenders_[i].recipe->name), contenders_[i].motivation, fates_[i]};
  }
  return shot;
}

}  // namespace auteur
