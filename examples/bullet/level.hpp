// A house of two rooms with three sliding doors, a guard, and the way that the hero walks round it.
#pragma once
#include <array>
#include <auteur/world.hpp>

struct Block {
  auteur::Box box;
  auteur::Mask mask = auteur::solid;
  auteur::Vec3 slide{};  ///< A door opens by so much.
};

inline constexpr std::array<Block, 19> blocks{{
    {{{-30, -1, -30}, {30, 0, 30}}},                               // The ground,
    {{{-4, 3, 0}, {4, 3.3, 14}}},                                  // and the roof.
    {{{-4, 0, 0}, {-0.9, 3, 0.3}}},                                // The front wall,
    {{{0.9, 0, 0}, {4, 3, 0.3}}},                                  // its other half,
    {{{-1, 0, 0.1}, {1, 3, 0.2}}, auteur::solid, {-2, 0, 0}},      // and its door.
    {{{-4, 0, 7}, {-2.9, 3, 7.3}}},                                // The middle wall,
    {{{-1.1, 0, 7}, {4, 3, 7.3}}},                                 // its other half,
    {{{-3, 0, 7.1}, {-1, 3, 7.2}}, auteur::solid, {2, 0, 0}},      // and its door.
    {{{3.7, 0, 0}, {4, 3, 10}}},                                   // The side wall,
    {{{3.7, 0, 11.8}, {4, 3, 14}}},                                // its other half,
    {{{3.8, 0, 9.9}, {3.9, 3, 11.9}}, auteur::solid, {0, 0, -2}},  // and its door.
    {{{-4, 0, 0}, {-3.7, 3, 14}}},                                 // The other side,
    {{{-4, 0, 13.7}, {4, 3, 14}}},                                 // and the back.
    {{{0.8, 0, 3}, {1.4, 3, 3.6}}},                                // A pillar.
    {{{9.5, 0, 5}, {9.6, 3, 13}}, auteur::blocks_camera},          // A glass screen.
    {{{3, 0, -2.5}, {6.5, 2.4, -1.5}}, auteur::blocks_view},       // A hedge.
    {{{6, 0, 2}, {10, 0.2, 6}}},                                   // A terrace,
    {{{6, 0, 3}, {10, 0.4, 5}}},                                   // with a second step,
    {{{-3, 0, -7}, {-2, 1, -6}}},                                  // and a crate.
}};

inline constexpr auteur::Vec3 guard_post{9, 0, -1};

inline constexpr std::array<auteur::Vec3, 12> waypoints{{{0, 0, -8},
                                                         {0, 0, 2},
                                                         {-2, 0, 5},
                                                         {-2, 0, 10.9},
                                                         {8, 0, 10.9},
                                                         {8, 0, -4},
                                                         {0, 0, -4},
                                                         {0, 0, 2},
                                                         {2.6, 0, 2},
                                                         {2.6, 0, 5.5},
                                                         {0, 0, 5},
                                                         {0, 0, -6}}};
