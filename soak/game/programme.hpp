#pragma once
#include "auteur/switcher.hpp"
#include "game/feed.hpp"

namespace soak {

/// Switches from one director to another every few seconds, and notes the shot that the camera is given.
class Programme final : public auteur::Director {
 public:
  /// With `only`, an index into `director_names`, every switch is to another director of that name.
  Programme(const Level& level, const Cast& cast, std::uint64_t seed, std::optional<int> only)
      : level_(&level), cast_(&cast), dice_(seed), only_(only) {}

  /// Makes the game's calls of one frame. Returns whether it switched.
  bool drive(double dt, auteur::Input& input);
  const auteur::Shot& direct(const auteur::Stage& stage, auteur::Camera& camera, auteur::Step step) override;

  /// The index in `director_names` of the director on air.
  [[nodiscard]] int on_air() const { return current_.name; }
  [[nodiscard]] const Feed& feed() const { return *current_.feed; }
  /// The seconds of the last switch's blend, or 0 if it was a cut.
  [[nodiscard]] double blend() const { return blend_; }
  /// Whether the last switch was a blend to another subject, and its stated time is still running.
  [[nodiscard]] bool changing_subject() const { return on_air_for_ < blend_ && subject_ != subject_before_; }
  [[nodiscard]] auteur::ActorId subject() const { return subject_; }
  [[nodiscard]] bool steered() const { return steered_; }

 private:
  struct Slot {
    std::unique_ptr<Feed> feed;
    int name = 0;
  };
  Slot next_slot();

  const Level* level_;
  const Cast* cast_;
  Dice dice_;
  std::optional<int> only_;
  auteur::Switcher switcher_;
  Slot current_, previous_;
  double on_air_for_ = 0, turn_ = 0, blend_ = 0;
  auteur::ActorId subject_, subject_before_;
  bool steered_ = false;
};

}  // namespace soak
