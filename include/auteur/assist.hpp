#pragma once
#include "auteur/director.hpp"

namespace auteur {

/// Corrects a rig that the game already has. The camera takes the safe place nearest to the rig's that still shows the
/// subject, and looks exactly where the rig does. A pose that is fine, and about to stay so, comes back unchanged.
class AssistDirector final : public Director {
 public:
  explicit AssistDirector(ActorId subject, const Style& style = {});

  /// Gives the pose that the rig wants. Call it before each update. Until the first call, the camera finds a view of
  /// its own.
  Status steer(const Pose& pose);
  Status set_lens(const Lens& lens);
  /// Says that the rig has cut, so that its next pose does not continue the last.
  void cut() { ++shot_.id; }

  /// Unless the game gives an Input::turn, all of the rig's turning is taken to be the player's.
  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;
  Status set_style(const Style& style) override;

 private:
  Shot shot_;
  Lens styled_lens_;  // The lens of the last style.
  std::optional<Quat> last_rotation_;
};

}  // namespace auteur
