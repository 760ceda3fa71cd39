// The places in a host's shot: bringing them into our conventions, and keeping to its confines.
#pragma once
#include "auteur/shot.hpp"
#include "world/bridge.hpp"

namespace auteur {

/// Converts a shot's steered pose, points, regions and box, and stops the pose at the confines. Convex confines stay in
/// the host's conventions, since converting their points would allocate.
void convert(Shot& shot, const Bridge& bridge);

inline bool is_confined(const Shot& shot) { return shot.confines || !shot.convex_confines.empty(); }

/// Returns the place nearest to `place` that is inside the confines: the box, which is in our conventions, or else the
/// shape, which is in the host's. With neither, that is `place` itself.
dvec3 nearest_inside(const std::optional<Box>& box, const Convex& shape, const Bridge& bridge, const dvec3& place);

/// The same, for the confines of a converted shot.
inline dvec3 nearest_inside(const Shot& shot, const Bridge& bridge, const dvec3& place) {
  return is_confined(shot) ? nearest_inside(shot.confines, shot.convex_confines, bridge, place) : place;
}

}  // namespace auteur
