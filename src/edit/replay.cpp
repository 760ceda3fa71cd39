#include "auteur/replay.hpp"

#include <utility>

#include "directors/last_view.hpp"
#include "edit/fair_copy.hpp"
#include "edit/set_ups.hpp"
#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"
#include "grammar/sentence_composer.hpp"
#include "picture/check.hpp"
#include "settings/restyling.hpp"
#include "stage/take_player.hpp"

namespace auteur {
namespace {

constexpr double rounding = 1e-6;     // s. Sums of lengths miss the frame that they mean by far less.
constexpr double late_start = 0.2;    // s into a shot by which its first frame has been shown.
constexpr double longest_play = 1.5;  // s of the film that one step may pass through without being a jump.

// Returns why a shot cannot be played from a take, or nothing if it can.
std::string fault_of(const EditedShot& shot, const Take& take, Sentence& sentence) {
  const SetUp& set_up = shot.set_up;
  if (!within(shot.from, -longest_step, longest_step) || !within(shot.to, shot.from + rounding, longest_step))
    return "must end after it starts";
  if (!within(shot.slow_motion, 0.01, 1) || !is_coordinate(shot.slow_at))
    return "must have a speed of slow motion from 0.01 to 1";
  if (shot.to < take.start() || shot.from > take.duration() + 1)
    return "is outside the take; play it from Editor::take";
  if (set_up.subjects.empty() || set_up.subjects.size() > Shot::max_subjects) return "needs 1 to 8 subjects";
  for (const std::string& name : set_up.subjects) {
    if (!take.find(name)) return "is of " + name + ", who is not in the take";
  }
  if (!are_sound(set_up.keys)) return "has a key that is out of order, or whose pose or lens is impossible";
  if (!set_up.keys.empty() && set_up.sentence.empty()) return "";
  if (set_up.keys.empty() && (set_up.is_scene_camera || set_up.gantry))
    return "has yet to be filmed; pass the edit through Editor::resume";
  if (set_up.keys.empty() && set_up.mount)
    return allowed_size(set_up.size) == set_up.size ? check_draft({.mount = set_up.mount}).message
                                                    : "has an impossible size";
  std::string error;
  if (!parse_sentence(set_up.sentence, sentence, error)) return "has no mount, no keys and no sound sentence: " + error;
  return sentence.names.size() == set_up.subjects.size() ? "" : "needs one subject for each name in its sentence";
}

}  // namespace

class ReplayDirector::Impl {
 public:
  explicit Impl(const Style& first) : style(first), styled_lens(first.lens) {}

  void play(Take excerpt, const Edit& played, std::vector<Sentence> parsed) {
    take = std::move(excerpt), edit = played, sentences_ = std::move(parsed);
    player.emplace(take);
    player->use_game_axes();
    player->foresee();
    starts = {0};
    // Shots that follow on are timed from the first of them, so that moving one cut moves no other by a rounding.
    double origin = 0, run_from = 0, run_to = HUGE_VAL;
    for (const EditedShot& each : edit.shots) {
      if (each.from != run_to) origin = starts.back(), run_from = each.from;
      const bool is_slowed = each.slow_motion != 1;
      starts.push_back(is_slowed ? starts.back() + each.length() : origin + (each.to - run_from));
      run_to = is_slowed ? HUGE_VAL : each.to;
    }
    time = 0, index = 0, is_fresh = true;
    show(0);
  }

  Step show(double seconds) {
    const double before = std::exchange(time, std::clamp(seconds, 0.0, starts.back()));
    const int was = std::exchange(
        index,
        static_cast<int>(std::upper_bound(starts.begin() + 1, starts.end() - 1, time + rounding) - starts.begin()) - 1);
    const EditedShot& current = edit.shots[index];
    const double into = std::max(time - starts[index], 0.0), last = std::exchange(moment, current.moment(into));
    speed = (current.moment(into + 1e-3) - moment) / 1e-3;
    const auto skips = [](const EditedShot& a, const EditedShot& b) { return std::abs(a.to - b.from) > rounding; };
    const auto end = edit.shots.begin() + index + 1;
    jumped = !is_fresh && (time < before || time - before > longest_play ||
                           std::adjacent_find(edit.shots.begin() + was, end, skips) != end);
    is_new_ = is_new_ || is_fresh || jumped || index != was;
    // The last frame of a take may be shown for a moment after its last sample.
    const double shown = std::min(is_fresh || jumped ? moment : std::max(moment, last), take.duration());
    is_fresh || jumped ? player->jump_to(shown) : player->play_to(shown);
    return {player->stage().last_step(), std::clamp(time - before, 0.0, longest_play)};
  }

  const Shot& direct(Camera& camera, Step step) {
    const SetUp& set_up = edit.shots[index].set_up;
    const bool is_composed = set_up.keys.empty() && !set_up.mount;
    if (std::exchange(is_new_, false)) {
      begin_shot(set_up);
    } else if (is_composed && camera.view().shot == shot.id) {
      View view = camera.view();
      view.pose = last_pose(player->stage(), camera);
      composer_.hold(player->stage(), view, step.real, shot);
    }
    shot.motion = style.motion;
    shot.motion.handheld = std::max(shot.motion.handheld, set_up.handheld);
    shot.lens = {is_composed ? shot.lens.fov_y : set_up.fov_y.value_or(style.lens.fov_y), style.lens.aspect,
                 style.lens.near_plane, style.lens.orthographic};
    if (is_composed) return shot;
    if (const Sentence& sentence = sentences_[index]; !sentence.names.empty()) {
      const EditedShot& edited = edit.shots[index];
      shot.focus = focus_of(sentence, casting_of(set_up, take), player->stage(),
                            progress_at(sentence, edited.to - edited.from, moment - edited.from));
    }
    Mount& mount = *shot.mount;
    if (set_up.keys.empty()) {
      mount = set_up.mount.value();
    } else {
      const CameraKey key = key_at(set_up.keys, moment);
      mount = {.place = key.pose.position,
               .moment = moment,
               .start = edit.shots[index].from,
               .end = edit.shots[index].to,
               .rotation = key.pose.rotation};
      shot.lens.fov_y = key.fov_y;
    }
    const Bridge& bridge = bridge_of(take);
    mount.place = bridge.host(mount.place), mount.velocity = bridge.host_velocity(to_glm(mount.velocity));
    if (mount.rotation) mount.rotation = bridge.host(*mount.rotation);
    for (double* when : {&mount.moment, &mount.start, &mount.end}) *when += player->lead();
    return shot;
  }

  Style style;
  Lens styled_lens;  // The lens of the last style.
  Take take;
  Edit edit;
  std::optional<TakePlayer> player{std::in_place, take};
  std::vector<double> starts{0};  // Of each shot in the film, and then the film's end.
  Shot shot;
  double time = 0, moment = 0, speed = 1;
  int index = 0;
  bool jumped = false, is_fresh = false;  // The second is whether the first frame has yet to be asked for.

 private:
  void begin_shot(const SetUp& set_up) {
    const Casting casting = casting_of(set_up, take);
    shot = {.id = shot.id + 1, .lens = style.lens};
    shot.why = {edit.shots[index].pinned ? Prompt::pin : Prompt::edit, {}, casting[0].actor, Label(set_up.name)};
    const double left = starts[index + 1] - time;
    if (set_up.keys.empty() && !set_up.mount)
      composer_.compose(sentences_[index], casting, player->stage(), shot, {.length = std::max(left, rounding)});
    // A seek into the middle of a shot shows the shot itself.
    shot.transition = time - starts[index] < late_start ? sentences_[index].transition : Transition::cut;
    shot.transition_time = std::clamp(left / 2, late_start, shot.transition_time);
    if (set_up.keys.empty() && !set_up.mount) return;
    shot.mount.emplace();
    for (const Role& role : casting) shot.add(Subject{role.actor, set_up.size > 1 ? chest_level : 0});
    shot.add(Goal{Visibility{}});
    if (set_up.keys.empty()) shot.add(Goal{Size{set_up.size}});
    if (set_up.screen_x || set_up.screen_y) shot.add(Goal{ScreenPosition{set_up.screen_x, set_up.screen_y}});
    shot.roll = set_up.roll;
  }

  std::vector<Sentence> sentences_;  // One for each shot.
  SentenceComposer composer_;
  bool is_new_ = false;
};

ReplayDirector::ReplayDirector(const Style& style) : impl_(std::make_unique<Impl>(style)) {}
ReplayDirector::ReplayDirector(ReplayDirector&&) noexcept = default;
ReplayDirector& ReplayDirector::operator=(ReplayDirector&&) noexcept = default;
ReplayDirector::~ReplayDirector() = default;

Status ReplayDirector::play(const Take& take, const Edit& edit, std::string& error) {
  constexpr const char* unfit = "the edit cannot be played from this take";
  if (edit.shots.empty()) return error = "the edit has no shots", bad_value(unfit);
  std::vector<Sentence> sentences(edit.shots.size());
  double from = HUGE_VAL, to = -HUGE_VAL;
  for (std::size_t i = 0; i < edit.shots.size(); ++i) {
    const EditedShot& shot = edit.shots[i];
    if (const std::string fault = fault_of(shot, take, sentences[i]); !fault.empty())
      return error = "shot " + std::to_string(i + 1) + " " + fault, bad_value(unfit);
    const std::optional<Mount>& mount = shot.set_up.mount;
    from = std::min({from, shot.from, mount ? mount->start : from}),
    to = std::max({to, shot.to, mount ? mount->end : to});
  }
  impl_->play(take.excerpt(from, to + 1), edit, std::move(sentences));
  return {};
}

Step ReplayDirector::advance(double dt) {
  return seek(impl_->is_fresh || !within(dt, 0, longest_step) ? impl_->time : impl_->time + dt);
}

Step ReplayDirector::seek(double seconds) {
  if (impl_->edit.shots.empty()) return 0;
  const Step step = impl_->show(std::isnan(seconds) ? impl_->time : seconds);
  impl_->is_fresh = false;
  return step;
}

bool ReplayDirector::finished() const { return impl_->time >= impl_->starts.back(); }
double ReplayDirector::time() const { return impl_->time; }
double ReplayDirector::moment() const { return impl_->moment; }
double ReplayDirector::speed() const { return impl_->speed; }
bool ReplayDirector::jumped() const { return impl_->jumped; }
int ReplayDirector::shot() const { return impl_->index; }
const Stage& ReplayDirector::stage() const { return impl_->player->stage(); }

std::optional<Body> ReplayDirector::body(ActorId actor) const {
  const std::optional<std::size_t> index = impl_->take.find(actor);
  return index ? stage().body(impl_->player->id(*index)) : std::nullopt;
}

const Shot& ReplayDirector::direct(const Stage& /*stage*/, Camera& camera, Step step) {
  return impl_->edit.shots.empty() ? impl_->shot : impl_->direct(camera, step);
}

Status ReplayDirector::set_aspect(double aspect) { return reshape(impl_->style.lens, aspect); }

Status ReplayDirector::set_style(const Style& style) {
  const Status status = check_style(style);
  if (!status) return status;
  restyle(impl_->style.lens, impl_->styled_lens, style.lens);
  impl_->style.motion = style.motion;
  return {};
}

}  // namespace auteur
