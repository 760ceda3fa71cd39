#pragma once
#include <memory>
#include <string>
#include <string_view>

#include "auteur/director.hpp"

namespace auteur {

/// What `auteur learn` found: how players look about in each kind of area, and how to foresee which way a player will.
/// Copies share their data.
struct PlayerModel {
  std::shared_ptr<const struct HabitModel> learned;
};

/// Reads a model file. If the text is refused, `model` is untouched and `error` is "name:line: cause".
[[nodiscard]] Status read_model(std::string_view text, std::string_view name, PlayerModel& model, std::string& error);

/// Eases another director's shot into the camera profile that suits this player (Burelli 2012, section 8.2.1).
/// It lets go when the player turns, tilts, zooms or aims, and while Comfort::hints is off.
class AdaptiveDirector final : public Director {
 public:
  /// `base` must outlive this director, which changes nothing until it is given a strength.
  AdaptiveDirector(Director& base, const PlayerModel& model);
  AdaptiveDirector(AdaptiveDirector&&) noexcept;
  AdaptiveDirector& operator=(AdaptiveDirector&&) noexcept;
  ~AdaptiveDirector() override;

  /// Says how much of the profile to apply, from 0 for none to 1 for all of it.
  Status set_strength(double strength);
  /// Says what kind of object an actor is. The object counts while it is present and near. This call may allocate.
  Status set_kind(const Stage& stage, ActorId object, std::string_view kind);

  /// Ends the player's stay in the last area, and begins a stay in one of this kind. A kind that the model lacks, such
  /// as "", is neutral: no profile applies there.
  void enter(const Stage& stage, std::string_view area);
  /// Adds to one of this stay's play statistics. A statistic that the model lacks is ignored.
  Status count(std::string_view statistic, double amount = 1);

  /// The name of the behaviour that is foreseen for this stay. It is empty if none is.
  [[nodiscard]] std::string_view behaviour() const;
  /// The share of the strength that is left in this kind of area, from 0 to 1. It falls when the player takes control.
  [[nodiscard]] double trust() const;

  /// Returns the player's finished stays and trust, as versioned bytes. They can be restored under another model.
  [[nodiscard]] std::string save() const;
  /// Restores what `save` gave, which takes effect at the next `enter`. If the bytes are refused, nothing changes and
  /// `error` says why.
  [[nodiscard]] Status restore(std::string_view bytes, std::string& error);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;
  /// Passes the style on to the base director, since this one has no settings of its own.
  Status set_style(const Style& style) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
