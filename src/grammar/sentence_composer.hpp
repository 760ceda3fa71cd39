// From a sentence to a Shot, over time. Only a review allocates.
#pragma once
#include "grammar/carriage.hpp"
#include "grammar/move_timing.hpp"

namespace auteur {

/// Composes a sentence at a cut, and then makes its moves. It sets what a Composer does, and the shot's transition and
/// focus. During a move, and after one that stays in its place, it also sets the mount.
class SentenceComposer {
 public:
  /// Composes the opening picture. `sentence` must outlive the shot. A name that nobody plays is left out, but the
  /// first must be played. A move waits for the actor that it leads to.
  Status compose(const Sentence& sentence, const Casting& casting, const Stage& stage, Shot& shot,
                 const Circumstances& circumstances = {});

  /// Restates the shot for the actors as they are now, `dt` real seconds on. `view` is the camera's last, in our
  /// conventions.
  Status hold(const Stage& stage, const View& view, double dt, Shot& shot);

  /// Judges a view by the composition that the sentence has reached, or is on its way to.
  [[nodiscard]] Review review(const Stage& stage, const Shot& shot, const View& view) const {
    return composer_.review(stage, shot, view);
  }
  /// As Composer::side_of_places, except that a camera may cross the line while it moves.
  [[nodiscard]] Side side_of_places() const {
    return carriage_ || (progress_.move >= 0 && progress_.done < 1) ? Side::either : composer_.side_of_places();
  }
  /// Whether the last move is over.
  [[nodiscard]] bool finished() const {
    return progress_.move + 1 == std::ssize(sentence_->moves) && progress_.done == 1;
  }
  /// Where the present composition puts the camera in the open, as last stated.
  [[nodiscard]] const dvec3& eye() const { return composer_.outlook().eye; }
  /// In the order of the shot's subjects.
  [[nodiscard]] const Casting& casting() const { return composer_.casting(); }

 private:
  Status begin(const CameraMove& move, const Stage& stage, const View& view, Shot& shot);

  const Sentence* sentence_ = nullptr;
  Casting casting_;
  Composer composer_;
  std::optional<Carriage> carriage_;
  CameraMove::Verb verb_ = CameraMove::Verb::hold;  // What the carriage is doing.
  Angle angle_ = Angle::level;                      // The angle of the present composition.
  Inflection inflection_;
  MoveProgress progress_;
  double age_ = 0, length_ = 0;
};

/// Returns the place that a sentence has in focus, in the stage's Axes, or nothing if that is left to the camera.
std::optional<Vec3> focus_of(const Sentence& sentence, const Casting& casting, const Stage& stage,
                             const MoveProgress& progress);

}  // namespace auteur
