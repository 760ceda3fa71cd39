#include "auteur/live.hpp"

#include "directors/last_view.hpp"
#include "directors/live/conversation.hpp"
#include "directors/live/shot_request.hpp"
#include "directors/live/surroundings.hpp"
#include "picture/check.hpp"
#include "settings/restyling.hpp"
#include "story/climax.hpp"

namespace auteur {
namespace {

constexpr double thinking_interval = 1.0 / 30;  // s
constexpr double early_audition = 0.07;         // s before a shot may end at which the next is tried.
constexpr double longest_over_least = 3.5;      // A shot this many times its least length is due for a change.
constexpr double pause_after_failure = 0.07, pause_for_prospect = 0.15, pause_for_variety = 0.6;  // s
constexpr int most_patience = 4;           // Failing again and again lengthens those pauses, up to so many times.
constexpr double overrun = 0.1;            // s for which a shot may go on changing time, while the next is tried.
constexpr double lost_after = 0.1;         // s out of view.
constexpr double asked_lost_after = 0.6;   // s out of view, in a shot that the game asked for.
constexpr double last_resort_after = 1.4;  // s out of view.
constexpr float too_little_seen = 0.3F;
constexpr float still_suits = 0.55F;     // Of the best shot's motivation: the present shot goes on if it has this much.
constexpr float better_prospect = 0.1F;  // The priority by which another must be ahead, in a lull.
constexpr float event_bonus = 0.03F;     // What is happening wins over a prospect that is no further ahead than this.
constexpr float hectic = 0.75F;
constexpr float same_scene = 0.5F;  // Coherence.
// In action, a shot is held for this many seconds, unless what follows is ahead of it by the urgent priority.
constexpr double action_pace = 2.4, urgent = 0.4;
constexpr double longest_fight_shot = 6;  // s
constexpr double fight_settling = 0.7;    // Of a shot's settle time: the camera must keep up with two who dodge.

bool is_fight(const Beat& beat) { return beat.scenery == Scenery::action && beat.agitation() >= hectic; }

Prompt prompt_for(const std::optional<Beat>& next) {
  if (!next) return Prompt::variety;
  return next->event == EventId{} ? Prompt::prospect : Prompt::event;
}

}  // namespace

// Decides when to cut and to what; ShotChooser finds out whether the level allows it.
class LiveDirector::Impl {
 public:
  Impl(const Style& style, std::uint64_t seed)
      : styled_lens_(style.lens),
        random_(seed),
        blank_{.lens = style.lens},
        chooser_(Random(seed, 1)),
        conversation_(seed) {
    set_style(style);
  }

  void set_style(const Style& style);
  const Shot& direct(const Stage& stage, Camera& camera, Step step);

  Status set_aspect(double aspect) {
    const double before = blank_.lens.aspect;
    const Status status = reshape(blank_.lens, aspect);
    if (blank_.lens.aspect != before) chooser_.end();  // Its shots were staged for the old frame.
    return status;
  }

  Status ask_for(std::string_view shot, const Stage& stage, std::span<const ActorId> actors, double seconds,
                 std::string& error) {
    const Status status = asked_.ask(*library_, may_change_time_, shot, Roster::of(stage), actors, seconds, error);
    if (status) chooser_.end();
    return status;
  }
  [[nodiscard]] AskedShot asked_shot() const { return asked_.state(); }

 private:
  bool try_asked_shot(const LiveUpdate& update);
  void watch(const LiveUpdate& update, double dt);
  std::optional<Beat> next_beat(const LiveUpdate& update);
  void think(const LiveUpdate& update);
  bool adopt(const Roster& roster, const Beat& beat);
  void take_in(const Beat& beat);
  [[nodiscard]] bool is_stale(const Roster& roster) const;
  void try_shots(const LiveUpdate& update, const Beat& beat, Prompt prompt, bool in_picture, bool needs_both);
  void run_auditions(const LiveUpdate& update);
  bool hand_over(const LiveUpdate& update);
  void replace_lead(const LiveUpdate& update);
  void cut();
  bool converse(const LiveUpdate& update);
  void hear_conversation(const LiveUpdate& update);
  void break_off(const LiveUpdate& update);

  [[nodiscard]] Occasion occasion_for(const Roster& roster, const Beat& beat) const;
  [[nodiscard]] double least_length(const Beat& next, Prompt prompt) const;
  [[nodiscard]] bool holds_for_climax(const Roster& roster, EventId wanted) const;

  std::shared_ptr<const ShotLibrary> library_;
  std::shared_ptr<const ShotLibrary> standard_library_;  // Kept, since making it allocates.
  std::shared_ptr<const ShotLibrary> library_on_air_;    // It holds the recipe of the shot on air.
  bool may_change_time_ = false;
  Lens styled_lens_;  // The lens of the last style.
  Random random_;
  Shot blank_, shot_;
  Staging staging_;
  Beat beat_;
  ShotChooser chooser_;
  ShotRequest asked_;
  Conversation conversation_;
  bool converses_ = false;      // Whether the conversation has the say over the next cut.
  std::uint32_t surveyed_ = 0;  // The last actor who was weighed as a prospect.

  // In real seconds.
  double age_ = 0, unseen_for_ = 0, until_thought_ = 0, until_variety_ = 0, passed_over_for_ = 0;
  double until_prospect_ = 0;
  double cut_from_ = 0;      // The age at which the shot may give way to the one that is being tried.
  double heard_until_ = -1;  // On the stage's clock.
  int failures_ = 0;
  EventId passed_over_;
  EventId dwelt_on_;  // The last for which time was changed, which is done once.
  float opening_agitation_ = 0;
  Few<ActorId, 16> established_;  // Those who have been seen in a wide shot of this scene.
};

const Shot& LiveDirector::Impl::direct(const Stage& stage, Camera& camera, Step step) {
  const Roster& roster = Roster::of(stage);
  View view = camera.view();
  view.pose = last_pose(stage, camera);
  view.lens = in_perspective(view.lens);
  const DirectorContext context(stage, camera);
  const BridgedWorld world(context, roster.bridge);
  const LiveUpdate update{stage, roster, camera, world, view};
  const std::uint32_t id = shot_.id;
  watch(update, step.real);
  if (converse(update)) {
    shot_ = conversation_.shot();
    const double fov_y = shot_.lens.fov_y, handheld = std::max(shot_.motion.handheld, blank_.motion.handheld);
    shot_.lens = blank_.lens, shot_.motion = blank_.motion;
    shot_.lens.fov_y = fov_y, shot_.motion.handheld = handheld;
    return shot_;
  }
  const bool cast_is_whole = std::all_of(shot_.subjects.begin(), shot_.subjects.begin() + shot_.subject_count,
                                         [&](const Subject& subject) { return roster.find(subject.actor) != nullptr; });
  const bool has_lead = on_stage(roster, shot_.subjects[0].actor) != nullptr;
  // Only a recipe's own goals can be restated without one who has been removed.
  if (staging_.recipe() == nullptr || !has_lead ||
      (!cast_is_whole && staging_.recipe()->placement == Recipe::Placement::sentence)) {
    if (!hand_over(update)) replace_lead(update);
  } else if (view.shot == shot_.id) {
    if (until_thought_ <= 0 && !chooser_.running() && !try_asked_shot(update)) think(update);
    if (chooser_.running()) run_auditions(update);
  }
  const Recipe* recipe = staging_.recipe();
  if (recipe != nullptr && shot_.id == id && (view.shot == id || !cast_is_whole))
    staging_.hold(stage, view, beat_.event, age_, step.real, shot_);
  // A recipe gives the field of view and the pace. The style, which may change at any time, gives the rest.
  const double fov_y = shot_.lens.fov_y;
  shot_.lens = blank_.lens;
  shot_.motion = blank_.motion;
  if (recipe == nullptr) return shot_;
  shot_.lens.fov_y = fov_y;
  shot_.motion.settle_time = recipe->settle_time * (is_fight(beat_) ? fight_settling : 1);
  shot_.motion.handheld = std::max(shot_.motion.handheld, staging_.handheld());
  // The game goes on even if no other shot passes its audition.
  if (!may_change_time_ || age_ > std::max(shortest_shot, recipe->min_length) + overrun) shot_.time_scale = 1;
  return shot_;
}

// Returns whether a conversation's coverage is on air. When the conversation breaks off, its last shot stays on air
// until another has passed its audition.
bool LiveDirector::Impl::converse(const LiveUpdate& update) {
  const bool has_lead =
      conversation_.is_on_air() && on_stage(update.roster, conversation_.shot().subjects[0].actor) != nullptr;
  // A shot that the game has asked for comes before any coverage.
  const bool is_asked = asked_.audition(*library_, update.roster, beat_).has_value();
  if (!conversation_.is_on_air() && (is_asked || asked_.holds(age_))) return false;
  if (is_asked && has_lead) {
    if (until_thought_ <= 0 && !chooser_.running()) try_asked_shot(update);
    if (chooser_.running()) run_auditions(update);
    return conversation_.is_on_air();
  }
  if (!chooser_.running() && (until_thought_ <= 0 || (conversation_.is_on_air() && !has_lead)))
    hear_conversation(update);
  if (conversation_.is_on_air() && !converses_) {
    has_lead&& failures_ <= most_patience ? break_off(update) : conversation_.leave_the_air();
  }
  return conversation_.is_on_air();
}

void LiveDirector::Impl::hear_conversation(const LiveUpdate& update) {
  const std::uint32_t id = conversation_.shot().id;
  const bool has_aired = conversation_.is_on_air() || staging_.recipe() != nullptr;
  converses_ =
      library_->plans_coverage && (conversation_.is_on_air() || !holds_for_climax(update.roster, {})) &&
      conversation_.think(update, *library_, blank_.lens.aspect, has_aired ? std::optional(age_) : std::nullopt);
  if (conversation_.shot().id != id) staging_ = {}, age_ = 0, failures_ = 0, asked_.note_cut(false);
  if (converses_) until_thought_ = thinking_interval * 0.99;
}

void LiveDirector::Impl::break_off(const LiveUpdate& update) {
  if (!chooser_.running() && age_ >= shortest_shot) {
    std::optional<Beat> beat = library_->candidate(update.roster, beat_, passed_over_);
    if (!beat) beat = library_->best_prospect(update.roster, update.world, surveyed_);
    if (beat) try_shots(update, *beat, prompt_for(beat), true, false);
    cut_from_ = 0;
  }
  if (chooser_.running()) run_auditions(update);
}

void LiveDirector::Impl::set_style(const Style& style) {
  if (!style.live.library && !standard_library_) standard_library_ = ShotLibrary::standard();
  const std::shared_ptr<const ShotLibrary>& library = style.live.library ? style.live.library : standard_library_;
  if (library != library_ || style.live.may_change_time != may_change_time_) chooser_.end();
  library_ = library;
  may_change_time_ = style.live.may_change_time;
  restyle(blank_.lens, styled_lens_, style.lens);
  blank_.motion = style.motion;
  // The camera's own cut knows nothing of the line or of jump cuts, so it waits until every audition has had its turn.
  blank_.motion.cut_after = std::max(blank_.motion.cut_after, last_resort_after);
}

void LiveDirector::Impl::watch(const LiveUpdate& update, double dt) {
  if (update.view.cut != Cut::none) age_ = 0, chooser_.end();
  age_ += dt;
  if (age_ >= shortest_shot) asked_.wait(dt);
  for (double* timer : {&until_thought_, &until_variety_, &until_prospect_, &passed_over_for_}) *timer -= dt;
  if (passed_over_for_ <= 0) passed_over_ = {};
  // The first goal of every shot is to see whom it is of, who in a POV is not the one that the camera goes with.
  unseen_for_ = update.view.scores[0] < too_little_seen ? unseen_for_ + dt : 0;

  // An event that has just begun does not wait for the next thought, nor for the audition of something less important.
  const Beat& tried = chooser_.request().beat;
  update.roster.story.each_until(update.roster.time, [&](EventId, const Event& event) {
    if (event.start <= heard_until_ || event.importance == 0) return;
    until_thought_ = 0;
    if (chooser_.request().prompt == Prompt::pin) return;
    if (tried.event == EventId{} || event.importance > tried.priority) chooser_.end();
  });
  heard_until_ = update.roster.time;
}

// Returns whether a shot that the game asked for is waiting or is on air, in which case the director chooses none.
bool LiveDirector::Impl::try_asked_shot(const LiveUpdate& update) {
  const std::optional<ShotChooser::Request> request = asked_.audition(*library_, update.roster, beat_);
  if (!request)
    return asked_.holds(age_) && (unseen_for_ < asked_lost_after || age_ < staging_.recipe()->least_length());
  until_thought_ = pause_after_failure;
  cut_from_ = shortest_shot;
  if (age_ + early_audition >= cut_from_) chooser_.begin(*request);
  return true;
}

Occasion LiveDirector::Impl::occasion_for(const Roster& roster, const Beat& beat) const {
  constexpr double speed_window = 0.25;  // s
  const bool known = std::ranges::count(established_, beat.actors[0]) > 0;
  // One who was in the scene's wide shot is no stranger, whoever has spoken since.
  const float linked =
      staging_.recipe() == nullptr ? 0 : std::max(coherence(beat.actors, beat_.actors), known ? 0.8F : 0.F);
  Occasion occasion{beat, linked, staging_.recipe(), known, may_change_time_ && beat.event != dwelt_on_};
  const Actor& subject = *roster.find(beat.actors[0]);
  const auto feet_at = [&](double time) { return subject.footing_at(time, roster.time).feet; };
  occasion.speed = distance(feet_at(roster.time), feet_at(roster.time - speed_window)) / speed_window / subject.scale;
  if (beat.actors.size() > 1)
    occasion.separation =
        distance(to_glm(subject.body.feet), to_glm(roster.find(beat.actors[1])->body.feet)) / subject.scale;
  return occasion;
}

double LiveDirector::Impl::least_length(const Beat& next, Prompt prompt) const {
  const double least = std::max(shortest_shot, staging_.recipe()->least_length());
  if (prompt == Prompt::lost) return least;
  // Something hectic breaks in on a calm shot.
  const double by_mood =
      least_shot_length(std::max(opening_agitation_, next.event != EventId{} ? next.agitation() : -1));
  const double urgency =
      std::clamp((next.priority - (beat_.event != EventId{} ? beat_.priority : 0)) / urgent, 0.0, 1.0);
  const bool paced = next.scenery == Scenery::action && beat_.scenery == Scenery::action;
  return std::max({least, by_mood, paced ? std::lerp(action_pace, shortest_shot, urgency) : 0});
}

// No cut is made across a decisive moment, except to the `wanted` event's own while there is still time to see it.
// One that is not of this shot gives way to such a cut, and to any once the shot is old, so that a battle is still cut.
bool LiveDirector::Impl::holds_for_climax(const Roster& roster, EventId wanted) const {
  bool ours = false;
  bool others = false;
  bool in_time = false;
  roster.story.each_until(roster.time + Climax::approach, [&](EventId id, const Event& event) {
    const std::optional<Climax> climax = climax_of(event);
    if (!climax || !climax->is_under_way(roster.time)) return;
    Beat beat{id, company_of(event, roster)};
    characterise(beat, event.action, event.manner, library_->actions);
    if (beat.scenery == Scenery::dialogue) return;  // The end of a line is the very place for a cut.
    const bool is_ours = id == wanted || id == beat_.event || coherence(beat.actors, staging_.actors()) > 0;
    if (id == wanted && id != beat_.event && roster.time < climax->time - Climax::approach / 2) {
      in_time = true;
    } else {
      (is_ours ? ours : others) = true;
    }
  });
  return ours || (others && !in_time && age_ < 2 * longest_fight_shot);
}

// An event that is worth leaving the present beat for, or in a lull a better prospect.
std::optional<Beat> LiveDirector::Impl::next_beat(const LiveUpdate& update) {
  const bool lull = beat_.event == EventId{};
  if (!lull) until_prospect_ = pause_for_prospect;  // A breath between two events is no lull.
  const std::optional<Beat> next = library_->candidate(update.roster, beat_, passed_over_);
  if (next && next->event != beat_.event) {
    const bool involves_lead = std::ranges::count(next->actors, beat_.actors[0]) > 0;
    if (lull ? involves_lead || next->priority + event_bonus > beat_.priority : !library_->keeps(beat_, *next))
      return next;
  }
  const std::optional<Beat> best =
      until_prospect_ > 0 ? std::nullopt : library_->best_prospect(update.roster, update.world, surveyed_);
  return best && best->priority > beat_.priority + better_prospect ? best : std::nullopt;
}

void LiveDirector::Impl::think(const LiveUpdate& update) {
  const Roster& roster = update.roster;
  until_thought_ = thinking_interval * 0.99;
  // The event may have been revised or have ended, and its actors may have come or gone.
  const std::optional<Beat> running = library_->beat_of(roster, beat_.event);
  const bool keeps_subject =
      staging_.recipe()->placement == Recipe::Placement::sentence && on_stage(roster, beat_.actors[0]) != nullptr;
  beat_ = running
              ? *running
              : library_->prospect_of(roster, update.world, keeps_subject ? beat_.actors[0] : shot_.subjects[0].actor);
  std::optional<Beat> next = next_beat(update);
  const Beat wanted = next.value_or(beat_);
  const Surroundings near(roster, staging_.actors(), wanted.actors);
  const Picture picture({update.view.pose, update.view.lens}, near.actors, &update.world);
  const bool lost = unseen_for_ > lost_after;
  // A shot with nobody in it is not worth holding.
  const bool holding = holds_for_climax(roster, wanted.event) && (!lost || picture.main_actor() >= 0);
  if (holding && (wanted.event == EventId{} || (beat_.decisive && !wanted.decisive))) return;

  // A fight that is already in the picture needs no cut, whoever strikes, unless time may be stopped for it.
  const bool in_view =
      next && is_fight(wanted) && !(wanted.decisive && may_change_time_) && near.shows_both(picture, wanted.actors);
  if (next && !lost && (in_view || adopt(roster, wanted))) beat_ = wanted, next.reset();
  take_in(std::ranges::count(wanted.actors, staging_.actors()[0]) > 0 ? wanted : beat_);
  if (holding || (!next && !lost && !is_stale(roster))) return;

  const Prompt prompt = lost ? Prompt::lost : prompt_for(next);
  cut_from_ = least_length(wanted, prompt);
  if (age_ + early_audition < cut_from_) return;
  const bool in_picture = std::ranges::any_of(wanted.actors, [&](ActorId id) { return near.shows(picture, id); });
  const bool needs_both =
      !lost && is_fight(wanted) && wanted.actors.size() > 1 && near.shows(picture, wanted.actors[0]);
  try_shots(update, wanted, prompt, in_picture, needs_both);
}

// Whether the shot is due for a change, or no longer suits its beat.
bool LiveDirector::Impl::is_stale(const Roster& roster) const {
  const Recipe& recipe = *staging_.recipe();
  const double longest =
      is_fight(beat_) ? longest_fight_shot : longest_over_least * least_shot_length(beat_.agitation());
  Occasion present = occasion_for(roster, beat_);
  present.coherence = 1;
  present.established = true;
  return until_variety_ <= 0 && (age_ > longest || recipe.time_scale != 1 || staging_.stays() ||
                                 motivation_for(recipe, present, *library_) == 0);
}

// Recasts the shot for a new beat, if the shot is already of its subject and suits it nearly as well as any.
bool LiveDirector::Impl::adopt(const Roster& roster, const Beat& beat) {
  if (beat.actors[0] != staging_.actors()[0] || staging_.stays()) return false;
  if (!is_fight(beat) && beat.event != EventId{} && !staging_.has_manner_of(beat)) return false;
  Occasion occasion = occasion_for(roster, beat);
  occasion.before = nullptr;
  const Shortlist best = shortlist(occasion, *library_, random_);
  if (best.empty() || motivation_for(*staging_.recipe(), occasion, *library_) < still_suits * best[0].motivation)
    return false;
  if (!std::ranges::equal(beat.actors, staging_.actors()) && !staging_.recast(beat.actors)) return false;
  opening_agitation_ = std::max(opening_agitation_, beat.agitation());
  return true;
}

// A shot that cares for a second party takes in whoever its own subject is now concerned with.
void LiveDirector::Impl::take_in(const Beat& beat) {
  const ActorId subject = staging_.actors()[0];
  if (staging_.recipe()->other_weight == 0 || staging_.recipe()->focus == Recipe::Focus::all ||
      std::ranges::count(beat.actors, subject) == 0)
    return;
  Company company;
  company.push(subject);
  if (beat.actors.size() > 1) company.push(beat.actors[beat.actors[0] == subject ? 1 : 0]);
  staging_.recast(company);
}

void LiveDirector::Impl::try_shots(const LiveUpdate& update, const Beat& beat, Prompt prompt, bool in_picture,
                                   bool needs_both) {
  const Occasion occasion = occasion_for(update.roster, beat);
  // Action scatters, so to have been in an earlier wide shot does not make an actor part of this scene.
  const float linked = beat.scenery == Scenery::action ? coherence(beat.actors, beat_.actors) : occasion.coherence;
  chooser_.begin({beat, shortlist(occasion, *library_, random_), prompt, in_picture || linked > 0, needs_both});
}

void LiveDirector::Impl::run_auditions(const LiveUpdate& update) {
  const ShotChooser::Request& request = chooser_.request();
  const ShotChooser::Result result = chooser_.advance(update, staging_.actors(), blank_);
  const bool passed = result == ShotChooser::Result::passed;
  if (result == ShotChooser::Result::running || (passed && age_ < cut_from_)) return;
  chooser_.end();
  if (passed && (request.prompt == Prompt::lost || request.prompt == Prompt::pin ||
                 !holds_for_climax(update.roster, request.beat.event)))
    return cut();
  const double patience = std::clamp(++failures_ - 2, 1, most_patience);
  passed_over_ = request.beat.event;
  passed_over_for_ = pause_after_failure * patience;
  until_variety_ = pause_for_variety;
  if (request.prompt == Prompt::prospect) until_prospect_ = pause_for_prospect * patience;
}

// The one whom the camera was on has gone. If it is too soon to cut, the shot moves over to whoever is in the picture.
bool LiveDirector::Impl::hand_over(const LiveUpdate& update) {
  const Roster& roster = update.roster;
  if (staging_.recipe() == nullptr || update.view.shot != shot_.id ||
      (age_ >= shortest_shot && !holds_for_climax(roster, {})))
    return false;
  const Surroundings near(roster, staging_.actors(), beat_.actors);
  const Picture picture({update.view.pose, update.view.lens}, near.actors, &update.world);
  int heir = picture.main_actor();
  // The beat's subject, such as a killer, comes first in the surroundings. It is panned to if nobody else is shown.
  if (on_stage(roster, beat_.actors[0]) != nullptr &&
      !update.world.blocked(update.view.pose.position, to_plain(near.actors[0].head), blocks_view) &&
      (heir < 0 || picture.holds(0)))
    heir = 0;
  if (heir < 0) return false;
  const auto index = static_cast<std::uint32_t>(near.actors[heir].actor);
  const ActorId id{index, roster.actors[index].generation};
  beat_ = library_->prospect_of(roster, update.world, id);
  staging_.stay_on(id, picture.size_of(heir));
  chooser_.end();
  return true;
}

// The first shot, or the one whom the camera was on has gone: there is no time for an audition.
void LiveDirector::Impl::replace_lead(const LiveUpdate& update) {
  const Roster& roster = update.roster;
  if (const auto request = asked_.audition(*library_, roster, beat_)) {
    chooser_.begin(*request);
    chooser_.end();
    if (chooser_.stage_contender(update, blank_)) return cut();
  }
  std::optional<Beat> beat = library_->candidate(roster, beat_, {});
  if (!beat) beat = library_->best_prospect(roster, update.world, surveyed_);
  if (beat)
    try_shots(update, *beat, staging_.recipe() == nullptr ? Prompt::opening : Prompt::exit,
              staging_.recipe() != nullptr, false);
  chooser_.end();
  if (beat && chooser_.stage_contender(update, blank_)) return cut();
  // Nobody can be filmed, so the camera rests on anyone who still exists.
  if (shot_.subject_count > 0 && roster.find(shot_.subjects[0].actor) != nullptr && staging_.recipe() == nullptr)
    return;
  staging_ = {};
  shot_.subject_count = shot_.goal_count = 0;
  for (std::uint32_t index = 0; index < roster.actors.size() && shot_.subject_count == 0; ++index) {
    if (const ActorId id{index, roster.actors[index].generation}; roster.find(id) != nullptr) shot_.add(Subject{id});
  }
}

void LiveDirector::Impl::cut() {
  const Beat& beat = chooser_.request().beat;
  if (coherence(beat.actors, beat_.actors) < same_scene && std::ranges::count(established_, beat.actors[0]) == 0)
    established_.clear();
  conversation_.leave_the_air();
  beat_ = beat;
  shot_ = chooser_.shot();
  asked_.note_cut(shot_.why.prompt == Prompt::pin);
  staging_ = chooser_.staging();
  library_on_air_ = library_;
  age_ = unseen_for_ = 0;
  failures_ = 0;
  opening_agitation_ = beat_.agitation();
  if (shot_.time_scale != 1) dwelt_on_ = beat_.event;
  if (is_close(*staging_.recipe())) return;
  if (established_.size() + beat_.actors.size() > 16) established_.clear();
  for (const ActorId actor : beat_.actors) {
    if (std::ranges::count(established_, actor) == 0) established_.push(actor);
  }
}

LiveDirector::LiveDirector(const Style& style, std::uint64_t seed) : impl_(std::make_unique<Impl>(style, seed)) {}
LiveDirector::LiveDirector(LiveDirector&&) noexcept = default;
LiveDirector& LiveDirector::operator=(LiveDirector&&) noexcept = default;
LiveDirector::~LiveDirector() = default;

Status LiveDirector::set_aspect(double aspect) { return impl_->set_aspect(aspect); }

Status LiveDirector::set_style(const Style& style) {
  const Status status = check_style(style);
  if (status) impl_->set_style(style);
  return status;
}

Status LiveDirector::ask_for(std::string_view shot, const Stage& stage, std::span<const ActorId> actors, double seconds,
                             std::string& error) {
  return impl_->ask_for(shot, stage, actors, seconds, error);
}

AskedShot LiveDirector::asked_shot() const { return impl_->asked_shot(); }

const Shot& LiveDirector::direct(const Stage& stage, Camera& camera, Step step) {
  return impl_->direct(stage, camera, step);
}

}  // namespace auteur
