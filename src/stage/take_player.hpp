// Plays a take on a Stage of its own.
#pragma once
#include "auteur/take.hpp"

namespace auteur {

class Bridge;

/// The recorded stage's latest bridge, or a plain one for a take that was not recorded.
const Bridge& bridge_of(const Take& take);

/// The take must outlive the player, and must not record meanwhile.
class TakePlayer {
 public:
  /// Every actor is absent until the first `play_to` or `jump_to`.
  explicit TakePlayer(const Take& take);

  /// Puts the stage in the axes of the game that was recorded. Call it before playing.
  void use_game_axes();

  /// Has the player announce each event `delay` seconds before its start. They are as Take::events gives them.
  void tell(std::vector<Event> events, double delay);

  /// Lets cameras read the take in place of their forecasts. The player must not be moved afterwards.
  void foresee();

  /// Advances the stage to `time` of the take, which never goes back, and places, teleports or withdraws each actor.
  /// It sets the anchors that the events told so far name. The step for Camera::update is then Stage::last_step.
  Status play_to(double time);
  /// Goes to any `time` of the take with a step of 0, so that `lead` changes. Everyone present teleports, and the
  /// events are told afresh.
  Status jump_to(double time);

  [[nodiscard]] const Take& take() const { return *take_; }
  [[nodiscard]] const Stage& stage() const { return stage_; }
  /// The seconds by which the stage's clock is ahead of the take's. A stage starts at 0, and a take may start sooner.
  [[nodiscard]] double lead() const { return lead_; }
  /// The stage's id for the take's actor of this index.
  [[nodiscard]] ActorId id(std::size_t actor) const { return cast_[actor].id; }
  /// The actor whose body the stage refused, if that is why the last call failed.
  [[nodiscard]] std::optional<std::size_t> refused_actor() const { return refused_actor_; }

 private:
  struct Role {
    ActorId id;
    std::optional<int> run{};  ///< Nothing while absent.
  };

  Status announce_events(bool after_jump);
  Status place_actors(double time, bool after_jump);
  void set_anchors(double time);

  const Take* take_;
  Stage stage_;
  std::vector<Role> cast_;
  std::vector<Event> events_;
  std::vector<std::size_t> anchored_;  ///< The indices of the events that are told, not over, and name an anchor.
  std::size_t told_ = 0;
  std::optional<std::size_t> refused_actor_;
  double lead_, time_ = 0, delay_ = 0;
};

}  // namespace auteur
