// Whether a line of sight falls on an actor that the camera can see.
#pragma once
#include "picture/picture.hpp"

namespace auteur {

struct Glance {
  Projection view;
  dvec2 at{};   ///< On the screen, from -1 to 1.
  dvec2 reach;  ///< How far from there counts, in the same units, across and up.
};

/// How far the visible part of an actor is from the glance: 0 under it, and 1 at its reach or beyond. The picture is
/// that of the glance's view.
double miss_of(const Picture& picture, const Glance& glance, int index);

}  // namespace auteur
