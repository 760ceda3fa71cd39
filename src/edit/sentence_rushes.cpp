#include "edit/sentence_rushes.hpp"

#include <utility>

#include "auteur/camera.hpp"
#include "edit/set_ups.hpp"
#include "edit/transit.hpp"
#include "grammar/sentence_composer.hpp"
#include "stage/take_player.hpp"

namespace auteur {
namespace {

// In body heights.
constexpr double worth_a_transit = 0.5, too_far_to_travel = 8, arrived = 0.25, least_distance = 0.6;
constexpr double longest_transit = 6;  // s
constexpr double transit_weight = 40, transit_settle_time = 0.5;
constexpr double key_rate = 30;  // The least frames a second that a Camera films as it would any more.
constexpr int camera_budget = 160, transit_queries = 16;  // For each frame.

// Holds each call's sentence, and travels from one to the next.
class CallFollower {
 public:
  CallFollower(const Production& production, double settle_time) {
    shot_.lens = production.style.lens;
    shot_.motion = production.style.motion;
    shot_.motion.handheld = 0;  // The camera that plays the edit adds the sway.
    shot_.motion.settle_time = settle_time;
  }

  Status take_up(const Call& call, const Stage& stage, const View& view, double length) {
    shot_.mount.reset();
    const bool opens = shot_.id++ == 0;
    const bool was_pov = std::exchange(is_pov_, call.sentence->is_pov());
    const Status status =
        composer_.compose(*call.sentence, call.casting, stage, shot_,
                          {.eye = opens ? std::nullopt : std::optional(view.pose.position), .length = length});
    const std::optional<Body> lead = stage.body(shot_.subjects[0].actor);
    const double way = lead ? distance(composer_.eye(), to_glm(view.pose.position)) / lead->height : 0;
    shot_.opening = opens || is_pov_ || was_pov || way > too_far_to_travel ? Opening::cut : Opening::blend;
    transit_.reset();
    if (shot_.opening == Opening::blend && way > worth_a_transit) transit_ = Transit{to_glm(view.pose.position)};
    travelled_for_ = 0;
    centre_.reset();
    return status;
  }

  Status direct(const World& world, const Stage& stage, const View& view, double dt, Shot& shot) {
    const Status status = view.shot == shot_.id ? composer_.hold(stage, view, dt, shot_) : Status{};
    shot = shot_;
    if (is_pov_) shot.motion.cut_below = 0;
    if (transit_ && !shot.mount) travel(world, stage, dt, shot);
    return status;
  }

 private:
  // The particle rides with the subjects, and the camera keeps to it in place of its size and vantage.
  void travel(const World& world, const Stage& stage, double dt, Shot& shot) {
    const std::optional<Body> lead = stage.body(shot.subjects[0].actor);
    travelled_for_ += dt;
    if (!lead || travelled_for_ > longest_transit ||
        distance(transit_->place, composer_.eye()) < arrived * lead->height)
      return transit_.reset();
    dvec3 farthest = head_of(*lead);
    for (const Role& role : composer_.casting()) {
      const std::optional<Body> other = stage.body(role.actor);
      if (other && distance(head_of(*other), head_of(*lead)) > distance(farthest, head_of(*lead)))
        farthest = head_of(*other);
    }
    const Surface surface(head_of(*lead), farthest, composer_.eye(), least_distance * lead->height);
    transit_->place += surface.centre() - centre_.value_or(surface.centre());
    centre_ = surface.centre();
    transit_->advance(world, surface, composer_.eye(), lead->height, dt);

    for (Goal& goal : std::span(shot.goals).first(shot.goal_count)) {
      if (std::holds_alternative<Size>(goal.want) || std::holds_alternative<Vantage>(goal.want)) goal.weight = 0;
    }
    shot.add(Goal{Region{{to_plain(transit_->place), to_plain(transit_->place)}}, 0, transit_weight});
    shot.motion.settle_time = std::min(shot.motion.settle_time, transit_settle_time);
    shot.motion.cut_below = 0;
  }

  SentenceComposer composer_;
  Shot shot_;
  bool is_pov_ = false;
  std::optional<Transit> transit_;
  std::optional<dvec3> centre_;
  double travelled_for_ = 0;
};

class SentenceCamera {
 public:
  SentenceCamera(const Reel& reel, const CallSheet& sheet)
      : reel_(reel),
        sheet_(sheet),
        player_(reel.production.steady_take),
        camera_(reel.production.request.seed),
        follower_(reel.production, sheet.settle_time),
        keys_a_step_(static_cast<int>(std::ceil(reel.interval * key_rate - 1e-6))) {
    player_.foresee();
    camera_.set_budget(camera_budget);
  }

  [[nodiscard]] bool is_done() const { return step() > sheet_.end; }

  void film_frame(const Level& level) {
    if (!level.affords(camera_budget + transit_queries)) return;
    const Production& production = reel_.production;
    const int part = static_cast<int>(keys_.size()) % keys_a_step_;
    const double time = reel_.time_of(step()) + reel_.interval * part / keys_a_step_;
    const double dt = keys_.empty() ? 0 : time - keys_.back().time;
    Shot shot;
    Status status = player_.play_to(std::min(time, production.take.duration()));
    if (status && next_call_ < sheet_.calls.size() && sheet_.calls[next_call_].step == step()) {
      const Call& call = sheet_.calls[next_call_++];
      const int end = next_call_ < sheet_.calls.size() ? sheet_.calls[next_call_].step : sheet_.end;
      status = follower_.take_up(call, player_.stage(), camera_.view(), reel_.interval * (end - call.step));
    }
    if (status) status = follower_.direct(level.at(time), player_.stage(), camera_.view(), dt, shot);
    if (production.replay.holds_lens && sheet_.set_up.sentence.empty()) shot.lens.fov_y = production.style.lens.fov_y;
    if (status) status = camera_.update(level.at(time), player_.stage(), shot, dt);
    const View& view = camera_.view();
    if (!status || view.guard == Guard::unsafe || (!keys_.empty() && view.cut != Cut::none)) faults_.push_back(time);
    keys_.push_back({time, view.pose, view.lens.fov_y});
  }

  [[nodiscard]] Rush rush(const Level& level) const {
    Rush rush{Rush::Kind::behaviour, sheet_.set_up, {sheet_.calls[0].step}};
    rush.set_up.keys = keys_;
    view_rush(reel_, level, sheet_.end, [this](double time) { return key_at(keys_, time); }, rush);
    for (const double time : faults_) {
      // The path between keys bends toward the keys beside them.
      for (int step = std::max(reel_.step_at(time) - 2, rush.offer.first);
           step < std::min(reel_.step_at(time) + 2, sheet_.end); ++step)
        rush.offer.costs[step - rush.offer.first] = forbidden;
    }
    // A sentence that the user asked for is filmed whatever happens, by a camera that may cut.
    if (!faults_.empty() && !rush.set_up.sentence.empty()) rush.set_up.keys.clear();
    return rush;
  }

 private:
  [[nodiscard]] int step() const { return sheet_.calls[0].step + static_cast<int>(keys_.size()) / keys_a_step_; }

  const Reel& reel_;
  const CallSheet& sheet_;
  TakePlayer player_;
  Camera camera_;
  CallFollower follower_;
  int keys_a_step_;
  std::size_t next_call_ = 0;
  std::vector<CameraKey> keys_;
  std::vector<double> faults_;  // The times at which the camera cut, or was unsafe.
};

}  // namespace

Task film_calls(const Reel& reel, CallSheet sheet, std::vector<Rush>& rushes) {
  return [&reel, sheet = std::move(sheet), &rushes,
          camera = std::shared_ptr<SentenceCamera>()](const Level& level) mutable {
    if (!camera) camera = std::make_shared<SentenceCamera>(reel, sheet);
    if (!camera->is_done()) return camera->film_frame(level), false;
    Rush rush = camera->rush(level);
    if (level.ran_out()) return false;
    rushes.push_back(std::move(rush));
    camera.reset();
    return true;
  };
}

}  // namespace auteur
