#pragma once
#include <functional>
#include <optional>
#include <string>

#include "auteur/view.hpp"
#include "files/track.hpp"

namespace auteur {

/// A frame, and what the camera's update did for it. A stand has no updates.
struct Exposed {
  Frame frame;
  Guard guard = Guard::idle;
  int queries = 0;
  float microseconds = 0;
  std::optional<float> visible{};  ///< In an edited film: the share in view of its shot's subject, if that is on stage.
};

/// Unbroken footage from one camera, for some steps of a reel.
struct Rush {
  enum class Kind { stand, behaviour, pin };

  Kind kind = Kind::stand;
  std::string camera;       ///< Its name, or a pin's sentence.
  std::size_t subject = 0;  ///< The actor whom it was set on.
  int first = 0, end = 0;
  std::function<Exposed(std::ptrdiff_t frame)> at;
};

}  // namespace auteur
