// The editor's use of time: which parts of the take a film shows, in what order, and what it slows or repeats.
#pragma once
#include "edit/production.hpp"

namespace auteur {

/// A moment that a film is built round.
struct Highlight {
  double time = 0, worth = 0;
  const Event* event = nullptr;  ///< None unless it is the decisive moment of that event.
};

/// Frames of the take that are shown one after another, and cut as one.
struct Stretch {
  FrameSpan frames;
  FrameSpan shown;                   ///< The first and last shots also run through these, while the stage is empty.
  std::vector<Highlight> slow{};     ///< The moments to slow down.
  std::optional<Highlight> twice{};  ///< The moment that is shown here, and in the stretch before or after this.
  bool is_repeat = false;
};

/// Returns the stretches in the film's order, or none if nobody is ever on stage. It also notes which events the
/// production features.
std::vector<Stretch> stretches_of(Production& production);

}  // namespace auteur
