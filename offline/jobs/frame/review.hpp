// How well a view meets each term of a sentence, in words.
#pragma once
#include <string>
#include <vector>

#include "jobs/held_shot.hpp"

namespace auteur {

struct Finding {
  std::string goal;     ///< Such as "ann 3/4 left".
  std::string outcome;  ///< Such as "12 degrees off".
  double score = 0;     ///< From 0 to 1.
  double weight = 0;
  bool given_up = false;
  bool essential = false;  ///< Whether a view that gives it up is of no use.
};

struct Review {
  std::vector<Finding> findings;
  double score = 0;  ///< Their weighted mean.
};

/// `view` is of `shot`, which was composed from the cue. Every actor of the cue is present.
Review review(const Cue& cue, const Stage& stage, const Shot& shot, const View& view);

}  // namespace auteur
