#include "auteur/live.hpp"

#include "directors/last_view.hpp"
#include "directors/live/agenda.hpp"
#include "directors/live/conversation.hpp"
#include "directors/live/pacing.hpp"
#include "directors/live/shot_request.hpp"
#include "directors/live/surroundings.hpp"
#include "picture/check.hpp"
#include "settings/restyling.hpp"

namespace auteur {
namespace {

constexpr double thinking_interval = 1.0 / 30;  // s
constexpr double early_audition = 0.07;         // s before a shot may end at which the next is tried.
constexpr double overrun = 0.1;                 // s for which a shot may go on changing time, while the next is tried.
constexpr double lost_after = 0.1;              // s out of view.
constexpr double asked_lost_after = 0.6;        // s out of view, in a shot that the game asked for.
constexpr double last_resort_after = 1.4;       // s out of view.
constexpr float too_little_seen = 0.3F;
constexpr double fight_settling = 0.7;  // Of a shot's settle time: the camera must keep up with two who dodge.

Prompt prompt_for(const std::optional<Beat>& next) {
  if (!next) return Prompt::variety;
  return next->event == EventId{} ? Prompt::prospect : Prompt::event;
}

}  // namespace

// The Agenda says what to cut to, the rules of pacing say when, and the ShotChooser finds a shot that the level allows.
// A shot that the game asks for comes first, and then a conversation's coverage.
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
    const Status status =
        asked_.ask(*library_, on_air_.may_change_time, shot, Roster::of(stage), actors, seconds, error);
    if (status) chooser_.end();
    return status;
  }
  [[nodiscard]] AskedShot asked_shot() const { return asked_.state(); }

 private:
  bool try_asked_shot(const LiveUpdate& update);
  void watch(const LiveUpdate& update, double dt);
  void think(const LiveUpdate& update);
  void try_shots(const LiveUpdate& update, const Beat& beat, Prompt prompt, bool in_picture, bool needs_both);
  void run_auditions(const LiveUpdate& update);
  void replace_lead(const LiveUpdate& update);
  void cut();
  bool converse(const LiveUpdate& update);
  void hear_conversation(const LiveUpdate& update);
  void break_off(const LiveUpdate& update);

  std::shared_ptr<const ShotLibrary> library_;
  std::shared_ptr<const ShotLibrary> standard_library_;  // Kept, since making it allocates.
  Lens styled_lens_;                                     // The lens of the last style.
  Random random_;
  Shot blank_, shot_;
  OnAir on_air_;
  Agenda agenda_;
  ShotChooser chooser_;
  ShotRequest asked_;
  Conversation conversation_;
  bool converses_ = false;    // Whether the conversation has the say over the next cut.
  double until_thought_ = 0;  // In real seconds.
  double cut_from_ = 0;       // The age at which the shot may give way to the one that is being tried.
  double heard_until_ = -1;   // On the stage's clock.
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
  if (on_air_.staging.recipe() == nullptr || !has_lead ||
      (!cast_is_whole && on_air_.staging.recipe()->placement == Recipe::Placement::sentence)) {
    replace_lead(update);
  } else if (view.shot == shot_.id) {
    if (until_thought_ <= 0 && !chooser_.running() && !try_asked_shot(update)) think(update);
    if (chooser_.running()) run_auditions(update);
  }
  const Recipe* recipe = on_air_.staging.recipe();
  if (recipe != nullptr && shot_.id == id && (view.shot == id || !cast_is_whole))
    on_air_.staging.hold(stage, view, on_air_.beat.event, on_air_.age, step.real, shot_);
  // A recipe gives the field of view and the pace. The style, which may change at any time, gives the rest.
  const double fov_y = shot_.lens.fov_y;
  shot_.lens = blank_.lens;
  shot_.motion = blank_.motion;
  if (recipe == nullptr) return shot_;
  shot_.lens.fov_y = fov_y;
  shot_.motion.settle_time = recipe->settle_time * (is_fight(on_air_.beat) ? fight_settling : 1);
  shot_.motion.handheld = std::max(shot_.motion.handheld, on_air_.staging.handheld());
  // The game goes on even if no other shot passes its audition.
  if (!on_air_.may_change_time || on_air_.age > std::max(shortest_shot, recipe->min_length) + overrun)
    shot_.time_scale = 1;
  return shot_;
}

// Returns whether a conversation's coverage is on air. When the conversation breaks off, its last shot stays on air
// until another has passed its audition.
bool LiveDirector::Impl::converse(const LiveUpdate& update) {
  // A tripod rides in nothing. It is no use in a lift or a vehicle, or once something that moves has driven it off.
  if (DirectorContext(update.stage, update.camera).carrier_velocity() != Vec3{} ||
      (update.view.cut == Cut::safety && conversation_.is_on_air())) {
    conversation_.leave_the_air();
    return converses_ = false;
  }
  const bool has_lead =
      conversation_.is_on_air() && on_stage(update.roster, conversation_.shot().subjects[0].actor) != nullptr;
  // A shot that the game has asked for comes before any coverage.
  const bool is_asked = asked_.audition(*library_, update.roster, on_air_.beat).has_value();
  if (!conversation_.is_on_air() && (is_asked || asked_.holds(on_air_.age))) return false;
  if (is_asked && has_lead) {
    if (until_thought_ <= 0 && !chooser_.running()) try_asked_shot(update);
    if (chooser_.running()) run_auditions(update);
    return conversation_.is_on_air();
  }
  if (!chooser_.running() && (until_thought_ <= 0 || (conversation_.is_on_air() && !has_lead)))
    hear_conversation(update);
  if (conversation_.is_on_air() && !converses_) {
    has_lead && !agenda_.is_out_of_patience() ? break_off(update) : conversation_.leave_the_air();
  }
  return conversation_.is_on_air();
}

void LiveDirector::Impl::hear_conversation(const LiveUpdate& update) {
  const std::uint32_t id = conversation_.shot().id;
  const bool has_aired = conversation_.is_on_air() || on_air_.staging.recipe() != nullptr;
  converses_ =
      library_->plans_coverage && (conversation_.is_on_air() || !holds_for_climax(on_air_, update.roster, *library_)) &&
      conversation_.think(update, *library_, blank_.lens.aspect, has_aired ? std::optional(on_air_.age) : std::nullopt);
  if (conversation_.shot().id != id) on_air_.staging = {}, on_air_.age = 0, agenda_.note_cut(), asked_.note_cut(false);
  if (converses_) until_thought_ = thinking_interval * 0.99;
}

void LiveDirector::Impl::break_off(const LiveUpdate& update) {
  if (!chooser_.running() && on_air_.age >= shortest_shot) {
    const std::optional<Beat> beat = agenda_.best(on_air_.beat, update, *library_, false);
    if (beat) try_shots(update, *beat, prompt_for(beat), true, false);
    cut_from_ = 0;
  }
  if (chooser_.running()) run_auditions(update);
}

void LiveDirector::Impl::set_style(const Style& style) {
  if (!style.live.library && !standard_library_) standard_library_ = ShotLibrary::standard();
  const std::shared_ptr<const ShotLibrary>& library = style.live.library ? style.live.library : standard_library_;
  if (library != library_ || style.live.may_change_time != on_air_.may_change_time) chooser_.end();
  library_ = library;
  on_air_.may_change_time = style.live.may_change_time;
  restyle(blank_.lens, styled_lens_, style.lens);
  blank_.motion = style.motion;
  // The camera's own cut knows nothing of the line or of jump cuts, so it waits until every audition has had its turn.
  blank_.motion.cut_after = std::max(blank_.motion.cut_after, last_resort_after);
}

void LiveDirector::Impl::watch(const LiveUpdate& update, double dt) {
  if (update.view.cut != Cut::none) on_air_.age = 0, chooser_.end();
  on_air_.age += dt;
  if (on_air_.age >= shortest_shot) asked_.wait(dt);
  until_thought_ -= dt;
  agenda_.wait(dt);
  // The first goal of every shot is to see whom it is of, who in a POV is not the one that the camera goes with.
  on_air_.unseen_for = update.view.scores[0] < too_little_seen ? on_air_.unseen_for + dt : 0;

  // An event that has just begun does not wait for the next thought, nor for the audition of something less important.
  const Beat& tried = chooser_.request().beat;
  const auto is_news = [&](const Timetable::Entry& entry) {
    return entry.start() > heard_until_ && entry.importance > 0;
  };
  update.roster.story.each_until(update.roster.time, is_news, [&](EventId, const Event& event) {
    until_thought_ = 0;
    if (chooser_.request().prompt == Prompt::pin) return;
    if (tried.event == EventId{} || event.importance > tried.priority) chooser_.end();
  });
  heard_until_ = update.roster.time;
}

// Returns whether a shot that the game asked for is waiting or is on air, in which case the director chooses none.
bool LiveDirector::Impl::try_asked_shot(const LiveUpdate& update) {
  const std::optional<ShotChooser::Request> request = asked_.audition(*library_, update.roster, on_air_.beat);
  if (!request)
    return asked_.holds(on_air_.age) &&
           (on_air_.unseen_for < asked_lost_after || on_air_.age < on_air_.staging.recipe()->least_length());
  until_thought_ = Agenda::pause_after_failure;
  cut_from_ = shortest_shot;
  if (on_air_.age + early_audition >= cut_from_) chooser_.begin(*request);
  return true;
}

void LiveDirector::Impl::think(const LiveUpdate& update) {
  const Roster& roster = update.roster;
  until_thought_ = thinking_interval * 0.99;
  // The event may have been revised or have ended, and its actors may have come or gone.
  const std::optional<Beat> running = library_->beat_of(roster, on_air_.beat.event);
  const bool keeps_subject = on_air_.staging.recipe()->placement == Recipe::Placement::sentence &&
                             on_stage(roster, on_air_.beat.actors[0]) != nullptr;
  on_air_.beat = running ? *running
                         : library_->prospect_of(roster, update.world,
                                                 keeps_subject ? on_air_.beat.actors[0] : shot_.subjects[0].actor);
  std::optional<Beat> next = agenda_.better_than(on_air_.beat, update, *library_);
  const Beat wanted = next.value_or(on_air_.beat);
  const Surroundings near(roster, on_air_.staging.actors(), wanted.actors);
  const Picture picture({update.view.pose, update.view.lens}, near.actors, &update.world);
  const bool lost = on_air_.unseen_for > lost_after;
  // A shot with nobody in it is not worth holding.
  const bool holding =
      holds_for_climax(on_air_, roster, *library_, wanted.event) && (!lost || picture.main_actor() >= 0);
  if (holding && (wanted.event == EventId{} || (on_air_.beat.decisive && !wanted.decisive))) return;

  // A fight that is already in the picture needs no cut, whoever strikes, unless time may be stopped for it.
  const bool in_view = next && is_fight(wanted) && !(wanted.decisive && on_air_.may_change_time) &&
                       near.shows_both(picture, wanted.actors);
  if (next && !lost && (in_view || on_air_.adopt(roster, wanted, *library_, random_)))
    on_air_.beat = wanted, next.reset();
  on_air_.take_in(std::ranges::count(wanted.actors, on_air_.staging.actors()[0]) > 0 ? wanted : on_air_.beat);
  if (holding || (!next && !lost && !(agenda_.allows_variety() && is_stale(on_air_, roster, *library_)))) return;

  const Prompt prompt = lost ? Prompt::lost : prompt_for(next);
  cut_from_ = least_length(on_air_, wanted, prompt);
  if (on_air_.age + early_audition < cut_from_) return;
  const bool in_picture = std::ranges::any_of(wanted.actors, [&](ActorId id) { return near.shows(picture, id); });
  const bool needs_both =
      !lost && is_fight(wanted) && wanted.actors.size() > 1 && near.shows(picture, wanted.actors[0]);
  try_shots(update, wanted, prompt, in_picture, needs_both);
}

void LiveDirector::Impl::try_shots(const LiveUpdate& update, const Beat& beat, Prompt prompt, bool in_picture,
                                   bool needs_both) {
  const Occasion occasion = on_air_.occasion_for(update.roster, beat);
  // Action scatters, so to have been in an earlier wide shot does not make an actor part of this scene.
  const float linked =
      beat.scenery == Scenery::action ? coherence(beat.actors, on_air_.beat.actors) : occasion.coherence;
  chooser_.begin({beat, shortlist(occasion, *library_, random_), prompt, in_picture || linked > 0, needs_both});
}

void LiveDirector::Impl::run_auditions(const LiveUpdate& update) {
  const ShotChooser::Request& request = chooser_.request();
  const ShotChooser::Result result = chooser_.advance(update, on_air_.staging.actors(), blank_);
  const bool passed = result == ShotChooser::Result::passed;
  if (result == ShotChooser::Result::running || (passed && on_air_.age < cut_from_)) return;
  chooser_.end();
  if (passed && (request.prompt == Prompt::lost || request.prompt == Prompt::pin ||
                 !holds_for_climax(on_air_, update.roster, *library_, request.beat.event)))
    return cut();
  agenda_.note_failure(request);
}

// There is no time to audition the first shot, or one that replaces a subject who has gone.
void LiveDirector::Impl::replace_lead(const LiveUpdate& update) {
  const Roster& roster = update.roster;
  const bool is_too_soon = on_air_.staging.recipe() != nullptr && update.view.shot == shot_.id &&
                           (on_air_.age < shortest_shot || holds_for_climax(on_air_, roster, *library_));
  if (is_too_soon && on_air_.hand_over(update, *library_)) return chooser_.end();
  if (const auto request = asked_.audition(*library_, roster, on_air_.beat)) {
    chooser_.begin(*request);
    chooser_.end();
    if (chooser_.stage_contender(update, blank_)) return cut();
  }
  const std::optional<Beat> beat = agenda_.best(on_air_.beat, update, *library_, true);
  if (beat)
    try_shots(update, *beat, on_air_.staging.recipe() == nullptr ? Prompt::opening : Prompt::exit,
              on_air_.staging.recipe() != nullptr, false);
  chooser_.end();
  if (beat && chooser_.stage_contender(update, blank_)) return cut();
  // Nobody can be filmed, so the camera rests on anyone who still exists.
  if (shot_.subject_count > 0 && roster.find(shot_.subjects[0].actor) != nullptr && on_air_.staging.recipe() == nullptr)
    return;
  on_air_.staging = {};
  shot_.subject_count = shot_.goal_count = 0;
  for (std::uint32_t index = 0; index < roster.actors.size() && shot_.subject_count == 0; ++index) {
    if (const ActorId id{index, roster.actors[index].generation}; roster.find(id) != nullptr) shot_.add(Subject{id});
  }
}

void LiveDirector::Impl::cut() {
  conversation_.leave_the_air();
  shot_ = chooser_.shot();
  asked_.note_cut(shot_.why.prompt == Prompt::pin);
  agenda_.note_cut();
  on_air_.begin(chooser_, library_);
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
