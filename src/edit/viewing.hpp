// What the editor makes of a camera's footage: the cost of showing each step, and the picture at each possible cut.
#pragma once
#include "edit/cheapest_film.hpp"
#include "edit/level.hpp"
#include "edit/reel.hpp"

namespace auteur {

/// The footage of one set-up, for some steps of a reel.
struct Rush {
  enum class Kind { mount, coverage, behaviour, follow };

  Kind kind = Kind::mount;
  SetUp set_up;
  Offer offer;
  std::vector<Edge> edges{};  ///< At the start of each step, and at the end. None if the pictures are not known.
  std::vector<int> mains{};   ///< The main actor's index in the take at each step, or -1.
  std::vector<dvec3> eyes{};
};

/// Judges the rush from its offer's first step up to `end`. `view_at` gives the camera at any time.
void view_rush(const Reel& reel, const Level& level, int end, const std::function<CameraKey(double)>& view_at,
               Rush& rush);

/// The size on screen that suits an actor of this importance.
double wanted_size(const ReplayStyle& style, double importance);

/// How well a viewer can follow what an actor of this size is doing, from 0 to 1.
double legibility(double size);

}  // namespace auteur
