// From a sentence to a Shot. Nothing here allocates.
#pragma once
#include "auteur/view.hpp"
#include "grammar/layout.hpp"

namespace auteur {

/// Composes one sentence at a cut, and keeps it composed while its actors move. It sets a shot's subjects, goals and
/// field of view, to suit the shot's aspect and side, and leaves the rest. Where the sentence has the camera on the
/// wrong side of the line, left and right are swapped.
class SentenceComposer {
 public:
  /// `sentence` must outlive the shot. A name that nobody plays is left out, but the first must be played.
  /// Actors who are absent join the picture when they appear, through `hold`.
  Status compose(const Sentence& sentence, const Casting& casting, const Stage& stage, Shot& shot,
                 const Circumstances& circumstances = {});

  /// Restates the composed shot for the actors as they are now, `dt` real seconds on. The lens and the picture change
  /// slowly. `view` is the camera's last.
  Status hold(const Stage& stage, const View& view, double dt, Shot& shot);

  /// Where the sentence puts the camera in the open, as last stated.
  [[nodiscard]] const dvec3& eye() const { return eye_; }
  /// In the order of the shot's subjects.
  [[nodiscard]] const Casting& casting() const { return casting_; }

 private:
  void measure_reach(const Arrangement& arrangement, const View& view);
  bool should_stand(const Arrangement& arrangement, Side side);
  void reconsider(const Arrangement& arrangement, const View& view, Side side);

  const Sentence* sentence_ = nullptr;
  Casting casting_;
  Layout layout_, wanted_;
  dvec3 eye_{};
  unsigned present_ = 0;  // A bit for each subject that the layout is for.
  double since_layout_ = 0, hemmed_in_for_ = 0;
  float reach_ = 0;
  std::optional<float> line_;  // The yaw from the first actor to the second, at the last layout.
  float unrest_ = 0;           // How fast that has been turning.
};

}  // namespace auteur
