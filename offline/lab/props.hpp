// The furnishings of the demo's villa. Colours are 0xRRGGBB, and a place is the middle of a prop's base.
#pragma once
#include <cstdint>
#include <span>

#include "files/scene.hpp"
#include "lab/shapes.hpp"

namespace auteur::villa {

inline constexpr std::uint32_t marble = 0xF0E8D8, terracotta = 0xC0603C, oak = 0x8A5C3A, leaf = 0x5E9648;

/// The scene's part of this colour, added if new. Good until the next call.
Part& painted(Scene& scene, std::uint32_t colour);

/// A ring of a shape turned about the vertical.
struct Hoop {
  double radius = 0, height = 0;
};
/// `radius` reaches the middle of a side, so four sides make a square along the axes.
void add_turned(Part& part, const Vec3& place, std::span<const Hoop> rings, int sides);

/// Fills the box with a chequer of slabs about `side` metres across.
void add_paving(Scene& scene, const Box& box, double side, std::uint32_t colour, std::uint32_t other_colour);
/// A wall with a frame round each opening, and shutters beside each window.
void add_framed_wall(Scene& scene, const Box& wall, std::span<const Doorway> openings, std::uint32_t colour);

void add_column(Scene& scene, const Vec3& place, double height);
void add_fountain(Scene& scene, const Vec3& place);
void add_table(Scene& scene, const Vec3& place);
void add_potted_plant(Scene& scene, const Vec3& place);
void add_bush(Scene& scene, const Vec3& place, double radius, std::uint32_t colour);
void add_tree(Scene& scene, const Vec3& place, double height, std::uint32_t colour);
void add_cypress(Scene& scene, const Vec3& place, double height);

}  // namespace auteur::villa
