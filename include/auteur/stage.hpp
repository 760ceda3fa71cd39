#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "auteur/body.hpp"
#include "auteur/event.hpp"

namespace auteur {

/// What a Stage has learned about an actor by watching it. Its lengths are in the stage's units.
struct ActorHistory {
  Vec3 velocity;                ///< How fast the feet moved over the stage's last step, in units a game second.
  double full_height = 0;       ///< The standing height. It falls only slowly, so a crouch does not change it.
  std::uint32_t entrances = 0;  ///< How many times the actor has been placed while absent.
  std::uint32_t teleports = 0;  ///< How many times the actor has teleported.
  /// The factor by which a camera that follows the actor multiplies the lengths, speeds and accelerations of its
  /// settings. It is 1 for anything about the size of a person, and otherwise the actor's size over 1.75 m.
  double scale = 1;
};

/// Holds who is there now, how they have been moving, and what they do. Each frame, call `advance` and then `place`
/// those who moved. A game with a fixed physics step may do both at that rate: cameras then carry the actors on between
/// steps. Any number of cameras may read one Stage at once.
class Stage {
 public:
  Stage();
  Stage(Stage&&) noexcept;
  Stage& operator=(Stage&&) noexcept;
  ~Stage();

  /// Adds an actor, who is absent until placed. Only this call, a new anchor and the calls on events allocate.
  ActorId add(std::string_view name = {});
  Status remove(ActorId actor);

  /// Sets the engine's conventions. Call it before placing anyone.
  /// `up` may also turn as the game goes on, as on a small planet. For that, call this each frame with a `forward` that
  /// turns no more than it must, and with the player's place as `pivot`. Then place every actor again.
  Status set_axes(const Axes& axes, const Vec3& pivot = {});
  /// Tells the stage that the game has added `offset` to every place in its world. No picture changes.
  Status shift_origin(const Vec3& offset);

  /// Moves the game's clock on by `dt` seconds, which must be 0 or more.
  Status advance(double dt);
  /// Says that the actor has travelled to `body`, or has entered there if it was absent.
  Status place(ActorId actor, const Body& body);
  /// Says that the actor has jumped to `body` without travelling. Cameras that follow it cut.
  Status teleport(ActorId actor, const Body& body);
  /// Makes the actor absent until it is placed again. Cameras that follow it come to rest.
  Status withdraw(ActorId actor);

  /// Names a point of an actor who is present, such as a weapon or a wound, and says where it is now. It then moves and
  /// turns with the body until it is set again.
  Status set_anchor(ActorId actor, std::string_view name, const Vec3& place);

  /// Tells the directors of an event, at its start or at any time before.
  Status announce(const Event& event, EventId* id = nullptr);
  /// Replaces an event, for instance when it turns out to be longer or more important.
  Status revise(EventId id, const Event& event);
  /// Ends an event now, or calls it off if it has not begun.
  Status conclude(EventId id);

  /// The seconds on the game's clock.
  [[nodiscard]] double time() const;
  /// The seconds that the last `advance` added.
  [[nodiscard]] double last_step() const;
  [[nodiscard]] const Axes& axes() const;
  /// The sum of every offset given to `shift_origin`. A director that keeps places moves them as this changes.
  [[nodiscard]] Vec3 origin_shift() const;

  /// Whether the actor has been added and not removed. It may be absent.
  [[nodiscard]] bool contains(ActorId actor) const;
  /// Steps through the actors, present or absent. Returns the first one if given none, and nothing after the last.
  [[nodiscard]] std::optional<ActorId> next_actor(std::optional<ActorId> after = {}) const;
  [[nodiscard]] std::optional<ActorId> find(std::string_view name) const;
  [[nodiscard]] std::string_view name(ActorId actor) const;
  /// Returns nothing while the actor is absent.
  [[nodiscard]] std::optional<Body> body(ActorId actor) const;
  /// Returns the body where it was at `time`, or nothing while the actor is absent. The stage remembers at least a
  /// quarter of a second, but not past an entrance or a teleport. For a time up to one step after its own, it carries
  /// the actor on, as cameras do between steps. Like them, it smooths over a snap up a stair or a network's correction.
  [[nodiscard]] std::optional<Body> body_at(ActorId actor, double time) const;
  /// Returns nothing while the actor is absent.
  [[nodiscard]] std::optional<ActorHistory> history(ActorId actor) const;

  /// Returns where a named point of the actor is now, or nothing if the actor is absent or has no such point.
  [[nodiscard]] std::optional<Vec3> anchor(ActorId actor, std::string_view name) const;

  /// Steps through the events in order of their start, including those to come and those that ended in the last few
  /// seconds. Returns the first one if given none, and nothing after the last.
  [[nodiscard]] std::optional<EventId> next_event(std::optional<EventId> after = {}) const;
  /// Returns null if the stage no longer has the event. The pointer lasts until the stage is next changed.
  [[nodiscard]] const Event* event(EventId id) const;

 private:
  friend struct Roster;
  std::unique_ptr<struct Roster> roster_;
};

}  // namespace auteur
