#include "grammar/move_timing.hpp"

#include <algorithm>

namespace auteur {
namespace {

// Seconds, in the order of CameraMove::Speed.
constexpr std::array move_times{2.5, 5.0, 1.0};
constexpr double rest = 0.6, longest_rest = 4;  // s. What a long shot has left over goes to its last picture.

double time_of(const CameraMove& move) { return move_times.at(static_cast<std::size_t>(move.speed)); }

double rests_in(const Sentence& sentence) {
  return 1 + static_cast<double>(std::ranges::count(sentence.moves, false, &CameraMove::opens));
}

}  // namespace

double natural_length(const Sentence& sentence) {
  double length = sentence.moves.empty() ? 0 : rest * rests_in(sentence);
  for (const CameraMove& move : sentence.moves) length += time_of(move);
  return length;
}

MoveProgress progress_at(const Sentence& sentence, double length, double seconds) {
  const double natural = natural_length(sentence);
  const double scale = length > 0 && length < natural ? length / natural : 1;
  const double pause = std::min(scale * rest + std::max(length - natural, 0.0) / rests_in(sentence), longest_rest);
  MoveProgress progress;
  double start = 0;
  for (const CameraMove& move : sentence.moves) {
    if (!move.opens) start += pause;
    if (seconds < start) break;
    const double t = std::min((seconds - start) / (scale * time_of(move)), 1.0);
    // This curve starts and ends with no speed and no acceleration.
    progress = {progress.move + 1, t * t * t * (10 + t * (6 * t - 15)), start};
    start += scale * time_of(move);
  }
  return progress;
}

}  // namespace auteur
