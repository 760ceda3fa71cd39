// How well a view meets each term of a sentence, in words.
#pragma once
#include <vector>

#include "auteur/sentence.hpp"
#include "grammar/arrangement.hpp"

namespace auteur {

struct Finding : TermScore {
  double weight = 0;
  bool essential = false;  ///< Whether a view that misses it is of no use.
};

struct Review {
  std::vector<Finding> findings;
  double score = 0;  ///< Their weighted mean.
};

/// `view` is of `shot`, which was composed from the arrangement, and its pose is in our conventions. The terms are
/// judged as they were written, and not by the shot's goals, in which they have already given way to each other.
Review review(const Arrangement& arrangement, const Stage& stage, const Shot& shot, const View& view);

}  // namespace auteur
