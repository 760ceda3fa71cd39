// Heat maps of an objective, seen from above (Burelli 2012, figure 5.3).
#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "auteur/stage.hpp"
#include "lab/landscape_measures.hpp"
#include "preview/image.hpp"

namespace auteur {

/// One value for each square of the ground. X runs to the right, and Z down.
struct HeatMap {
  std::string title;
  Box box;                                 ///< What the squares cover.
  int columns = 0;                         ///< Squares along X.
  std::vector<std::optional<float>> best;  ///< From 0 to 1, row by row. Nothing where an obstacle stands.
  std::vector<Body> subjects;
};

/// The best value over every height and rotation, for each square of a HeatMap.
std::vector<std::optional<float>> best_from_above(const Lattice& lattice, std::span<const float> values);

/// From dark blue at 0 to yellow at 1, and lighter all the way, so that it reads in grey too.
Pixel heat_colour(float value);

/// One or more maps, each with its title, subjects and a bar of metres, over one scale of colours.
Image draw_heat_maps(std::span<const HeatMap> maps);

}  // namespace auteur
