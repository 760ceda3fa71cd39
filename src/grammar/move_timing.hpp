// When each move of a sentence is made. The language itself gives no durations.
#pragma once
#include "grammar/sentence.hpp"

namespace auteur {

/// The seconds that a sentence takes at its own pace, with a rest before and after each move. It is 0 with no moves.
double natural_length(const Sentence& sentence);

/// How far a sentence has got.
struct MoveProgress {
  int move = -1;     ///< The index of the last move that has begun, or -1 before the first.
  double done = 1;   ///< The share of that move's way that has been gone. It eases in and out.
  double start = 0;  ///< The seconds into the shot at which that move began.
};

/// A shot that is shorter than the natural length quickens everything alike, and a longer one lengthens the rests.
/// A `length` of 0 means the natural one.
MoveProgress progress_at(const Sentence& sentence, double length, double seconds);

}  // namespace auteur
