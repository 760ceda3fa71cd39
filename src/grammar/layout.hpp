// Settles the terms of a sentence that compete, so that the goals made from it can all be met.
#pragma once
#include <limits>

#include "grammar/arrangement.hpp"

namespace auteur {

/// What is known of the camera that will take a shot.
struct Circumstances {
  std::optional<Vec3> eye{};  ///< Where it is. Of pictures that are about as good, the one nearest to here is chosen.
  float reach = std::numeric_limits<float>::infinity();  ///< m that there is room to stand back. The lens widens to it.
  double length = 0;        ///< The real seconds that the shot will last, which its moves are fitted to. 0 is unknown.
  Inflection inflection{};  ///< What the manner of the event does to the size, the angle and the height on screen.
};

/// The choices that a sentence leaves open. With the actors' places, they give one camera in closed form.
struct Layout {
  enum Dial {
    lens,     ///< The logarithm of half the frame's height at one metre.
    width,    ///< The logarithm of the frame's height at the first actor, over the one that its size asks for.
    pitch,    ///< Radians.
    first_x,  ///< Places on screen.
    first_y,
    second_x,
    dial_count
  };

  std::array<float, dial_count> dials{};
  std::optional<float> heading{};  ///< The camera's yaw, where it stands its ground and leaves the toric surface.
  int second = 0;                  ///< The actor that is placed with the first, or 0 for none.
  bool second_nearer = false;
  bool mirrored = false;  ///< Whether left and right are swapped, to keep to a side of the line.
};

/// The best layout. It keeps the screen places, then the first actor's size, then a natural lens, and then profiles.
/// One that is `current` is kept, or only adjusted, unless another is clearly better.
Layout choose_layout(const Arrangement& arrangement, Side side, const Circumstances& circumstances,
                     const Layout* current = nullptr);

/// `current`, adjusted to show every actor from the side that the camera's eye is on now.
Layout standing_layout(const Arrangement& arrangement, const Circumstances& circumstances, const Layout& current);

Setup setup_of(const Arrangement& arrangement, const Layout& layout);

}  // namespace auteur
