// The last word on where the camera may be: a sphere around its near plane is clear, and its step crossed nothing.
#pragma once
#include "auteur/view.hpp"
#include "world/probe.hpp"

namespace auteur {

/// Queries that are set aside for the guard before anything else is paid for.
inline constexpr int guard_queries = 7;

struct Passage {
  vec3 from, to;              ///< The last safe place, and the wanted one.
  std::optional<vec3> pivot;  ///< The leading subject's chest, while it is present.
  float room;                 ///< The radius that holds the whole near plane.
  bool steered;               ///< The camera may come closer to the pivot, but may not stay behind.
};

struct Ruling {
  vec3 eye;
  float room;  ///< The radius that is known to be clear.
  Guard action = Guard::idle;
  bool cut = false;
};

Ruling guard(Probe& probe, const Passage& passage);

/// The same for a place that is cut to, which must be in clear sight of the pivot or, if that `was_safe`, of the last
/// place.
Ruling guard_landing(Probe& probe, const Passage& passage, bool was_safe);

/// The radius around the eye that holds a near plane at one metre. `half` is half the frame at that distance.
inline double near_plane_reach(const dvec2& half) { return std::sqrt(1 + dot(half, half)); }

}  // namespace auteur
