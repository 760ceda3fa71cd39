// How a film's frames step through the take's time: evenly, in slow motion, or by a jump at a cut.
#pragma once
#include <span>

#include "files/track.hpp"

namespace auteur {

/// When one frame is, on both clocks. Every time is in seconds.
struct FrameTime {
  double film = 0;       ///< The time since the film's first frame.
  double take = 0;       ///< The moment of the take that the frame shows.
  double speed = 1;      ///< How fast the take is running. It is below 1 in slow motion.
  double jump = 0;       ///< How far the take's clock has jumped since the frame before. A jump back is negative.
  double skipped = 0;    ///< How much of that jump is beyond everything that the film has shown.
  bool repeats = false;  ///< Whether the film has already been as far as this moment.
};

std::vector<FrameTime> times_of(const Track& track, double fps);

/// Whether the film has slow motion or a jump back, so that it cannot be played on the take's clock.
bool is_retimed(std::span<const FrameTime> times);

/// Tells a viewer what time is doing at a frame, as in "+12 s" or "REPLAY, SLOW MOTION". It adds up the skips that come
/// after the frame `since`. It is empty while time runs as usual.
std::string time_tag(std::span<const FrameTime> times, std::size_t frame, std::size_t since);

}  // namespace auteur
