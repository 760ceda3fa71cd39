// A director's reason for a shot, in words that outlast the director.
#pragma once
#include <string>
#include <vector>

#include "auteur/shot.hpp"

namespace auteur {

struct Explanation {
  struct RunnerUp {
    std::string shot;
    double motivation = 0;
    std::string fate;
  };

  std::size_t frame = 0;  ///< Of the cut.
  std::string prompt, subject;
  std::string event;  ///< Such as "ann say bob", or empty if nothing was happening.
  std::string shot;
  double motivation = 0;
  std::vector<RunnerUp> runners_up{};
};

/// Such as "ann say bob".
std::string words_for(const Event& event, const Stage& stage);

Explanation explain(const Reason& why, const Stage& stage, std::size_t frame);

/// The last of a run's explanations that is at or before a frame. Null if there is none.
const Explanation* explanation_at(const std::vector<Explanation>& explanations, std::size_t frame);

/// Such as "not master, profile (blocked)", or empty if there were none.
std::string runners_up_of(const Explanation& explanation);

}  // namespace auteur
