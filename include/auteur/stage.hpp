#pragma once
#include <memory>
#include <optional>
#include <string_view>

#include "auteur/event.hpp"
#include "auteur/space.hpp"
#include "auteur/status.hpp"

namespace auteur {

/// An actor or a prop at one moment.
struct Body {
  Vec3 feet;                   ///< The point between the feet.
  double yaw = 0;              ///< Degrees. The body faces (sin yaw, 0, cos yaw).
  double height = 1.75;        ///< m, above 0.
  double radius = 0.25;        ///< m, above 0: half the body's width.
  std::optional<Vec3> head{};  ///< Between the eyes. By default, 92% of the height above the feet.
};

/// Who is there now, how they have been moving, and what they do. Each frame: `advance`, then `place` those who moved.
/// A game with a fixed physics step may do both at that rate: cameras then carry the actors on between steps.
/// Any number of cameras may read one Stage at once.
class Stage {
 public:
  Stage();
  Stage(Stage&&) noexcept;
  Stage& operator=(Stage&&) noexcept;
  ~Stage();

  /// A new actor, absent until placed. Only this and the calls on events allocate.
  ActorId add(std::string_view name = {});
  Status remove(ActorId actor);

  /// Set these before placing anyone. To turn `up` as the game goes on, as on a small planet, call it each frame with a
  /// `forward` that turns no more than it must, and the player's place as `pivot`, and then place every actor.
  Status set_axes(const Axes& axes, const Vec3& pivot = {});
  /// The game has added `offset` to every place in its world. No view changes.
  Status shift_origin(const Vec3& offset);

  /// Moves the game's clock on by `dt` seconds, 0 or more.
  Status advance(double dt);
  /// The actor has travelled to `body`, or has entered there.
  Status place(ActorId actor, const Body& body);
  /// The actor has jumped to `body` without travelling. Cameras on it cut.
  Status teleport(ActorId actor, const Body& body);
  /// The actor is absent until placed again. Cameras on it come to rest.
  Status withdraw(ActorId actor);

  /// Tells the directors of an event, at its start or any time before.
  Status announce(const Event& event, EventId* id = nullptr);
  /// Replaces it, when it turns out to be more important, say, or longer.
  Status revise(EventId id, const Event& event);
  /// Ends it now, or calls it off if it has not begun.
  Status conclude(EventId id);

  [[nodiscard]] double time() const;
  /// Nothing while the actor is absent.
  [[nodiscard]] std::optional<Body> body(ActorId actor) const;
  [[nodiscard]] std::optional<ActorId> find(std::string_view name) const;
  [[nodiscard]] std::string_view name(ActorId actor) const;

 private:
  friend struct Roster;
  std::unique_ptr<struct Roster> roster_;
};

}  // namespace auteur
