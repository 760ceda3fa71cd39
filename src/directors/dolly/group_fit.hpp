// What it takes for a dolly's subjects to fill its frame.
#pragma once
#include "directors/tracking/actor_group.hpp"
#include "geometry/projection.hpp"

namespace auteur {

/// Three ways to make a group take up the share of the frame that a style asks for.
struct GroupFit {
  double range = 0;         ///< The distance from the group's centre, for the lens as it is.
  double half_height = 0;   ///< Half the frame's height at one metre, for the camera where it is.
  double ortho_height = 0;  ///< The height of an orthographic frame.
};

/// `view` is a perspective one that looks at the group's `centre`. Returns nothing while no member is on stage.
std::optional<GroupFit> fit_group(const ActorGroup& group, const dvec3& centre, const Projection& view,
                                  const DollyStyle& style);

}  // namespace auteur
