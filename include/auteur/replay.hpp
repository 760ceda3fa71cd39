#pragma once
#include <memory>
#include <optional>
#include <string>

#include "auteur/director.hpp"
#include "auteur/edit.hpp"
#include "auteur/take.hpp"

namespace auteur {

/// Plays an Edit. It re-enacts the take on a Stage of its own, and says which moment of the take to draw:
///
///     const Step step = replay.advance(dt);
///     camera.update(world, replay.stage(), replay, step);
///     for (each actor) draw(actor, replay.body(actor));
///
/// Give it a Camera of its own, since a camera films one stage.
class ReplayDirector final : public Director {
 public:
  explicit ReplayDirector(const Style& style = {});
  ReplayDirector(ReplayDirector&&) noexcept;
  ReplayDirector& operator=(ReplayDirector&&) noexcept;
  ~ReplayDirector() override;

  /// Starts to play `edit` from its first frame, in place of any other. The director keeps its own copy of both. If the
  /// edit does not fit the take, the director is untouched and `error` gives the cause.
  Status play(const Take& take, const Edit& edit, std::string& error);
  /// Moves the film on by `dt` real seconds, and returns the step for Camera::update. The first call after `play` stays
  /// on the first frame. A `dt` that is negative or not finite counts as 0.
  Step advance(double dt);
  /// Goes to `seconds` from the start of the film, forward or back, and returns the step for Camera::update.
  Step seek(double seconds);

  /// Whether the film has reached its end, where it stays. It has if nothing has been played.
  [[nodiscard]] bool finished() const;
  /// The seconds from the start of the film.
  [[nodiscard]] double time() const;
  /// The moment of the take that is on screen.
  [[nodiscard]] double moment() const;
  /// The speed at which the take is running, which is under 1 in slow motion.
  [[nodiscard]] double speed() const;
  /// Whether the last `advance` or `seek` jumped in the take's time. Mark it for the viewer, and reset what is
  /// simulated, such as cloth and particles.
  [[nodiscard]] bool jumped() const;
  /// The index of the edit's shot that is on screen.
  [[nodiscard]] int shot() const;
  /// Returns where an actor of the game's own stage is in the replay, or nothing if it is absent. It is in the game's
  /// Axes, as they were when the take last recorded.
  [[nodiscard]] std::optional<Body> body(ActorId actor) const;
  /// The stage to give to Camera::update. It is another one after each `play`.
  [[nodiscard]] const Stage& stage() const;

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;
  Status set_style(const Style& style) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
