#pragma once
#include "auteur/director.hpp"
#include "auteur/style.hpp"

namespace auteur {

/// Trails one subject by itself, with any companions in view too. It suits a subject that the player does not steer
/// relative to the picture, such as a vehicle or a bot. For a hero on a stick, use an OrbitDirector.
class FollowDirector final : public Director {
 public:
  explicit FollowDirector(ActorId subject, const Style& style = {});

  /// Keeps a further subject in view, as far as the first allows. There is room for seven.
  Status add_companion(ActorId actor);
  Status remove_companion(ActorId actor);
  /// The distance stays as it is, so a longer lens shows the subject larger.
  Status set_lens(const Lens& lens);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;

 private:
  void compose();

  FollowStyle style_;
  Shot shot_;
};

}  // namespace auteur
