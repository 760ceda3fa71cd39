// Whether a line of sight falls on an actor that the camera can see.
#pragma once
#include <span>

#include "auteur/world.hpp"
#include "geometry/projection.hpp"

namespace auteur {

/// An actor, as an upright cylinder.
struct SightTarget {
  dvec3 feet{};
  double radius = 0, height = 0;
};

struct Glance {
  Projection view;
  dvec2 at{};   ///< On the screen, from -1 to 1.
  dvec2 reach;  ///< How far from there counts, in the same units, across and up.
};

/// How far the visible part of `cast[index]` is from the glance: 0 under it, and 1 at its reach or beyond. The level
/// and the rest of the cast may hide it.
double miss_of(const World& world, const Glance& glance, std::span<const SightTarget> cast, std::size_t index);

}  // namespace auteur
