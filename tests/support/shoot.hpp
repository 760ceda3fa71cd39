// A small game for tests: a level of boxes, actors on routes, and a camera whose promises are checked at every update.
#pragma once
#include <gtest/gtest.h>

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "auteur/auteur.hpp"
#include "geometry/projection.hpp"
#include "lab/cases.hpp"
#include "lab/measures.hpp"
#include "picture/picture.hpp"
#include "stage/body.hpp"
#include "support/box_world.hpp"
#include "support/counting_world.hpp"

namespace auteur {

inline constexpr double frame_time = 1.0 / 60;

inline double metres_between(const Pose& a, const Pose& b) { return distance(to_glm(a.position), to_glm(b.position)); }

/// A player's orbit: `range` from the chest and 15 degrees above it, looking along `yaw` degrees.
inline Pose orbit(const Body& body, double yaw, double range = 4) {
  const Quat rotation = rotation_at(to_radians(yaw), to_radians(-15.0));
  return {to_plain(point_on(body, chest_level) - forward_of(rotation) * range), rotation};
}

class Shoot {
 public:
  /// The shot starts as that of the follow director, on a hero who takes `route`.
  explicit Shoot(const Route& route = standing({}), const std::vector<Box>& boxes = {ground}, std::uint64_t seed = 0,
                 std::string_view name = "")
      : world(boxes), camera(seed), hero(enter(route, name)), shot(FollowDirector(hero).direct(stage, camera, 0)) {}
  explicit Shoot(const Case& scene, std::uint64_t seed = 0) : Shoot(scene.route, scene.boxes, seed) {}
  ~Shoot() { EXPECT_EQ(fault, "") << "the camera broke a promise"; }

  /// Adds an actor to the stage, but not to the shot.
  ActorId enter(const Route& route, std::string_view name = "") {
    roles_.push_back({stage.add(name), route});
    place(roles_.back());
    return roles_.back().id;
  }
  /// Adds an actor to the shot too.
  ActorId feature(const Route& route) {
    const ActorId actor = enter(route);
    EXPECT_TRUE(shot.add(Subject{actor}));
    return actor;
  }
  void teleport_hero(const Route& route) {
    roles_.front().route = route;
    if (const auto body = route(stage.time())) expect_ok(stage.teleport(hero, *body));
  }

  /// Replaces the shot's goals.
  void want(std::initializer_list<Goal> goals) {
    shot.goal_count = 0;
    for (const Goal& goal : goals) EXPECT_TRUE(shot.add(goal));
  }
  void set_budget(int queries) {
    expect_ok(camera.set_budget(queries));
    budget_ = queries;
  }

  /// Moves the actors on.
  void play(double dt) {
    expect_ok(stage.advance(dt));
    for (const Role& role : roles_) place(role);
  }
  /// Updates the camera.
  View film(Step step) {
    const CountingWorld counter(world);
    expect_ok(director != nullptr ? camera.update(counter, stage, *director, step)
                                  : camera.update(counter, stage, shot, step));
    const int queries = counter.count();
    require(queries <= budget_, "went over its budget");
    require(queries == view().queries, "miscounted its queries");
    require(is_place(view().pose.position), "has no finite position");
    require(std::abs(length(to_glm(view().pose.rotation)) - 1) < 1e-6, "has no unit rotation");
    if (shot.motion.avoid_obstacles) audit_safety();
    views.push_back(view());
    return view();
  }
  View step(Step step = frame_time) {
    play(step.game);
    return film(step);
  }
  /// The views that it returns last until the next update.
  std::span<const View> run(double seconds, double fps = 60) {
    const std::size_t first = views.size();
    for (long frame = std::lround(seconds * fps); frame > 0; --frame) step(1 / fps);
    return std::span(views).subspan(first);
  }

  [[nodiscard]] const View& view() const { return camera.view(); }
  [[nodiscard]] dvec3 eye() const { return to_glm(view().pose.position); }
  [[nodiscard]] Body body(ActorId actor) const { return stage.body(actor).value(); }
  [[nodiscard]] double seen(ActorId actor) const { return share_in_view(world, view().pose, view().lens, body(actor)); }
  [[nodiscard]] double size(ActorId actor) const { return size_in({view().pose, view().lens}, body(actor)); }
  [[nodiscard]] dvec3 on_screen(ActorId actor) const {
    return Projection(view().pose, view().lens).project(head_of(body(actor)));
  }
  /// From the hero's chest to the eye.
  [[nodiscard]] dvec3 arm() const { return eye() - point_on(body(hero), chest_level); }
  /// How far the eye is round from a bearing on the hero, in degrees.
  [[nodiscard]] double degrees_off(double bearing) const {
    return std::abs(to_degrees(wrap_angle(yaw_of(arm()) - to_radians(body(hero).yaw + bearing))));
  }
  /// Those after the first frame.
  [[nodiscard]] long cuts() const {
    return std::count_if(views.begin() + 1, views.end(), [](const View& past) { return past.cut != Cut::none; });
  }

 private:
  struct Role {
    ActorId id;
    Route route;
  };
  std::vector<Role> roles_;
  int budget_ = Camera::default_budget;

 public:
  std::string fault;  ///< The first promise that was broken.
  BoxWorld world;
  Stage stage;
  Camera camera;
  ActorId hero;
  Shot shot;
  Director* director = nullptr;  ///< If set, it takes the place of `shot`.
  std::vector<View> views;

 private:
  static constexpr double least_clearance = 0.12 - 1e-4;  // Less the rounding of a float.

  void require(bool kept, const char* broken) {
    if (!kept && fault.empty()) fault = "update " + std::to_string(views.size()) + ": " + broken;
  }
  void expect_ok(const Status& status) { require(static_cast<bool>(status), status.message); }

  void place(const Role& role) {
    const std::optional<Body> now = role.route(stage.time());
    expect_ok(now ? stage.place(role.id, *now) : stage.withdraw(role.id));
  }

  [[nodiscard]] bool joined(const dvec3& a, const dvec3& b) const {
    return !world.blocked(to_plain(a), to_plain(b), blocks_camera);
  }

  [[nodiscard]] bool joined_to_an_actor() const {
    return std::ranges::any_of(roles_, [&](const Role& role) {
      const std::optional<Body> now = stage.body(role.id);
      for (int percent = 1; now && percent <= 100; ++percent) {
        if (joined(eye(), point_on(*now, percent / 100.0))) return true;
      }
      return false;
    });
  }

  [[nodiscard]] bool near_plane_is_clear() const {
    const Projection projection(view().pose, view().lens);
    const auto at = [&](double x, double y) { return eye() + projection.ray({x, y}) * view().lens.near_plane; };
    const std::array corners{at(-1, -1), at(-1, 1), at(1, 1), at(1, -1), eye()};
    return std::ranges::all_of(corners, [&](const dvec3& a) {
      return std::ranges::all_of(corners, [&](const dvec3& b) { return joined(a, b); });
    });
  }

  void audit_safety() {
    const bool continues = !views.empty() && joined(to_glm(views.back().pose.position), eye());
    require(continues || view().cut != Cut::none, "stepped through a surface");
    require(continues || joined_to_an_actor(), "cut to a place that no clear ray leads to");
    require(view().guard != Guard::unsafe, "found no safe pose");
    require(!world.overlaps(view().pose.position, least_clearance, blocks_camera), "came within 0.12 m of a surface");
    require(view().lens.near_plane > 0 && near_plane_is_clear(), "has a surface in its near plane");
  }
};

/// The greatest rates over views `dt` apart, cuts aside.
struct Peaks {
  explicit Peaks(std::span<const View> views, double dt = frame_time) {
    const auto velocity = [&](std::size_t to) {
      return (to_glm(views[to].pose.position) - to_glm(views[to - 1].pose.position)) / dt;
    };
    for (std::size_t to = 1; to < views.size(); ++to) {
      if (views[to].cut != Cut::none) continue;
      speed = std::max(speed, length(velocity(to)));
      turn_rate = std::max(turn_rate, degrees_between(views[to - 1].pose.rotation, views[to].pose.rotation) / dt);
      if (to == 1 || views[to - 1].cut != Cut::none) continue;
      acceleration = std::max(acceleration, distance(velocity(to), velocity(to - 1)) / dt);
    }
  }

  double speed = 0, acceleration = 0, turn_rate = 0;
};

/// The most that the default Motion allows, which is when braking.
inline constexpr double hardest_braking = 1.4 * Motion{}.max_acceleration * 1.01;

}  // namespace auteur
