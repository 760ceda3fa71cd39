// From one composition of a sentence to a Shot. Only a review allocates.
#pragma once
#include "auteur/view.hpp"
#include "grammar/layout.hpp"
#include "grammar/review.hpp"

namespace auteur {

/// How a composition is seen in the open.
struct Outlook {
  dvec3 eye{};
  dvec3 head{};    ///< The point of the first actor that is put in its place on screen.
  vec2 screen{};   ///< That place, with any room to look into.
  float half = 0;  ///< Half the frame's height, at one metre.
};

/// Composes one picture, and keeps it composed while its actors move. It sets a shot's subjects, goals and field of
/// view, to suit the shot's aspect and side, and leaves the rest. Where the composition has the camera on the wrong
/// side of the line, left and right are swapped.
class Composer {
 public:
  /// `composition` must outlive the shot. A name that nobody plays is left out, but the first must be played.
  /// Actors who are absent join the picture when they appear, through `hold`.
  Status compose(const Composition& composition, const Casting& casting, const Stage& stage, Shot& shot,
                 const Circumstances& circumstances = {}, const Kept& kept = {});

  /// Restates the composed shot for the actors as they are now, `dt` real seconds on. The lens and the picture change
  /// slowly. `view` is the camera's last.
  Status hold(const Stage& stage, const View& view, double dt, Shot& shot);

  /// Judges a view of the shot as last stated, whose pose is in our conventions.
  [[nodiscard]] Review review(const Stage& stage, const Shot& shot, const View& view) const;

  /// The side of the line from which the first two subjects are in the order of their places on screen, if they have
  /// any.
  [[nodiscard]] Side side_of_places() const;

  /// As last stated.
  [[nodiscard]] const Outlook& outlook() const { return outlook_; }
  /// Whether the leading actor was there when the shot was last stated.
  [[nodiscard]] bool has_lead() const { return present_ != 0; }
  /// Keeps the lens as it is from now on.
  void keep_lens() { kept_.half = outlook_.half; }
  /// In the order of the shot's subjects.
  [[nodiscard]] const Casting& casting() const { return casting_; }

 private:
  void measure_reach(const Arrangement& arrangement, const View& view);
  bool should_stand(const Arrangement& arrangement, Side side);
  void reconsider(const Arrangement& arrangement, const View& view, Side side);

  const Composition* composition_ = nullptr;
  Kept kept_;
  Casting casting_;
  Layout layout_, wanted_;
  Outlook outlook_;
  unsigned present_ = 0;  // A bit for each subject that the layout is for.
  double since_layout_ = 0, hemmed_in_for_ = 0;
  float reach_ = 0;
  std::optional<float> line_;  // The yaw from the first actor to the second, at the last layout.
  float unrest_ = 0;           // How fast that has been turning.
};

}  // namespace auteur
