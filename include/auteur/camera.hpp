#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "auteur/view.hpp"

namespace auteur {

class Director;

/// The seconds since the last update, on the game's clock and on the real one. Either may be 0.
struct Step {
  Step(double both) : game(both), real(both) {}  // NOLINT(google-explicit-constructor)
  Step(double game_dt, double real_dt) : game(game_dt), real(real_dt) {}

  double game;  ///< The step that moves the actors. Over time it must add up to the steps given to Stage::advance.
  double real;  ///< The step that moves the camera.
};

/// The result of trying a shot against the level before cutting to it.
struct Audition {
  std::uint32_t shot = 0;  ///< The id of the shot that is being tried.
  bool finished = false;   ///< Whether the search is over. Until then, the other fields give the best so far.
  bool found = false;      ///< Whether the search has found any safe pose.
  Pose pose;               ///< The best pose that it has found.
  double score = 0;        ///< What View::score would be in that pose.
  /// The least share that is in view, now or in the next half second, of any subject that should be seen.
  double visible = 0;
  double lead_visible = 0;  ///< The same share, for the leading subject alone.
};

/// What the player is doing in one frame. The next update uses up the turn, tilt and zoom.
struct Input {
  double turn = 0;      ///< The degrees by which the player turns the view to the right.
  double tilt = 0;      ///< The degrees by which the player tilts the view up.
  double zoom = 0;      ///< How far the player zooms in: 1 halves the distance, and -1 doubles it.
  bool moving = false;  ///< Whether the player is holding the movement stick.
  bool aiming = false;  ///< Whether the player is aiming. The camera then keeps the crosshair on its target.
};

/// A player's limits on all that the camera does by itself, whatever the shot. Only safety overrides them.
struct Comfort {
  double max_turn_rate = 1e6;     ///< The fastest that the camera turns by itself, in degrees a second, above 0.
  double max_acceleration = 1e6;  ///< The camera's greatest acceleration, in m/s², above 0.
  double max_shake = 20;          ///< The most degrees of hand-held sway and impulses together. 0 turns both off.
  bool corrections = true;        ///< Whether the camera may move a steered pose to keep its subject in sight.
  bool recentring = true;         ///< Whether the camera may swing back behind the subject.
  bool hints = true;              ///< Whether the camera may turn the view toward something other than the subject.
  bool cuts = true;               ///< Whether the camera may cut to find a subject that it has lost.
};

/// A blow that shakes the camera and dies away.
struct Impulse {
  double degrees = 1;            ///< How far the blow turns the camera at first, up to 20 degrees.
  double metres = 0.04;          ///< How far the blow moves the camera at first, up to 1 m.
  double seconds = 0.5;          ///< How long the shaking lasts, up to 60 s.
  double frequency = 9;          ///< How fast the camera shakes, up to 60 Hz.
  std::optional<Vec3> source{};  ///< Where the blow lands. If this is given, the blow weakens with distance.
  double range = 20;             ///< The metres from `source` at which the blow is no longer felt.
};

/// Receives the lines that show what a camera is planning, for debugging.
class Sketch {
 public:
  /// What a line stands for.
  enum class Ink { forecast, plan, candidate, sight, blocked_sight, correction, frame };

  virtual ~Sketch() = default;
  virtual void line(const Vec3& from, const Vec3& to, Ink ink) = 0;
};

/// Films any Shot in a World. Cameras are independent, so each may run on a thread of its own.
class Camera {
 public:
  static constexpr int min_budget = 16, default_budget = 256;

  /// The same build, input and seed give the same views.
  explicit Camera(std::uint64_t seed = 0);
  Camera(Camera&&) noexcept;
  Camera& operator=(Camera&&) noexcept;
  ~Camera();

  /// Caps the World queries of each update. A larger budget finds better views in cramped places.
  Status set_budget(int queries);

  Status set_comfort(const Comfort& comfort);
  [[nodiscard]] const Comfort& comfort() const;
  /// Gives the player's input for the next update. Directors read it.
  Status set_input(const Input& input);
  [[nodiscard]] const Input& input() const;
  /// Starts an impulse. Up to eight run at once, and a ninth replaces the one that is nearest to its end.
  Status shake(const Impulse& impulse);

  /// Films one frame, without allocating. If the call is refused, `view` stays as it was.
  Status update(const World& world, const Stage& stage, const Shot& shot, Step step);
  /// Films one frame of the shot that the director wants now. It is `ask` followed by the other `update`.
  Status update(const World& world, const Stage& stage, Director& director, Step step);
  /// Asks a director for its shot without filming it, so that the game can change the shot first. Use this in place of
  /// calling Director::direct yourself, which leaves the director no World to query.
  Status ask(const World& world, const Stage& stage, Director& director, Step step, Shot& shot);
  [[nodiscard]] const View& view() const;
  /// Draws the last update: the subjects' forecasts, the plan and its rivals, the lines of sight and the frame.
  void sketch(Sketch& sketch) const;

  /// Starts to try `shot` against the level, in place of any other audition. Later updates run the search on what is
  /// left of their budget. A cut to a shot of the same id then starts from the pose that was found.
  Status audition(const Shot& shot);
  /// Returns nothing if no audition was started, or if the camera has since cut to its shot.
  [[nodiscard]] std::optional<Audition> audition_result() const;

  /// Records every later update, with the World's answers, so that `auteur inspect` can play it back without the game.
  /// The camera starts afresh with a cut, and keeps its settings. Updates allocate until the recording stops.
  Status start_recording();
  void stop_recording();
  /// Returns what was recorded since the last call, to append to a file. The bytes last until the next call.
  std::string_view drain_recording();

 private:
  friend class DirectorContext;
  friend class Playback;
  class Impl;

  const Shot& direct(const World& world, const Stage& stage, Director& director, Step step);

  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
