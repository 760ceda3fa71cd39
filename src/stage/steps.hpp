#pragma once

namespace auteur {

/// A step of under a microsecond counts as none, since a speed measured over it means nothing and may overflow.
inline double measurable_step(double dt) { return dt < 1e-6 ? 0 : dt; }

}  // namespace auteur
