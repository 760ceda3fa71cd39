#include "auteur/live.hpp"

#include "directors/last_view.hpp"
#include "directors/live/analyser.hpp"
#include "directors/live/lull.hpp"
#include "directors/live/shot_chooser.hpp"
#include "grammar/cuts.hpp"
#include "picture/check.hpp"
#include "settings/restyling.hpp"

namespace auteur {
namespace {

constexpr double thinking_interval = 1.0 / 30;  // s
constexpr double early_audition = 0.07;         // s before a shot may end at which the next is tried.
constexpr double longest_over_least = 3.5;      // A shot this many times its least length is due for a change.
constexpr double pause_after_failure = 0.07, pause_for_prospect = 0.15, pause_for_variety = 0.6;  // s
constexpr int most_patience = 4;           // Failing again and again lengthens those pauses, up to so many times.
constexpr double overrun = 0.1;            // s for which a shot may go on changing time, while the next is tried.
constexpr double lost_after = 0.1;         // s out of view.
constexpr double last_resort_after = 1.4;  // s out of view.
constexpr float too_little_seen = 0.3F;
constexpr float still_suits = 0.55F;     // Of the best shot's motivation: the present shot goes on if it has this much.
constexpr float better_prospect = 0.1F;  // The priority by which another must be ahead, in a lull.
constexpr float event_bonus = 0.03F;     // What is happening wins over a prospect that is no further ahead than this.
constexpr float hectic = 0.75F, exchange_priority = 0.75F, in_plain_view = 0.55F;
constexpr float same_scene = 0.5F;  // Coherence.
constexpr std::string_view lull_word = "wait";

Occasion measured(Occasion occasion, const Roster& roster) {
  constexpr double speed_window = 0.25;  // s
  const Company& actors = occasion.beat.actors;
  const Actor& subject = *roster.find(actors[0]);
  const auto feet_at = [&](double time) { return subject.footing_at(time, roster.time).feet; };
  occasion.speed = distance(feet_at(roster.time), feet_at(roster.time - speed_window)) / speed_window / subject.scale;
  if (actors.size() > 1)
    occasion.separation =
        distance(to_glm(subject.body.feet), to_glm(roster.find(actors[1])->body.feet)) / subject.scale;
  return occasion;
}

}  // namespace

// Decides when to cut and to what; ShotChooser finds out whether the level allows it.
class LiveDirector::Impl {
 public:
  Impl(const Style& style, std::uint64_t seed) : styled_lens_(style.lens), random_(seed), blank_{.lens = style.lens} {
    set_style(style);
    shot_ = blank_;
  }

  void set_style(const Style& style);
  const Shot& direct(const Stage& stage, Camera& camera, Step step);

  Status set_aspect(double aspect) {
    if (aspect == blank_.lens.aspect) return {};
    const Status status = reshape(blank_.lens, aspect);
    if (!status) return status;
    shot_.lens.aspect = aspect;
    chooser_.end();  // They were staged for the old frame.
    return {};
  }

 private:
  void watch(const Roster& roster, const View& view, double dt);
  void heed_news(const Roster& roster);
  void refresh_beat(const Roster& roster);
  std::optional<Beat> next_beat(const Roster& roster);
  void take_in(const std::optional<Beat>& next);
  void think(const Roster& roster, const View& view);
  bool hand_over(const Stage& stage, const View& view);
  [[nodiscard]] bool is_exchange(const Beat& next, const View& view) const;
  void replace_lead(const Stage& stage, const View& view);
  bool adopt(const Roster& roster, const Beat& beat);
  void try_shots(const Roster& roster, const View& view, const Beat& beat, Prompt prompt);
  void run_auditions(const Stage& stage, Camera& camera, const View& view);
  void cut();
  void keep_to_style(Shot& shot) const;

  [[nodiscard]] float seen(const View& view, int subject) const;
  [[nodiscard]] Beat in_a_lull(Beat beat) const;
  [[nodiscard]] Occasion occasion_for(const Beat& beat) const;
  [[nodiscard]] double least_length(const Beat& next, Prompt prompt) const;

  std::shared_ptr<const ShotLibrary> library_;
  std::shared_ptr<const ShotLibrary> standard_library_;  // Kept, since making it allocates.
  std::shared_ptr<const ShotLibrary> library_on_air_;    // It holds the recipe of the shot on air.
  bool may_change_time_ = false;
  Lens styled_lens_;  // The lens of the last style.
  Random random_;
  Shot blank_, shot_;
  Staging staging_;
  Beat beat_;
  Lull lull_;
  ShotChooser chooser_;
  std::uint32_t last_id_ = 0;

  // In real seconds.
  double age_ = 0, unseen_for_ = 0, until_thought_ = 0, until_variety_ = 0, passed_over_for_ = 0;
  double until_prospect_ = 0;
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
  const std::uint32_t id = shot_.id;
  watch(roster, view, step.real);
  const bool cast_is_whole = std::all_of(shot_.subjects.begin(), shot_.subjects.begin() + shot_.subject_count,
                                         [&](const Subject& subject) { return roster.find(subject.actor) != nullptr; });
  if (staging_.recipe() == nullptr || !cast_is_whole || on_stage(roster, shot_.subjects[0].actor) == nullptr) {
    if (!cast_is_whole || !hand_over(stage, view)) replace_lead(stage, view);
  } else {
    heed_news(roster);
    if (until_thought_ <= 0 && chooser_.state() == ShotChooser::State::idle) {
      until_thought_ = thinking_interval * 0.99;
      think(roster, view);
    }
    if (chooser_.state() != ShotChooser::State::idle) run_auditions(stage, camera, view);
  }
  if (shot_.id == id && view.shot == id && staging_.recipe() != nullptr) {
    staging_.show(beat_.event);
    staging_.hold(stage, view, age_, step.real, shot_);
    // The game goes on even if no other shot passes its audition.
    if (age_ > std::max(shortest_shot, staging_.recipe()->min_length) + overrun) shot_.time_scale = 1;
  }
  return shot_;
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
  keep_to_style(shot_);
}

// A shot's recipe gives its field of view and its pace, and the style gives the rest.
void LiveDirector::Impl::keep_to_style(Shot& shot) const {
  const double fov_y = shot.lens.fov_y;
  const double settle_time = shot.motion.settle_time;
  shot.lens = blank_.lens;
  shot.motion = blank_.motion;
  shot.lens.fov_y = fov_y;
  shot.motion.settle_time = settle_time;
  if (!may_change_time_) shot.time_scale = 1;
}

void LiveDirector::Impl::watch(const Roster& roster, const View& view, double dt) {
  if (view.cut != Cut::none) age_ = 0;
  age_ += dt;
  until_thought_ -= dt;
  until_variety_ -= dt;
  until_prospect_ -= dt;
  passed_over_for_ -= dt;
  if (passed_over_for_ <= 0) passed_over_ = {};
  // The first goal of every shot is to see whom it is of, who in a POV is not the one that the camera goes with.
  unseen_for_ =
      view.scores[0] < too_little_seen && on_stage(roster, shot_.subjects[0].actor) != nullptr ? unseen_for_ + dt : 0;
}

// An event that has just begun does not wait for the next thought, nor for the audition of something less important.
void LiveDirector::Impl::heed_news(const Roster& roster) {
  double importance = 0;
  roster.story.each_until(roster.time, [&](EventId, const Event& event) {
    if (event.start > heard_until_) importance = std::max(importance, event.importance);
  });
  heard_until_ = roster.time;
  if (importance == 0) return;
  until_thought_ = 0;
  if (chooser_.beat().event == EventId{} || importance > chooser_.beat().priority) chooser_.end();
}

// 0 for a subject that the shot does not ask to see.
float LiveDirector::Impl::seen(const View& view, int subject) const {
  for (int g = 0; g < shot_.goal_count; ++g) {
    if (shot_.goals[g].subject == subject && std::holds_alternative<Visibility>(shot_.goals[g].want))
      return view.scores[g];
  }
  return 0;
}

// Whether the other party, who is in the picture, answers in kind. Cutting to every blow of a fight is too much.
bool LiveDirector::Impl::is_exchange(const Beat& next, const View& view) const {
  return next.agitation() >= hectic && next.scenery == Scenery::action && shot_.subject_count > 1 &&
         shot_.subjects[1].actor == next.actors[0] && next.priority <= exchange_priority &&
         seen(view, 1) >= in_plain_view && age_ < longest_over_least * least_shot_length(1);
}

Beat LiveDirector::Impl::in_a_lull(Beat beat) const {
  characterise(beat, lull_word, {}, library_->actions);
  return beat;
}

// The event may have been revised or have ended, and its actors may have come or gone.
void LiveDirector::Impl::refresh_beat(const Roster& roster) {
  const Event* event = roster.story.find(beat_.event);
  if (event != nullptr && roster.time <= event->end && on_stage(roster, event->subject) != nullptr) {
    beat_ = {beat_.event, company_of(*event, roster), event->start, event->end, priority_of(*event, roster.time)};
    characterise(beat_, event->action, event->manner, library_->actions);
    return;
  }
  const bool stays = on_stage(roster, beat_.actors[0]) != nullptr;
  beat_ = in_a_lull(prospect_of(roster, stays ? beat_.actors[0] : shot_.subjects[0].actor));
}

Occasion LiveDirector::Impl::occasion_for(const Beat& beat) const {
  const bool known = std::ranges::count(established_, beat.actors[0]) > 0;
  // One who was in the scene's wide shot is no stranger, whoever has spoken since.
  const float linked =
      staging_.recipe() == nullptr ? 0 : std::max(coherence(beat.actors, beat_.actors), known ? 0.8F : 0.F);
  return {beat, linked, staging_.recipe(), known, may_change_time_ && beat.event != dwelt_on_};
}

double LiveDirector::Impl::least_length(const Beat& next, Prompt prompt) const {
  // Something hectic breaks in on a calm shot, and so does the loss of the subject.
  const double by_mood =
      prompt == Prompt::lost
          ? 0
          : least_shot_length(std::max(opening_agitation_, next.event != EventId{} ? next.agitation() : -1));
  return std::max({shortest_shot, by_mood, staging_.recipe()->min_length});
}

// An event that is worth leaving the present beat for, or in a lull a better prospect.
std::optional<Beat> LiveDirector::Impl::next_beat(const Roster& roster) {
  const bool lull = beat_.event == EventId{};
  if (!lull) until_prospect_ = pause_for_prospect;  // A breath between two events is no lull.
  const std::optional<Beat> next = candidate_beat(roster, *library_, beat_, passed_over_);
  if (next && next->event != beat_.event) {
    const bool involves_lead = std::ranges::count(next->actors, beat_.actors[0]) > 0;
    if (lull ? involves_lead || next->priority + event_bonus > beat_.priority : !keeps_current(*library_, beat_, *next))
      return next;
  }
  if (until_prospect_ > 0) return std::nullopt;
  const std::optional<Beat> best = lull_.survey(roster, false);
  return best && best->priority > beat_.priority + better_prospect ? std::optional(in_a_lull(*best)) : std::nullopt;
}

// Until it may cut, the shot takes in whoever its subject is concerned with.
void LiveDirector::Impl::take_in(const std::optional<Beat>& next) {
  const ActorId subject = staging_.actors()[0];
  const Beat& concern = next && std::ranges::count(next->actors, subject) > 0 ? *next : beat_;
  const Recipe& recipe = *staging_.recipe();
  if (recipe.other_weight == 0 || recipe.focus != Recipe::Focus::subject ||
      std::ranges::count(concern.actors, subject) == 0)
    return;
  Company company;
  company.push(subject);
  if (concern.actors.size() > 1) company.push(concern.actors[concern.actors[0] == subject ? 1 : 0]);
  staging_.recast(company);
}

void LiveDirector::Impl::think(const Roster& roster, const View& view) {
  refresh_beat(roster);
  const std::optional<Beat> next = next_beat(roster);
  const bool lost = unseen_for_ > lost_after;
  if (next && !lost && adopt(roster, *next)) return;
  if (next && !lost && is_exchange(*next, view)) {
    beat_ = *next;
    return;
  }
  take_in(next);

  const Recipe& recipe = *staging_.recipe();
  const double longest = recipe.time_scale != 1 ? 0 : longest_over_least * least_shot_length(beat_.agitation());
  const bool stale = until_variety_ <= 0 &&
                     (age_ > longest || staging_.stays() ||
                      motivation_for(recipe, measured({beat_, 1, nullptr, true, true}, roster), *library_) == 0);
  if (!next && !lost && !stale) return;
  const Prompt prompt = lost                       ? Prompt::lost
                        : !next                    ? Prompt::variety
                        : next->event == EventId{} ? Prompt::prospect
                                                   : Prompt::event;
  const Beat& wanted = next ? *next : beat_;
  if (age_ + early_audition >= least_length(wanted, prompt) && view.shot == shot_.id)
    try_shots(roster, view, wanted, prompt);
}

// Takes a new beat with no cut, if the shot is already of its subject and suits it nearly as well as any.
bool LiveDirector::Impl::adopt(const Roster& roster, const Beat& beat) {
  if (beat.actors[0] != staging_.actors()[0] || staging_.stays()) return false;
  Occasion occasion = measured(occasion_for(beat), roster);
  occasion.before = nullptr;
  const Shortlist best = shortlist(occasion, *library_, random_);
  const float motivation = motivation_for(*staging_.recipe(), occasion, *library_);
  if (best.empty() || motivation < still_suits * best[0].motivation) return false;
  if (!std::ranges::equal(beat.actors, staging_.actors()) && !staging_.recast(beat.actors)) return false;
  beat_ = beat;
  opening_agitation_ = std::max(opening_agitation_, beat.agitation());
  return true;
}

void LiveDirector::Impl::try_shots(const Roster& roster, const View& view, const Beat& beat, Prompt prompt) {
  const Occasion occasion = measured(occasion_for(beat), roster);
  const Projection picture(view.pose, view.lens);
  const bool in_picture =
      std::ranges::any_of(beat.actors, [&](ActorId actor) { return holds(picture, roster.find(actor)->body); });
  chooser_.begin(beat, shortlist(occasion, *library_, random_), prompt, occasion.coherence > 0 || in_picture, blank_);
}

void LiveDirector::Impl::run_auditions(const Stage& stage, Camera& camera, const View& view) {
  const ShotChooser::State state = chooser_.advance(stage, camera, view, last_id_, random_);
  if (state == ShotChooser::State::passed && age_ >= least_length(chooser_.beat(), chooser_.prompt())) {
    cut();
  } else if (state == ShotChooser::State::failed ||
             (state == ShotChooser::State::passed &&
              age_ + 2 * early_audition < least_length(chooser_.beat(), chooser_.prompt()))) {
    passed_over_ = chooser_.beat().event;
    const double patience = std::clamp(++failures_ - 2, 1, most_patience);
    passed_over_for_ = pause_after_failure * patience;
    until_variety_ = pause_for_variety;
    if (chooser_.prompt() == Prompt::prospect) until_prospect_ = pause_for_prospect * patience;
    chooser_.end();
  }
}

// The one whom the camera was on has gone. If the other party is in the picture, the shot moves over to them.
bool LiveDirector::Impl::hand_over(const Stage& stage, const View& view) {
  const Roster& roster = Roster::of(stage);
  if (staging_.recipe() == nullptr || shot_.subject_count < 2 || age_ >= shortest_shot || view.shot != shot_.id)
    return false;
  const Actor* other = on_stage(roster, shot_.subjects[1].actor);
  if (other == nullptr || seen(view, 1) < too_little_seen) return false;
  beat_ = in_a_lull(prospect_of(roster, shot_.subjects[1].actor));
  staging_.stay_on(shot_.subjects[1].actor, size_in(Projection(view.pose, view.lens), other->body));
  chooser_.end();
  return true;
}

// The first shot, or the one whom the camera was on has gone: there is no time for an audition.
void LiveDirector::Impl::replace_lead(const Stage& stage, const View& view) {
  const Roster& roster = Roster::of(stage);
  chooser_.end();
  std::optional<Beat> beat = candidate_beat(roster, *library_, beat_, {});
  if (const auto prospect = beat ? std::nullopt : lull_.survey(roster, true)) beat = in_a_lull(*prospect);
  if (beat) {
    try_shots(roster, view, *beat, staging_.recipe() == nullptr ? Prompt::opening : Prompt::exit);
    if (chooser_.take_unseen(stage, view, last_id_, random_)) return cut();
    chooser_.end();
  }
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
  if (occasion_for(chooser_.beat()).coherence < same_scene) established_.clear();
  beat_ = chooser_.beat();
  shot_ = chooser_.shot();
  keep_to_style(shot_);
  staging_ = chooser_.staging();
  library_on_air_ = library_;
  chooser_.end();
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

const Shot& LiveDirector::direct(const Stage& stage, Camera& camera, Step step) {
  return impl_->direct(stage, camera, step);
}

}  // namespace auteur
