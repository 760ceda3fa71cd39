#pragma once
#include "auteur/stage.hpp"
#include "level/level.hpp"

namespace soak {

/// A simulated game character: an upright cylinder that wanders over the level's zones and through its passages.
class Walker {
 public:
  Walker(Level& level, std::uint64_t seed, int zone);

  /// Moves on by a short step, after the level has. With a leader it keeps near them, and does not take the lift.
  void advance(double dt, const Walker* leader);
  /// Jumps to a free place in the zone. Returns false, and stays, if it finds none.
  bool teleport(int zone);

  [[nodiscard]] auteur::Body body() const { return {feet_, yaw_ / degree, body_height, body_radius}; }
  [[nodiscard]] const Vec3& feet() const { return feet_; }
  [[nodiscard]] int zone() const { return zone_; }
  [[nodiscard]] bool walking() const { return length(velocity_) > 0.2; }

 private:
  enum class Errand { wander, approach, pass };

  [[nodiscard]] const Placement& placement_of(int zone) const;
  Vec3 any_spot(int zone);
  void choose_errand(const Walker* leader);
  void arrive(const Walker* leader);
  void ride();
  void stride(double dt);
  void fall(double dt);

  Level* level_;
  Dice dice_;
  int zone_;
  Errand errand_ = Errand::wander;
  const Passage* passage_ = nullptr;
  Vec3 goal_;  // It is on the mover of the zone that the goal is in.
  double pace_ = 0, rest_ = 0, patience_ = 0;

  Vec3 feet_, velocity_;
  double yaw_ = 0, rising_ = 0;
  bool grounded_ = true;
  int carrier_ = ground;
  Placement carrier_was_;
};

}  // namespace soak
