// A stretch of the take, sampled about ten times a second: who is there, and what ought to be seen.
#pragma once
#include "files/moving_set.hpp"
#include "geometry/vector.hpp"
#include "replay/plot.hpp"

namespace auteur {

/// All that a replay is made from.
struct Production {
  const World& world;
  const Take &take, &steady_take;  ///< As recorded, and denoised.
  const Plot& plot;
  const Style& style;
  const ReplayStyle& replay;
  std::optional<std::size_t> player;  ///< The player character, if the user named one.
  double fps = 60;
  int budget = 0;
  std::uint64_t seed = 0;
  const MovingSet* set = nullptr;     ///< Whose world it is, if it is a scene's.
  std::optional<std::size_t> ball{};  ///< The ball, if the film covers a ball game.

  /// The `fov_y` that every camera holds, if the style has one of its own. Otherwise each chooses, and may zoom.
  [[nodiscard]] std::optional<double> fixed_lens() const {
    return replay.holds_lens ? std::optional(style.lens.fov_y) : std::nullopt;
  }
};

/// The frames in a step of the editor.
inline std::ptrdiff_t stride_at(double fps) { return std::max<std::ptrdiff_t>(std::lround(fps / 10), 1); }

struct SampledActor {
  std::size_t actor = 0;
  int run = 0;
  Body body;
  dvec3 head{};
  vec3 facing{}, velocity{};
  double scale = 1;      ///< As ActorHistory::scale. It multiplies lengths that are in metres for a person.
  float importance = 0;  ///< By action.
};

/// An event's claim to be shown. Its actors are indices into the instant's actors.
struct Claim {
  int subject = 0, target = -1;
  float importance = 0;  ///< Less just before the event and just after it.
};

struct Instant {
  /// -1 if the actor is absent.
  [[nodiscard]] int find(std::size_t actor) const;

  std::vector<SampledActor> actors;
  std::vector<Claim> claims{};
  std::vector<std::pair<int, int>> lines{};  ///< The parties of the events about now: 32 at most.
  std::vector<int> company{};                ///< While someone joins a scene: all who are in it.
};

class Reel {
 public:
  /// The production must outlive it.
  Reel(const Production& of, FrameSpan span);

  /// The first frame of a step. The last step also takes the frames that are left over.
  [[nodiscard]] std::ptrdiff_t frame_of(int step) const {
    return step < steps ? frames.first + step * stride : frames.end;
  }
  [[nodiscard]] double time_of(int step) const { return static_cast<double>(frame_of(step)) / production.fps; }
  [[nodiscard]] int steps_in(double seconds) const { return static_cast<int>(std::ceil(seconds / interval - 1e-6)); }
  /// The step whose start is nearest to a time of the take, from 0 to `steps`.
  [[nodiscard]] int step_at(double time) const;

  /// The steps of a pin, from the first up to the second. However brief it is, it has one, if it is in the reel.
  [[nodiscard]] std::pair<int, int> steps_of(const Pin& pin) const;

  /// As it is at the nearest step. That serves to judge a view, but is no proof that a camera is safe.
  [[nodiscard]] const World& world_at(double time) const {
    return sets.empty() ? production.world : sets[step_at(time)].world();
  }

  const Production& production;
  FrameSpan frames;
  std::ptrdiff_t stride;
  int steps;
  double interval;                ///< s in a step.
  std::vector<Instant> instants;  ///< At the first frame of each step.
  std::vector<Instant> eves;      ///< At the frame before that. They have only actors.
  std::vector<MovingSet> sets;    ///< At each step and at the end. None if nothing moves.
};

/// What ought to be seen at one time.
Instant instant_at(const Production& production, double time);

}  // namespace auteur
