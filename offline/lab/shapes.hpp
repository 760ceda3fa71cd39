// Levels made in code. Each shape is added to a Part, which gives it a colour and a mask.
#pragma once
#include <span>

#include "files/scene.hpp"

namespace auteur {

void add_box(Part& part, const Box& box);

/// An upright cylinder or cone, from the centre of its base. More `sides` make it rounder.
struct Upright {
  Vec3 base;
  double radius = 0.5, height = 1;
  int sides = 16;
};
void add_cylinder(Part& part, const Upright& shape);
void add_cone(Part& part, const Upright& shape);

enum class Ascent { plus_x, minus_x, plus_z, minus_z };
/// Solid steps that fill the bottom of `box`, and rise to its top in the direction `ascent`.
void add_stairs(Part& part, const Box& box, Ascent ascent, int steps);

/// A door or a window in a wall.
struct Doorway {
  double centre = 0;  ///< The x or the z of its middle, whichever the wall runs along.
  double width = 1;
  double top = 2.1, sill = 0;  ///< m above the foot of the wall. A window has a sill.
};
/// A wall with openings, which are in order along it.
void add_wall(Part& part, const Box& wall, std::span<const Doorway> doorways);

/// One part for each box.
Scene scene_of(std::span<const Box> boxes);

/// The same surfaces, with each triangle cut into `cuts` squared.
Scene subdivided(const Scene& scene, int cuts);

}  // namespace auteur
