#include "replay/sentence_rushes.hpp"

#include <chrono>
#include <utility>

#include "auteur/camera.hpp"
#include "files/error.hpp"
#include "replay/transit.hpp"
#include "stage/body.hpp"

namespace auteur {
namespace {

// In body heights.
constexpr double worth_a_transit = 0.5, too_far_to_travel = 8, arrived = 0.25, least_distance = 0.6;
constexpr double longest_transit = 6;  // s
constexpr double transit_weight = 40, transit_settle_time = 0.5;

// Holds each call's sentence, and travels from one to the next.
class CallFollower {
 public:
  CallFollower(const Production& production, const World& world, double settle_time) : world_(world) {
    shot_.lens = production.style.lens;
    shot_.motion = production.style.motion;
    shot_.motion.handheld = 0;  // Sway is added to the edited film.
    shot_.motion.settle_time = settle_time;
  }

  Status take_up(const Call& call, const Stage& stage, const View& view) {
    const bool opens = shot_.id++ == 0;
    const bool was_pov = std::exchange(is_pov_, call.sentence->is_pov());
    const Status status = composer_.compose(*call.sentence, call.casting, stage, shot_,
                                            {opens ? std::nullopt : std::optional(view.pose.position)});
    const std::optional<Body> lead = stage.body(shot_.subjects[0].actor);
    const double way = lead ? distance(composer_.eye(), to_glm(view.pose.position)) / lead->height : 0;
    shot_.opening = opens || is_pov_ || was_pov || way > too_far_to_travel ? Opening::cut : Opening::blend;
    transit_.reset();
    if (shot_.opening == Opening::blend && way > worth_a_transit) transit_ = Transit{to_glm(view.pose.position)};
    travelled_for_ = 0;
    centre_.reset();
    return status;
  }

  Status direct(const Stage& stage, const View& view, double dt, Shot& shot) {
    const Status status = view.shot == shot_.id ? composer_.hold(stage, view, dt, shot_) : Status{};
    shot = shot_;
    if (is_pov_) shot.motion.cut_below = 0;
    if (transit_) travel(stage, dt, shot);
    return status;
  }

 private:
  // The particle rides with the subjects, and the camera keeps to it in place of its size and vantage.
  void travel(const Stage& stage, double dt, Shot& shot) {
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
    transit_->advance(world_, surface, composer_.eye(), lead->height, dt);

    for (Goal& goal : std::span(shot.goals).first(shot.goal_count)) {
      if (std::holds_alternative<Size>(goal.want) || std::holds_alternative<Vantage>(goal.want)) goal.weight = 0;
    }
    shot.add(Goal{Region{{to_plain(transit_->place), to_plain(transit_->place)}}, 0, transit_weight});
    shot.motion.settle_time = std::min(shot.motion.settle_time, transit_settle_time);
    shot.motion.cut_below = 0;
  }

  const World& world_;
  SentenceComposer composer_;
  Shot shot_;
  bool is_pov_ = false;
  std::optional<Transit> transit_;
  std::optional<dvec3> centre_;
  double travelled_for_ = 0;
};

std::vector<Exposed> expose(const Reel& reel, const CallSheet& sheet) {
  const Production& production = reel.production;
  TakePlayer player(production.steady_take);
  player.foresee();
  Camera camera(production.seed);
  std::optional<MovingSet> set = production.set != nullptr ? std::optional(*production.set) : std::nullopt;
  const World& world = set ? set->world() : production.world;
  CallFollower follower(production, world, sheet.settle_time);
  Status status = camera.set_budget(production.budget);
  std::vector<Exposed> frames;
  auto call = sheet.calls.begin();
  Shot shot;
  for (std::ptrdiff_t frame = reel.frame_of(sheet.rush.first); status && frame < reel.frame_of(sheet.rush.end);
       ++frame) {
    const double time = static_cast<double>(frame) / production.fps;
    const double dt = std::min(play_to(player, time), 1 / production.fps);
    if (set) set->move_to(time);
    const auto start = std::chrono::steady_clock::now();
    if (call != sheet.calls.end() && reel.frame_of(call->step) == frame)
      status = follower.take_up(*call++, player.stage(), camera.view());
    if (status) status = follower.direct(player.stage(), camera.view(), dt, shot);
    if (sheet.rush.kind != Rush::Kind::pin) shot.lens.fov_y = production.fixed_lens().value_or(shot.lens.fov_y);
    if (status) status = camera.update(world, player.stage(), shot, dt);
    const std::chrono::duration<float, std::micro> cost = std::chrono::steady_clock::now() - start;
    const View& view = camera.view();
    frames.push_back(
        {{time, view.pose, view.lens.fov_y, view.cut != Cut::none}, view.guard, view.queries, cost.count()});
  }
  if (!status) throw InputError("the camera \"" + sheet.rush.camera + "\" was refused: " + status.message);
  return frames;
}

}  // namespace

std::vector<Rush> film_calls(const Reel& reel, const CallSheet& sheet) {
  const auto frames = std::make_shared<const std::vector<Exposed>>(expose(reel, sheet));
  const std::ptrdiff_t start = reel.frame_of(sheet.rush.first);
  Rush rush = sheet.rush;
  rush.at = [frames, start](std::ptrdiff_t frame) { return (*frames)[frame - start]; };
  // A pin is shown as it came out, cuts and all.
  if (rush.kind == Rush::Kind::pin) return {rush};

  std::vector<Rush> rushes;
  const auto is_broken = [](const Exposed& exposed) { return exposed.frame.cut || exposed.guard == Guard::unsafe; };
  for (int step = rush.first; step < sheet.rush.end; ++step) {
    const auto own =
        std::span(*frames).subspan(reel.frame_of(step) - start, reel.frame_of(step + 1) - reel.frame_of(step));
    if (own[0].guard == Guard::unsafe || std::ranges::any_of(own.subspan(1), is_broken)) continue;
    if (rushes.empty() || rushes.back().end != step || own[0].frame.cut) rushes.emplace_back(rush).first = step;
    rushes.back().end = step + 1;
  }
  return rushes;
}

}  // namespace auteur
