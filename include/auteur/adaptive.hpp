#pragma once
#include <memory>
#include <string>
#include <string_view>

#include "auteur/director.hpp"

namespace auteur {

/// What `auteur learn` found: the ways of looking in each kind of area, and how to foresee them. Copies share it.
struct PlayerModel {
  std::shared_ptr<const struct HabitModel> learned;
};

/// On failure `model` is as it was, and `error` is "name:line: cause".
[[nodiscard]] Status read_model(std::string_view text, std::string_view name, PlayerModel& model, std::string& error);

/// Eases another director's shot into the profile that suits this player (Burelli 2012, section 8.2.1).
/// It lets go when the player turns, tilts, zooms or aims, and without Comfort::hints.
class AdaptiveDirector final : public Director {
 public:
  /// `base` must outlive it. It changes nothing until it is given a strength.
  AdaptiveDirector(Director& base, const PlayerModel& model);
  AdaptiveDirector(AdaptiveDirector&&) noexcept;
  AdaptiveDirector& operator=(AdaptiveDirector&&) noexcept;
  ~AdaptiveDirector() override;

  /// From 0, the base shot, to 1, the whole profile.
  Status set_strength(double strength);
  /// Says what kind of object an actor is. It counts while it is present and near. This may allocate.
  Status set_kind(const Stage& stage, ActorId object, std::string_view kind);

  /// Ends the last stay and begins one in this kind of area. One that the model lacks, such as "", is neutral.
  void enter(const Stage& stage, std::string_view area);
  /// Adds to a play statistic of this stay. One that the model lacks is ignored.
  Status count(std::string_view statistic, double amount = 1);

  /// The name of the behaviour foreseen for this stay. Empty while neutral.
  [[nodiscard]] std::string_view behaviour() const;
  /// From 0 to 1: what is left of the strength in this kind of area, after the player's overriding.
  [[nodiscard]] double trust() const;

  /// The player's finished stays and trust, as versioned bytes. They outlast a change of model.
  [[nodiscard]] std::string save() const;
  /// Counts from the next `enter`. On failure nothing changes, and `error` says why.
  [[nodiscard]] Status restore(std::string_view bytes, std::string& error);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
