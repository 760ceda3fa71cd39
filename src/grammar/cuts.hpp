// What it costs to cut from one picture to another, and to hold a shot for some time.
#pragma once
#include "picture/picture.hpp"

namespace auteur {

/// The two parties of an event, as indices into a picture's actors. The line of action joins them.
using Parties = std::pair<int, int>;

/// What matters of the picture on one side of a cut.
struct Edge {
  static constexpr int most_lines = 32;

  struct Star {
    std::size_t actor = 0;
    vec3 bearing{};  ///< A unit vector, from its head to the camera.
    float size = 0;
    vec3 screen{};  ///< Its place across the screen, and how much it looks and moves to the right.
  };

  Edge() = default;
  /// Both sides of a cut must be given the same `lines`, in the same order.
  Edge(const Picture& picture, std::span<const Parties> lines);

  Few<Star, 4> stars;                 ///< Those who may be taken for the main actor, the largest first.
  std::uint32_t left = 0, right = 0;  ///< A bit for each line with a party in the picture, by the camera's side of it.
};

/// Returns the rule that a cut breaks, if any: it crosses a line of action, or it is a jump cut.
std::optional<Reason::Fate> fault_of_cut(const Edge& before, const Edge& after);

/// A cost so large that it is paid only where nothing else is possible.
inline constexpr double forbidden = 1000;

/// A cut that breaks a rule is forbidden. A reversal of place, gaze or motion costs a little, and more of the same size
/// costs up to `variety`. On this scale, missing a second of an event of importance 1 costs 1.
double cut_cost(const Edge& before, const Edge& after, double variety);

/// The seconds that a viewer needs to read a shot.
inline constexpr double shortest_shot = 1;

/// The cost of a shot's length: log-normal about the `pace`, and forbidden under the shortest.
double length_cost(double seconds, double pace);

}  // namespace auteur
