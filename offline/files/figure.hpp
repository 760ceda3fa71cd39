// Simple shapes that stand in for an actor that has no mesh, in previews and in exports.
#pragma once
#include <vector>

#include "files/scene.hpp"
#include "stage/body.hpp"

namespace auteur {

/// A figure at its body's size, with its feet at the origin, facing +Z. Each part is convex, and its triangles run
/// anticlockwise as seen from outside.
struct Figure {
  std::vector<Part> trunk{};
  std::vector<Part> head{};  ///< These parts are measured from `neck`. Only a person or an animal has any.
  dvec3 neck{0};             ///< The point about which the head turns.
};

/// Whether a vehicle is so wide for its length and height that it must have wings.
bool is_winged(const Body& body);

/// `colour` is linear. `stride`, from -1 to 1, is how far an animal's legs have swung.
Figure figure_of(const Body& body, const vec3& colour, double stride = 0);

/// The radians by which the head is turned to the body's left.
double head_turn_of(const Body& body);

/// Returns one part for each name among the parts, which holds all the triangles of that name.
std::vector<Part> joined_by_name(const std::vector<Part>& parts);

}  // namespace auteur
