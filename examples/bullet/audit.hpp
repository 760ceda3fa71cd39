// Checks the camera and BulletWorld by plain arithmetic on the level's boxes. A game needs none of this.
#pragma once
#include <auteur/editor.hpp>
#include <auteur/replay.hpp>
#include <auteur/view.hpp>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <utility>

#include "game.hpp"

class Audit {
 public:
  explicit Audit(const Game& game) : game_(&game) {
    btAlignedAllocSetCustom([](std::size_t bytes) { return ++allocations, std::malloc(bytes); }, std::free);
  }

  /// Call it after each update.
  void watch(const auteur::View& view, const auteur::World& world) {
    check_safety(view, eye_);
    cuts_ += view.cut != auteur::Cut::none && frames_ > 0;
    seen_ += shows(view, game_->feet());
    ++frames_;
    const int before = allocations;
    for (int round = 0; round < 10; ++round) quiz(world);
    query_allocations_ += allocations - before;
  }

  void note_kill(double time) { killed_at_ = time; }

  /// Call it after each update of the kill cam.
  void watch_replay(const auteur::View& view, const auteur::ReplayDirector& replay, auteur::ActorId hero,
                    auteur::ActorId guard) {
    check_safety(view, replay_eye_);
    ++replay_frames_;
    jumps_ += replay.jumped();
    slowest_ = std::min(slowest_, replay.speed());
    const auto is_seen = [&](auteur::ActorId actor) {
      const std::optional<auteur::Body> body = replay.body(actor);
      return body && shows(view, body->feet);
    };
    const bool passes_kill = std::exchange(moment_, replay.moment()) < killed_at_ && moment_ >= killed_at_;
    kills_seen_ += passes_kill && is_seen(hero) && is_seen(guard);
  }

  /// Prints the figures, and returns whether all is well.
  [[nodiscard]] bool report(const auteur::Editor& editor) const {
    const double share = static_cast<double>(seen_) / frames_;
    std::printf("%d frames and %d cuts. The hero is in view in %.1f%%, and %s the end of the walk.\n", frames_, cuts_,
                100 * share, game_->over() ? "reached" : "did not reach");
    std::printf("The kill cam was cut from %lld queries, and ran for %d frames at down to %.2f of the speed.\n",
                static_cast<long long>(editor.queries()), replay_frames_, slowest_);
    std::printf("Times that it showed the kill with both in view: %d. Jumps in time: %d.\n", kills_seen_, jumps_);
    std::printf("Frames that are unsafe: %d. Steps through a wall: %d.\n", unsafe_, crossings_);
    std::printf("Of %d trial queries, %d were answered wrongly. Bullet allocated %d times in them.\n", asked_, wrong_,
                query_allocations_);
    return game_->over() && share >= least_seen && unsafe_ + crossings_ + wrong_ == 0 &&
           query_allocations_ <= most_allocations && kills_seen_ == 2 && jumps_ == 1 && slowest_ < 0.5;
  }

 private:
  static constexpr btScalar least_clearance = 0.119F;  // m: the camera's promise of 0.12, less Bullet's rounding.
  static constexpr btScalar tolerance = 0.002F;        // m.
  static constexpr double least_seen = 0.9;
  static constexpr int most_allocations = 4;  // Doublings of the dispatcher's list.

  void check_safety(const auteur::View& view, btVector3& last_eye) {
    const btVector3 eye = to_bullet(view.pose.position);
    unsafe_ += view.guard == auteur::Guard::unsafe || gap(eye, auteur::blocks_camera) < least_clearance;
    crossings_ += view.cut == auteur::Cut::none && first_hit(last_eye, eye, auteur::blocks_camera);
    last_eye = eye;
  }

  [[nodiscard]] std::array<btVector3, 2> corners(std::size_t block, btScalar swell) const {
    const btVector3 shift = game_->shift_of(block), margin(swell, swell, swell);
    return {to_bullet(blocks[block].box.min) + shift - margin, to_bullet(blocks[block].box.max) + shift + margin};
  }

  /// The share of the way at which a segment first crosses a block's surface, from either side.
  [[nodiscard]] std::optional<btScalar> crossing(const btVector3& from, const btVector3& to, std::size_t block,
                                                 btScalar swell) const {
    const auto [low, high] = corners(block, swell);
    btScalar enter = -BT_LARGE_FLOAT, leave = BT_LARGE_FLOAT;
    for (int axis = 0; axis < 3; ++axis) {
      const btScalar a = (low[axis] - from[axis]) / (to[axis] - from[axis]);
      const btScalar b = (high[axis] - from[axis]) / (to[axis] - from[axis]);
      enter = std::max(enter, std::min(a, b));
      leave = std::min(leave, std::max(a, b));
    }
    const btScalar first = enter >= 0 ? enter : leave;
    return enter <= leave && first >= 0 && first <= 1 ? std::optional(first) : std::nullopt;
  }

  [[nodiscard]] std::optional<btScalar> first_hit(const btVector3& from, const btVector3& to, auteur::Mask mask,
                                                  btScalar swell = 0) const {
    std::optional<btScalar> first;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
      const auto share = (blocks[block].mask & mask) != 0 ? crossing(from, to, block, swell) : std::nullopt;
      if (share && !(first && *first < *share)) first = share;
    }
    return first;
  }

  [[nodiscard]] btScalar gap_to(const btVector3& point, std::size_t block) const {
    auto [nearest, high] = corners(block, 0);
    nearest.setMax(point);
    nearest.setMin(high);
    return nearest.distance(point);
  }

  [[nodiscard]] btScalar gap(const btVector3& point, auteur::Mask mask) const {
    btScalar least = BT_LARGE_FLOAT;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
      if ((blocks[block].mask & mask) != 0) least = std::min(least, gap_to(point, block));
    }
    return least;
  }

  /// Whether the chest above these feet is in the frame, with nothing before it.
  [[nodiscard]] bool shows(const auteur::View& view, const auteur::Vec3& feet) const {
    const btVector3 eye = to_bullet(view.pose.position);
    const btVector3 chest = to_bullet(feet) + btVector3(0, 0.75F * Game::hero_height, 0);
    const auto [x, y, z, w] = view.pose.rotation;
    const btVector3 seen = quatRotate(btQuaternion(x, y, z, w).inverse(), chest - eye);
    const double half_height = -seen.z() * std::tan(btRadians(view.lens.fov_y) / 2);
    return std::abs(seen.y()) < half_height && std::abs(seen.x()) < half_height * view.lens.aspect &&
           !first_hit(eye, chest, auteur::blocks_view);
  }

  /// Asks about random places near the hero, some of them inside the hero or a wall. Grazing ones are not marked.
  void quiz(const auteur::World& world) {
    const auto offset = [&] { return static_cast<btScalar>(random_() % 6001) / 1000 - 3; };
    const auto somewhere = [&] {
      return to_bullet(game_->feet()) + btVector3{offset(), 1.5F + offset() / 1.5F, offset()};
    };
    const btVector3 from = somewhere(), to = somewhere();
    const auteur::Mask mask = 1 + random_() % auteur::solid;
    const auto mark = [&](bool right) { ++asked_, wrong_ += !right; };

    const btScalar radius = 0.1F + std::abs(offset()) / 3, room = gap(from, mask) - radius;
    if (std::abs(room) > tolerance && room > -radius)  // Inside a mesh there may be nothing to touch.
      mark(world.overlaps(from_bullet(from), radius, mask) == (room < 0));

    const auto exact = first_hit(from, to, mask);
    const btScalar length = from.distance(to);
    for (const btScalar swell : {-tolerance, tolerance}) {
      if (std::abs(first_hit(from, to, mask, swell).value_or(2) - exact.value_or(2)) * length > 5 * tolerance) return;
    }
    mark(world.blocked(from_bullet(from), from_bullet(to), mask) == exact.has_value());
    const auto hit = world.raycast(from_bullet(from), from_bullet((to - from) / length), length, mask);
    mark(hit.has_value() == exact.has_value() &&
         (!hit || (std::abs(hit->distance - *exact * length) < tolerance && hit->object < blocks.size() &&
                   gap_to(from.lerp(to, static_cast<btScalar>(hit->distance) / length), hit->object) < tolerance)));
  }

  static inline int allocations = 0;
  const Game* game_;
  std::minstd_rand random_;
  btVector3 eye_{0, 0, 0}, replay_eye_{0, 0, 0};
  double killed_at_ = 0, moment_ = 0, slowest_ = 1;
  int replay_frames_ = 0, kills_seen_ = 0, jumps_ = 0;
  int frames_ = 0, cuts_ = 0, seen_ = 0, unsafe_ = 0, crossings_ = 0, asked_ = 0, wrong_ = 0, query_allocations_ = 0;
};
