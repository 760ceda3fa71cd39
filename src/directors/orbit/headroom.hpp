// Keeps a rising subject's head in the orbit's frame.
#pragma once
#include "directors/tracking/actor_group.hpp"
#include "geometry/projection.hpp"

namespace auteur {

/// Returns the metres by which to raise `view`, which has fallen `behind` the subject by that much.
/// `highest_crown` is on screen, where 1 is the top.
double rise_for_head(const Projection& view, const TrackedActor& subject, const dvec3& behind, double highest_crown);

}  // namespace auteur
