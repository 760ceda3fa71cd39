// What the stages of a camera pass along, in our own conventions. impl.cpp gives their order.
#pragma once
#include "auteur/camera.hpp"
#include "camera/blend_timer.hpp"
#include "camera/clock.hpp"
#include "camera/shake.hpp"
#include "picture/objective.hpp"
#include "picture/visibility.hpp"

namespace auteur {

/// The inputs of one update.
struct Update {
  Probe& probe;
  const Roster& roster;
  const Bridge& bridge;     ///< The bridge from the host's conventions to the camera's units.
  const ScaledActor& lead;  ///< The shot's first subject, in those units.
  const Shot& shot;
  const Input& input;
  Step step;
};

/// Which of the camera's movers a shot needs.
enum class MovedBy { free, steered, mounted };

inline MovedBy moved_by(const Shot& shot) {
  return shot.steer ? MovedBy::steered : shot.mount ? MovedBy::mounted : MovedBy::free;
}

/// What the stages know of the camera. It lasts from one update to the next.
struct CameraState {
  [[nodiscard]] dvec3 eye() const { return to_glm(view.pose.position); }
  [[nodiscard]] bool has_lead() const { return cast.forecasts[0].present; }
  [[nodiscard]] dvec3 lead_chest() const { return point_on(cast.actor(0).body, chest_level); }

  std::uint64_t seed = 0;
  /// The metres in the unit that every length here is in. The stages call that unit a metre, as it is for a person.
  double scale = 1;
  Clock clock;
  View view;     ///< The view so far, without the turn of a shake or a roll.
  dvec2 half{};  ///< Half the frame, at one metre.
  Tremor tremor;
  BlendTimer blend;

  Cast cast;
  Objective objective;  ///< The shot's goals, on the last forecast.
  Sighting sighting;
  dvec3 forecast_origin{};  ///< The place from which the last forecast is measured.

  dvec3 haven{};            ///< The lead's chest, or where it was last. It is taken to be free, and inside the level.
  vec3 carrier_velocity{};  ///< The velocity of the lead's lift or vehicle, in metres a game second.
  dvec3 carried{};          ///< How far that lift or vehicle has moved the camera in this update.
  vec3 velocity{};          ///< The eye's velocity in the last update, apart from being carried.
  float clearance = 0;      ///< The radius round the eye that was last found clear of the level.

  MovedBy mover = MovedBy::free;  ///< What gave the last pose.
  bool rescaled = false;          ///< Whether `scale` has changed in this update, so that the movers must start again.
  bool rolling = false;           ///< Whether the camera has found its first pose.
  bool guarded = false;           ///< Whether the eye is known to be in a safe place.
  bool joined = false;            ///< Whether a clear line led from the lead to the eye at the start of this update.
  bool in_transit = false;        ///< Whether a steered camera is still on its way to its pose.
  bool pushed = false;            ///< Whether a moving surface has pushed the eye in this update.
  bool leaps = false;             ///< Whether the eye must reach its wanted place in this update, by a cut if need be.
  bool fleeing = false;           ///< Whether the cut that is owed is to escape a moving surface.
  Cut owed = Cut::none;           ///< A cut that is due, and has not yet found a place to land.
  double wary_until = 0;          ///< The real time until which a moving surface is taken to be near.
  double unseen_for = 0;          ///< The seconds for which the lead has been out of sight. Blends do not reset it.
  double lost_for = 0;            ///< The seconds for which the view has been too poor to keep.
};

}  // namespace auteur
