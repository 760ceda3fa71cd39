#pragma once
#include <memory>
#include <optional>

#include "auteur/director.hpp"

namespace auteur {

/// Trails one subject by itself, and keeps any companions in view too. It suits a subject that the player does not
/// steer relative to the picture, such as a bot, and it chases a vehicle. For a hero on a stick, use an OrbitDirector.
class FollowDirector final : public Director {
 public:
  explicit FollowDirector(ActorId subject, const Style& style = {});
  FollowDirector(const FollowDirector&);
  FollowDirector& operator=(const FollowDirector&);
  ~FollowDirector() override;

  /// Keeps another actor in view, as far as the view of the subject allows. There is room for seven.
  Status add_companion(ActorId actor);
  Status remove_companion(ActorId actor);
  /// Aims at `target` while the camera goes on trailing its subject. The target takes the subject's place on screen,
  /// and a companion's room in the shot. The camera aims at its subject again when it is given nothing, and while the
  /// target is absent.
  Status look_at(const Stage& stage, std::optional<ActorId> target);
  /// Changes the lens. The distance stays as it is, so a longer lens shows the subject larger.
  Status set_lens(const Lens& lens);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;
  Status set_style(const Style& style) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
