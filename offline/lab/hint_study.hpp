// How soon and how long hints are seen, and what that costs the player's view.
#pragma once
#include "files/track.hpp"
#include "lab/puzzle_room.hpp"

namespace auteur {

enum class Hinting { none, crisp, fuzzy };

/// The follow camera's track, at 60 frames a second.
Track film_playthrough(const World& world, const Playthrough& play, Hinting hinting);

/// A hint is seen while its middle is in frame, and the line to its sphere is clear.
struct HintFigures {
  double seen_pct = 0;                       ///< Of the hints, those seen at all.
  double first_seen_s = 0;                   ///< From a hint's start. One that is never seen counts its whole length.
  double seen_for_s = 0;                     ///< Of each hint.
  double mean_turn_deg = 0;                  ///< From the view with no hints,
  double peak_turn_deg = 0;                  ///< and the most in a run.
  double framed_pct = 0, jolts_per_min = 0;  ///< As in Measures.
};

/// `plain` is the track with no hints.
HintFigures judge_hints(const World& world, const Playthrough& play, const Track& track, const Track& plain);

struct HintStudyOptions {
  int runs = 40;
  std::uint64_t seed = 0;
  bool json = false;
};

/// The whole of `auteur lab hints`.
std::string report_hints(const HintStudyOptions& options);

}  // namespace auteur
