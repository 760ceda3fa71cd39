// The best views of a sentence at one moment.
#pragma once
#include "jobs/held_shot.hpp"

namespace auteur {

struct Framed {
  View view;
  Review review;
};

/// Up to `count` views that are visibly different, best first. There is always one; the others are all safe and show
/// their subjects. Every actor of the cue is present.
std::vector<Framed> find_views(const World& world, const Stage& stage, const Cue& cue, const Style& style, int count,
                               std::uint64_t seed);

}  // namespace auteur
