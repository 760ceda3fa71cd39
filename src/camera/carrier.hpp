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
  void carry(const Update& update, CameraState& state);
  /// Starts afresh round a lead that may be somewhere new, so that the next update knows how that place moves.
  void feel_around(const Update& update, const CameraState& state);

 private:
  /// A ray from where the lead's chest was, which rides along with the carrier.
  struct Feeler {
    std::optional<Contact> contact{};  ///< What it met when it was last cast.
    dvec3 from{};
    vec3 direction{};
    float reach = 0;
    vec3 moved{};  ///< How far it has ridden since it was last cast.
    double laid_at = 0, cast_at = 0;
  };
  /// A surface's speed along its normal.
  struct Reading {
    vec3 normal{};
    float speed = 0;
  };
  enum Place : std::uint8_t { below, behind, ahead, left, right, places };

  void lay(const Update& update, const ScaledActor& lead, int place);
  void cast_again(Probe& probe, int place, double now);
  void feel(const Update& update, const ScaledActor& lead);
  [[nodiscard]] vec3 solve(const vec3& before) const;

  std::array<Feeler, places> feelers_{};
  std::array<std::optional<Reading>, places> readings_{};  // Those of this update.
  double time_ = 0;                                        // The stage's, at the last update.
  double alert_until_ = 0, next_look_ = 0;
  int turn_ = 0;  // Counts the updates, so that feelers can take turns.
};

}  // namespace auteur
