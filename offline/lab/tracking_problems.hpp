// The test-bed of Burelli 2012, sections 5.1 and 6.1: three arenas, wandering subjects, and 36 problems.
#pragma once
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/scene.hpp"
#include "search/problem.hpp"

namespace auteur {

inline constexpr double tracking_fps = 60, tracking_seconds = 10;
inline constexpr double walking_speed = 1.38;  ///< m/s: the most that a subject wanders at.

/// A level with a flat floor at y = 0, and the box that cameras are searched for in. Threads may share one.
struct Arena {
  std::string name;
  Scene scene;
  MeshWorld world;
  Bounds bounds;
};
inline constexpr auto arena_names = std::to_array<std::string_view>({"forest", "house", "square"});
/// Throws InputError for a name that is not one of those.
Arena make_arena(std::string_view name);

/// A subject that walks at random speeds, turns at random times, and keeps out of obstacles.
class Wanderer {
 public:
  Wanderer(const Body& start, const Random& random, double top_speed = walking_speed);
  /// Starts at a random free place.
  Wanderer(const Arena& arena, const Random& random);

  void advance(const Arena& arena, double dt);
  [[nodiscard]] const Body& body() const { return body_; }

 private:
  Body body_;
  Random random_;
  double top_speed_ = walking_speed, speed_ = 0;
  double heading_ = 0;       // Degrees: the yaw that it is turning to.
  double until_change_ = 0;  // s
};

/// The subjects of one run. The same seed and run give the same subjects, whatever the goals and the solver.
std::vector<Wanderer> wanderers(const Arena& arena, int count, std::uint64_t seed, int run);
/// The subjects as they are now, for a Problem whose probe has its origin at the world's.
Cast cast_of(std::span<const Wanderer> subjects);

struct TrackingProblem {
  std::string name;  ///< Such as "forest-visibility-3": the arena; angle, size, visibility or all; the subjects.
  std::string arena;
  Shot shot;  ///< Its `subject_count` says how many wander.
};

/// Each name is that of a problem, or "all" for the 36. No names give the 11 of table 6.2. Throws InputError.
std::vector<TrackingProblem> tracking_problems(std::span<const std::string> names = {});

}  // namespace auteur
