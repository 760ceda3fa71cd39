// How well each shot of the library suits a beat (Hornung 2003, section 4.5.2).
#pragma once
#include "geometry/random.hpp"
#include "grammar/library.hpp"

namespace auteur {

struct Occasion {
  const Beat& beat;
  float coherence = 0;             ///< With the beat that is being filmed.
  const Recipe* before = nullptr;  ///< The shot that would be left.
  bool established = true;         ///< Whether the audience has seen where the beat's subject is.
  bool may_change_time = false;
  double speed = 0;       ///< The subject's speed, in metres a second for one the size of a person.
  double separation = 0;  ///< The distance from the subject to its first target, in the same metres.
};

struct Contender {
  const Recipe* recipe = nullptr;
  float motivation = 0;
};
using Shortlist = Few<Contender, 6>;

/// Whether a shot is too close to show where its subject is.
bool is_close(const Recipe& recipe);

/// 0 if the shot's preconditions are not met.
float motivation_for(const Recipe& recipe, const Occasion& occasion, const ShotLibrary& library);

/// The best shots, best first. If none suits, those that can at least be made; empty if there are none of those.
Shortlist shortlist(const Occasion& occasion, const ShotLibrary& library, Random& random);

}  // namespace auteur
