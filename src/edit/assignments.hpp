#pragma once
#include "edit/reel.hpp"

namespace auteur {

/// One actor over some steps of a reel, in one unbroken run of its path.
struct Assignment {
  /// The actor's index in an instant, or -1 while it is not in that run.
  [[nodiscard]] int lead_in(const Instant& instant) const {
    const int index = instant.find(actor);
    return index >= 0 && instant.actors[index].run == run ? index : -1;
  }

  std::size_t actor = 0;
  int run = 0;
  int first = 0, end = 0;
  double urgency = 0;  ///< How much the film would miss it.
};

/// Overlapping spans of several lengths for those who matter most in each, the most urgent first.
std::vector<Assignment> assignments_for(const Reel& reel);

}  // namespace auteur
