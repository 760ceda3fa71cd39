// A ball game, covered as television does it: by one camera above a long side, which pans and zooms with the play.
#pragma once
#include "replay/pitch.hpp"
#include "replay/reel.hpp"
#include "replay/rush.hpp"

namespace auteur {

/// Returns the ball that the film is about, if it is about one: the subject if that is a ball, or else the only ball of
/// a take for which neither a subject nor events are given.
std::optional<std::size_t> ball_of(const Take& take, std::optional<std::size_t> subject, bool has_events);

struct Coverage {
  std::vector<Exposed> frames;
  double player_size = 0;  ///< Of one who is beside the ball half way through: its height over the frame's.
};

class BallGame {
 public:
  /// The production must have a ball, and must outlive this.
  explicit BallGame(const Production& production);

  /// Throws InputError if the camera refuses the style.
  [[nodiscard]] Coverage cover(FrameSpan span) const;

 private:
  const Production& production_;
  std::size_t ball_;
  Pitch pitch_;
  Gantry gantry_;
};

}  // namespace auteur
