// What the editor makes of a rush: the cost of showing each step, and of cutting into and out of it.
#pragma once
#include "geometry/few.hpp"
#include "replay/editor.hpp"
#include "replay/reel.hpp"
#include "replay/rush.hpp"

namespace auteur {

/// What matters of the picture on one side of a cut.
struct RushEdge {
  struct Star {
    std::size_t actor = 0;
    vec3 bearing{};  ///< A unit vector, from its head to the camera.
    float size = 0;
    vec3 screen{};  ///< Its place across the screen, and how much it looks and moves to the right.
  };

  Few<Star, 3> stars;                 ///< Those who may be taken for the main actor, the largest first.
  std::uint32_t left = 0, right = 0;  ///< A bit for each of the instant's lines that has a party in the picture.
};

struct Viewing {
  Offer offer;
  std::vector<RushEdge> heads, tails;  ///< For a shot that begins with each step, and one that ends with it.
  std::vector<float> shown;            ///< At each step, the share of what matters most that is in the picture.
};

Viewing view_rush(const Reel& reel, const Rush& rush);

/// The share of an actor that is in the frame and unoccluded, of the part that a shot of that size should show.
/// Nothing while the actor is absent.
std::optional<float> share_in_view(const Reel& reel, const Frame& frame, std::size_t actor);

/// The stretches of the rushes that keep to the style's limits of speed, acceleration and turning.
std::vector<Rush> within_limits(const Reel& reel, const std::vector<Rush>& rushes);

/// So large that it is paid only where nothing else is possible.
inline constexpr double forbidden = 1000;

/// A jump cut and a crossed line are forbidden. A reversal of place, gaze or motion, costs a little, and more of the
/// same size costs up to `variety`.
double cut_cost(const RushEdge& before, const RushEdge& after, double variety);

/// For a shot of each number of steps: log-normal about the pace, and forbidden under a second.
std::vector<double> length_costs(const Reel& reel);

}  // namespace auteur
