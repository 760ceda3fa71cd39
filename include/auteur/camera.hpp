#pragma once
#include <cstdint>
#include <memory>
#include <optional>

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

/// Realises any Shot in a World. Cameras are independent: each may run on a thread of its own.
class Camera {
 public:
  static constexpr int least_budget = 16, default_budget = 256;

  /// The same build, input and seed give the same views.
  explicit Camera(std::uint64_t seed = 0);
  Camera(Camera&&) noexcept;
  Camera& operator=(Camera&&) noexcept;
  ~Camera();

  /// Caps the World queries of each update. More find better views in cramped places.
  Status set_budget(int queries);

  /// Films one frame, without allocating. If the input is refused, `view` stays as it was.
  Status update(const World& world, const Stage& stage, const Shot& shot, Step step);
  /// The same, with the shot that the director wants now.
  Status update(const World& world, const Stage& stage, Director& director, Step step);
  [[nodiscard]] const View& view() const;

  /// Starts a trial of `shot`, in place of any other. Later updates run it on what is left of their budget,
  /// and a cut to the same id starts from the pose that it found.
  Status audition(const Shot& shot);
  /// Nothing if no trial was started, or if its shot has since been taken.
  [[nodiscard]] std::optional<Audition> audition_result() const;

 private:
  class Crew;
  std::unique_ptr<Crew> crew_;
};

}  // namespace auteur
