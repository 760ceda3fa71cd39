#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "auteur/view.hpp"

namespace auteur {

class Director;

/// The time since the last update, in seconds, on the two clocks. Either may be 0.
struct Step {
  Step(double both) : game(both), real(both) {}  // NOLINT(google-explicit-constructor)
  Step(double game_dt, double real_dt) : game(game_dt), real(real_dt) {}

  double game;  ///< Moves the actors. Over time it adds up to the steps given to Stage::advance.
  double real;  ///< Moves the camera.
};

/// How the trial of a shot is going.
struct Audition {
  std::uint32_t shot = 0;
  bool finished = false;  ///< Until then, the rest is the best so far.
  bool found = false;     ///< Whether there is a safe pose at all.
  Pose pose;
  double score = 0;    ///< As View::score would be there.
  double visible = 0;  ///< The least share in view, now or in the next half second, of a subject that should be seen.
  double lead_visible = 0;  ///< The same, of the leading subject alone.
};

/// What the player is doing in one frame. The next update uses up the turn, tilt and zoom.
struct Input {
  double turn = 0, tilt = 0;  ///< Degrees to the right, and up.
  double zoom = 0;            ///< 1 halves the distance, and -1 doubles it.
  bool moving = false;        ///< The movement stick is held.
  bool aiming = false;        ///< Corrections keep to the line of aim, so that the crosshair stays on its target.
};

/// A player's limits on all that the camera does by itself, whatever the shot. Only safety overrides them.
struct Comfort {
  double max_turn_rate = 1e6;     ///< Degrees a second, above 0.
  double max_acceleration = 1e6;  ///< m/s², above 0.
  double max_shake = 20;          ///< Degrees, of hand-held sway and impulses together. 0 turns both off.
  bool corrections = true;        ///< Of a steered pose, to show its subjects.
  bool recentring = true;         ///< Swinging back behind the subject.
  bool hints = true;              ///< Turning the view toward something else.
  bool cuts = true;               ///< To regain a lost subject.
};

/// A blow that shakes the camera and dies away.
struct Impulse {
  double degrees = 1, metres = 0.04;  ///< How far, at first. Up to 20 and 1.
  double seconds = 0.5;               ///< Up to 60.
  double frequency = 9;               ///< Hz, up to 60.
  std::optional<Vec3> source{};       ///< If given, it weakens with the distance from here,
  double range = 20;                  ///< to nothing at so many metres.
};

/// Where a camera draws its thinking, for debugging.
class Sketch {
 public:
  enum class Ink { forecast, plan, candidate, sight, blocked_sight, correction, frame };

  virtual ~Sketch() = default;
  virtual void line(const Vec3& from, const Vec3& to, Ink ink) = 0;
};

/// Realises any Shot in a World. Cameras are independent: each may run on a thread of its own.
class Camera {
 public:
  static constexpr int min_budget = 16, default_budget = 256;

  /// The same build, input and seed give the same views.
  explicit Camera(std::uint64_t seed = 0);
  Camera(Camera&&) noexcept;
  Camera& operator=(Camera&&) noexcept;
  ~Camera();

  /// Caps the World queries of each update. More find better views in cramped places.
  Status set_budget(int queries);

  Status set_comfort(const Comfort& comfort);
  [[nodiscard]] const Comfort& comfort() const;
  /// Give it before each update. Directors read it.
  Status set_input(const Input& input);
  [[nodiscard]] const Input& input() const;
  /// Up to eight at once: a ninth replaces the one nearest to its end.
  Status shake(const Impulse& impulse);

  /// Films one frame, without allocating. If the input is refused, `view` stays as it was.
  Status update(const World& world, const Stage& stage, const Shot& shot, Step step);
  /// The same, with the shot that the director wants now.
  Status update(const World& world, const Stage& stage, Director& director, Step step);
  [[nodiscard]] const View& view() const;
  /// Draws the last update: the subjects' forecasts, the plan and its rivals, the lines of sight and the frame.
  void sketch(Sketch& sketch) const;

  /// Starts a trial of `shot`, in place of any other. Later updates run it on what is left of their budget,
  /// and a cut to the same id starts from the pose that it found.
  Status audition(const Shot& shot);
  /// Nothing if no trial was started, or if its shot has since been taken.
  [[nodiscard]] std::optional<Audition> audition_result() const;

  /// Records every later update, with the World's answers, for `auteur inspect` to play back without the game.
  /// The camera starts afresh, with a cut, and keeps its settings. Updates allocate until the recording stops.
  Status start_recording();
  void stop_recording();
  /// What was recorded since the last call, to append to a file. It lasts until the next call.
  std::string_view drain_recording();

 private:
  friend struct Inner;
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
