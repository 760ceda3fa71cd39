#pragma once
#include "auteur/director.hpp"
#include "auteur/style.hpp"

namespace auteur {

/// For a game that keeps its own rig: the camera takes the nearest safe place to the rig's that still shows the
/// subject, and looks exactly where the rig does. A pose that is fine, and about to stay so, comes back unchanged.
class AssistDirector final : public Director {
 public:
  explicit AssistDirector(ActorId subject, const Style& style = {});

  /// The pose that the rig wants, before each update. Until the first, the camera finds a view of its own.
  Status steer(const Pose& pose);
  Status set_lens(const Lens& lens);
  /// The rig has cut, so the next pose does not continue the last.
  void cut() { ++shot_.id; }

  /// Unless the game gives an Input::turn, all of the rig's turning is taken to be the player's.
  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;

 private:
  Shot shot_;
  std::optional<Quat> last_rotation_;
};

}  // namespace auteur
