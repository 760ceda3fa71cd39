#pragma once
#include "camera/state.hpp"

namespace auteur {

/// The stage that finds whether the lead is riding in something, and moves the camera along with that. Every later
/// stage then works as it does on firm ground.
///
/// A World says nothing of velocities. But a ray that is cast again along the same line meets a still level at the same
/// distance, so any difference is motion. The lead is riding if the floor under it moves, or two facing walls do.
class Carrier {
 public:
  void carry(const Frame& frame, CameraState& state);
  /// Lays every feeler, as far as the probe can pay, so that the next update knows how a new place moves.
  void feel_around(const Frame& frame, const CameraState& state);

 private:
  /// A ray from the lead's chest, and what it met.
  struct Feeler {
    vec3 direction{};
    float reach = 0;
    std::optional<Contact> contact{};
  };
  static constexpr int floor_feeler = 0, feeler_count = 5;  // The others are two pairs that point opposite ways.

  void lay(const Frame& frame, const Actor& lead, bool all);
  [[nodiscard]] std::optional<float> speed_of(Probe& probe, const Feeler& feeler, const vec3& expected, float dt) const;
  void measure(Probe& probe, CameraState& state, float dt);

  std::array<Feeler, feeler_count> feelers_{};
  dvec3 laid_from_{};
  double laid_at_ = 0;  // On the stage's clock.
  double alert_until_ = 0, next_look_ = 0;
  int looks_ = 0;
};

}  // namespace auteur
