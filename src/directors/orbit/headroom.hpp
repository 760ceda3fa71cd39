// Keeps a rising subject's head in the orbit's frame.
#pragma once
#include "directors/grip/troupe.hpp"
#include "geometry/projection.hpp"

namespace auteur {

/// Returns the metres by which to raise `view`, which has fallen `behind` the subject by that much.
double rise_for_head(const Projection& view, const Trouper& subject, const dvec3& behind);

}  // namespace auteur
