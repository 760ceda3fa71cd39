// Filming a take that is in memory: the loop that the program, the demo and the tests share.
#pragma once
#include <cstddef>
#include <cstdint>
#include <vector>

#include "auteur/director.hpp"
#include "files/take.hpp"
#include "files/track.hpp"
#include "jobs/reasons.hpp"

namespace auteur {

class MovingSet;

struct RunSettings {
  double fps = 60;
  int budget = Camera::default_budget;
  std::uint64_t seed = 0;
};

/// What one update of the camera did, and what it cost.
struct UpdateFigures {
  Cut cut = Cut::none;
  Guard guard = Guard::idle;
  bool subject_present = false;  ///< The shot's leading subject.
  double visible = 0;            ///< The share in view of the first subject that should be seen.
  int queries = 0;
  double microseconds = 0;
};

struct Run {
  Track track;
  std::vector<UpdateFigures> updates;     ///< One for each frame of the track.
  std::vector<Explanation> explanations;  ///< One for each shot that the director gave a reason for.
};

/// Calls `frames_within`. Throws InputError if they are too many.
FrameSpan frames_between(double start, double end, double fps);

/// Films the take of a player that has not played yet, from its first row to its last.
/// Give the director its actors from `player.id`. `set`, whose world it is, is moved to the time of each frame.
/// Throws InputError if the camera refuses the settings or a shot.
Run run_director(const World& world, TakePlayer& player, Director& director, const RunSettings& settings = {},
                 MovingSet* set = nullptr);

}  // namespace auteur
