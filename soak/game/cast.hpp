#pragma once
#include <array>
#include <vector>

#include "game/walker.hpp"

namespace soak {

/// The actors of an episode, and the Stage on which they are placed. The first is the hero, and the rest keep near.
class Cast {
 public:
  static constexpr int size = 3;
  static constexpr std::array<const char*, size> names{"ann", "bob", "cat"};

  Cast(Level& level, std::uint64_t seed);

  /// Moves the level and the actors on by a frame, and tells the Stage.
  void advance(double dt);

  [[nodiscard]] const auteur::Stage& stage() const { return stage_; }
  [[nodiscard]] auteur::ActorId id(int actor) const { return ids_[actor]; }
  [[nodiscard]] const Walker& walker(int actor) const { return walkers_[actor]; }
  /// Whether the actor teleported in this frame.
  [[nodiscard]] bool teleported(auteur::ActorId actor) const;

 private:
  void walk(double dt);
  void interrupt(double dt);
  void announce();

  Level* level_;
  Dice dice_;
  auteur::Stage stage_;
  std::vector<Walker> walkers_;
  std::array<auteur::ActorId, size> ids_{};
  std::array<bool, size> teleported_{};
  std::array<double, size> apart_{};  // Each one's seconds in another zone than the hero.
  double absent_until_ = 0, next_event_ = 0;
};

/// Throws if the library refused a call, which the soak never gives it cause to.
void require(const auteur::Status& status);

}  // namespace soak
