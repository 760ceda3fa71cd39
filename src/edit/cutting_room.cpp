#include "edit/cutting_room.hpp"

#include "edit/ball_game.hpp"
#include "edit/denoise.hpp"
#include "edit/fair_copy.hpp"
#include "edit/talk.hpp"
#include "geometry/decimal.hpp"
#include "geometry/refusal.hpp"
#include "stage/take_player.hpp"

namespace auteur {
namespace {

constexpr double inference_share = 0.1;  // Of the work of editing the same time.

std::string decimal(double seconds) { return decimal_text(seconds, 7); }

Status refuse(std::string& error, std::string cause) {
  error = std::move(cause);
  return bad_value("the edit cannot be made as it was asked for");
}

}  // namespace

Status CuttingRoom::check_request(std::string& error) {
  const EditRequest& request = production_.request;
  const Take& take = production_.take;
  if (!within(request.frame_rate, 1, 1000)) return refuse(error, "the frame rate must be from 1 to 1,000");
  if (!within(request.pace.value_or(1), 1, 60)) return refuse(error, "the pace must be from 1 to 60 s");
  if (!within(request.highlights.value_or(1), 1, longest_step))
    return refuse(error, "highlights must last 1 s or more");
  if (!within(request.slow_motion, 0.05, 1)) return refuse(error, "the speed of slow motion must be from 0.05 to 1");
  if (request.max_queries.value_or(0) < 0) return refuse(error, "the most queries must be 0 or more");
  for (const SetUp& camera : request.cameras) {
    if (camera.keys.empty() || !are_sound(camera.keys))
      return refuse(error,
                    "the camera \"" + camera.name + "\" needs keys in order, each with a possible pose and lens");
  }
  if (take.actors().empty()) return refuse(error, "the take has nobody in it; record a stage first");
  const double from = request.from.value_or(take.start()), to = request.to.value_or(take.duration());
  if (!(from <= to && from <= take.duration() && to >= take.start())) {
    return refuse(error, "the span from " + decimal(from) + " to " + decimal(to) +
                             " s is not in the take, which runs from " + decimal(take.start()) + " to " +
                             decimal(take.duration()) + " s");
  }
  const std::optional<FrameSpan> frames =
      frames_within(std::max(from, take.start()), std::min(to, take.duration()), request.frame_rate);
  if (!frames) return refuse(error, "the span has too many frames; check that the take's times are in seconds");
  production_.frames = *frames;
  if (request.subject) production_.player = take.find(*request.subject);
  if (request.subject && !production_.player) {
    error = "the subject is not in the take";
    return stale_id("the subject is not in the take");
  }
  return {};
}

Status CuttingRoom::tell_story(std::string& error) {
  Production& production = production_;
  ReplayStyle& replay = production.replay;
  const Genre genre = genre_of(production.events, production.take.duration(), production.library->actions);
  const Status status = read_replay_style(production.style, genre, replay, error);
  if (!status) error = production.style_name + ": " + error;
  replay.pace = production.request.pace.value_or(replay.pace);
  const auto [events, beats] = with_entrances(production);
  production.plot.emplace(production.take, events, beats,
                          Significance{replay.target_significance, replay.bystander_significance});
  stretches_ = stretches_of(production);
  next_frame_ = stretches_.empty() ? 0 : stretches_[0].frames.first;
  return status;
}

// A pin that is too short for a shot is lengthened, as far as the next one.
Status CuttingRoom::place_pins(std::string& error) {
  const Take& take = production_.take;
  std::vector<Pin> pins = production_.replay.pins;
  std::ranges::sort(pins, {}, &Pin::start);
  for (const Pin& pin : pins) {
    const auto refusal = [&](const std::string& cause) {
      return refuse(error, production_.style_name + ": the pin at " + decimal(pin.start) + " s: " + cause);
    };
    Casting casting;
    if (!cast_by_name(pin.sentence, TakePlayer(take).stage(), casting, error)) return refusal(error);
    if (pin.start >= take.duration())
      return refusal("the take ends at " + decimal(take.duration()) + " s; move or remove it");
    if (pin.end <= take.start())
      return refusal("the take starts at " + decimal(take.start()) + " s; move or remove it");
    if (!take.at(casting[0].actor.index, std::max(pin.start, take.start())))
      return refusal(pin.sentence.names[0].text + " is absent then; start it later");
    if (!pins_.empty()) pins_.back().to = std::min(pins_.back().to, pin.start);
    EditedShot& shot = pins_.emplace_back(EditedShot{
        pin.start, std::max(pin.end, pin.start + shortest_shot), {.name = pin.text, .sentence = pin.text}, true});
    for (const Role& role : casting) shot.set_up.subjects.push_back(take.actors()[role.actor.index]);
  }
  return {};
}

Status CuttingRoom::open(std::string& error, bool only_prepares) {
  only_prepares_ = only_prepares;
  Status status = check_request(error);
  if (status) status = tell_story(error);
  if (status) status = place_pins(error);
  if (!status) return status;
  const double from = production_.time_of(production_.frames.first);
  if (stretches_.empty())
    return refuse(error, "nobody is on stage from " + decimal(from) + " to " +
                             decimal(production_.time_of(production_.frames.end - 1)) + " s; choose another span");
  ball_ = ball_of(production_.take, production_.player, !production_.events.empty());
  if (!ball_) production_.steady_take = denoised(production_.take);
  if (production_.events.empty()) inference_.emplace();
  inferred_until_ = std::ceil(from / inference_interval) * inference_interval;
  if (!finished()) begin_round();
  return {};
}

void CuttingRoom::begin_round() {
  const Take& take = production_.take;
  const double end = production_.time_of(production_.frames.end - 1);
  if (inference_) {
    round_ = {{}, inferred_until_, std::min(inferred_until_ + reel_length, end)};
    round_.share =
        inference_share * (round_.to - round_.from + inference_interval) / (end - round_.from + inference_interval);
    round_.tasks.emplace_back([this, &take](const Level& level) {
      if (inferred_until_ > round_.to) return true;
      std::vector<Event> actions = actions_at(take, inferred_until_, level.at(inferred_until_));
      if (level.ran_out()) return false;
      // A guess about others is never reason enough to leave the player's character.
      if (production_.player && !ball_)
        std::erase_if(actions, [&](const Event& action) { return !involves(action, *production_.player); });
      inference_->add(std::move(actions));
      inferred_until_ += inference_interval;
      return false;
    });
  } else if (ball_) {
    round_ = {{}, end, end, 1};
    round_.tasks.emplace_back([this, &take, end](const Level& level) {
      const dvec3 gantry = gantry_for(pitch_of(take, *ball_), take, *ball_, level.at(end));
      if (!level.ran_out()) gantry_ = to_glm(rounded_place(to_plain(gantry), 1));
      return !level.ran_out();
    });
  } else {
    begin_reel();
  }
}

void CuttingRoom::begin_reel() {
  const Stretch& stretch = stretches_[next_stretch_];
  const std::ptrdiff_t length = reels_ * (production_.frames_in(reel_length) + 1);
  const FrameSpan span{
      next_frame_, next_frame_ + length + length / 4 >= stretch.frames.end ? stretch.frames.end : next_frame_ + length};
  std::ptrdiff_t left = stretch.frames.first - next_frame_;
  for (const Stretch& each : std::span(stretches_).subspan(next_stretch_)) left += each.frames.end - each.frames.first;
  dailies_ = std::make_unique<Dailies>(production_, stretch, span, pins_);
  round_ = {dailies_->tasks(), production_.time_of(span.first), production_.time_of(span.end),
            static_cast<double>(span.end - span.first) / static_cast<double>(left)};
}

void CuttingRoom::end_round() {
  round_.tasks.clear();
  if (inference_) {
    inferred_until_ = std::max(inferred_until_, round_.to + inference_interval);
    if (inferred_until_ > production_.time_of(production_.frames.end - 1)) {
      production_.events = inference_->events();
      inference_.reset();
      std::string error;  // If the style does not suit the genre that has come to light, it stays as it was read.
      tell_story(error);
    }
  } else if (ball_) {
    film_.edit = rough_cut();
    next_stretch_ = stretches_.size();
  } else {
    const Stretch& stretch = stretches_[next_stretch_];
    const std::ptrdiff_t end = dailies_->reel.frames.end;
    const std::ptrdiff_t reached =
        dailies_->cut(film_, end == stretch.frames.end ? end : end - production_.frames_in(reel_tail));
    reels_ = reached == next_frame_ ? 2 * reels_ : 1;
    next_frame_ = reached;
    dailies_.reset();
    if (reached == stretch.frames.end) {
      finish(stretch, first_shot_, production_, film_.edit);
      first_shot_ = film_.edit.shots.size();
      if (++next_stretch_ < stretches_.size()) next_frame_ = stretches_[next_stretch_].frames.first;
      if (next_frame_ != reached) film_.last.left = film_.last.right = 0;  // Those are the lines of another time.
    }
  }
  if (!finished()) begin_round();
}

void CuttingRoom::finish(const Stretch& stretch, std::size_t first_shot, const Production& production, Edit& edit) {
  edit.shots[first_shot].from = production.time_of(stretch.shown.first);
  edit.shots.back().to = production.time_of(stretch.shown.end);
}

// The one camera of a ball game is on air throughout, but for the pins.
void CuttingRoom::cover(const Stretch& stretch, Edit& edit) const {
  const Pitch pitch = pitch_of(production_.take, *ball_);
  double from = production_.time_of(stretch.shown.first);
  const double end = production_.time_of(stretch.shown.end);
  const auto cover_until = [&](double to) {
    if (from >= to) return;
    EditedShot& shot =
        edit.shots.emplace_back(EditedShot{from, to, cover_play(production_, *ball_, pitch, *gantry_, from, to)});
    const auto slow =
        std::ranges::find_if(stretch.slow, [&](const Highlight& moment) { return within(moment.time, from, to); });
    if (slow != stretch.slow.end()) shot.slow_at = slow->time, shot.slow_motion = production_.request.slow_motion;
  };
  for (EditedShot pin : pins_) {
    for (double* time : {&pin.from, &pin.to}) {
      const std::ptrdiff_t frame = production_.frames_in(pin_time(*time, stretch.shown, production_));
      *time = std::clamp(production_.time_of(frame), from, end);
    }
    if (pin.from == pin.to) continue;
    cover_until(pin.from);
    from = edit.shots.emplace_back(pin).to;
  }
  cover_until(end);
}

Edit CuttingRoom::edit() const {
  Edit edit = rough_cut();
  const EditRequest& request = production_.request;
  edit.aspect = production_.style.lens.aspect, edit.frame_rate = request.frame_rate, edit.seed = request.seed;
  edit.scene = request.scene;
  if (request.bounds) edit.bounds = Box{rounded_place(request.bounds->min, 1), rounded_place(request.bounds->max, 1)};
  for (EditedShot& shot : edit.shots) make_fair(shot, production_);
  name_shots(edit);
  return edit;
}

Edit CuttingRoom::rough_cut() const {
  FilmSoFar film = film_;
  for (std::size_t index = next_stretch_; index < stretches_.size(); ++index) {
    const Stretch& stretch = stretches_[index];
    if (gantry_) {
      cover(stretch, film.edit);
      continue;
    }
    const bool is_begun = index == next_stretch_;
    const std::size_t first_shot = is_begun ? first_shot_ : film.edit.shots.size();
    std::ptrdiff_t frame = !is_begun  ? stretch.frames.first
                           : dailies_ ? dailies_->cut(film, stretch.frames.end)
                                      : next_frame_;
    while (frame < stretch.frames.end) {
      const FrameSpan span{frame, std::min(frame + production_.frames_in(reel_length), stretch.frames.end)};
      frame = Dailies(production_, stretch, span, pins_).cut(film, span.end);
    }
    finish(stretch, first_shot, production_, film.edit);
  }
  return std::move(film.edit);
}

}  // namespace auteur
