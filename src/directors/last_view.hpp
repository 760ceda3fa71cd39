// What a DirectorContext tells any director, put into our conventions: metres with Y up, as the Roster is.
#pragma once
#include "auteur/director.hpp"
#include "stage/roster.hpp"

namespace auteur {

/// The last view's pose without shake or roll. Before the first view it is the default pose.
inline Pose last_pose(const Stage& stage, Camera& camera) {
  const std::optional<Pose> pose = DirectorContext(stage, camera).steady_pose();
  return pose ? Roster::of(stage).bridge.inner(*pose) : Pose{};
}

inline Lens last_lens(const Stage& stage, const Camera& camera) {
  Lens lens = camera.view().lens;
  lens.near_plane /= Roster::of(stage).bridge.units_per_metre();
  lens.ortho_height /= Roster::of(stage).bridge.units_per_metre();
  return lens;
}

/// The velocity of the lift or vehicle that the last shot's lead was riding in, in metres a game second.
inline dvec3 carrier_velocity(const Stage& stage, Camera& camera) {
  return Roster::of(stage).bridge.inner_velocity(DirectorContext(stage, camera).carrier_velocity());
}

}  // namespace auteur
