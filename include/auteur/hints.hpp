#pragma once
#include <cstdint>
#include <memory>

#include "auteur/director.hpp"
#include "auteur/style.hpp"

namespace auteur {

/// Something that the player should notice. Its position and lengths are in the Stage's Axes.
struct Hint {
  Vec3 position;                ///< The middle of a sphere round it,
  double radius = 1;            ///< and that sphere's radius, above 0.
  double influence = 10;        ///< How near the subject must come, above 0.
  double contribution = 1;      ///< How much it matters, from 0 (not at all) to 1.
  double decay = 0;             ///< The contribution lost each second, from when the subject first comes upon it.
  bool through_walls = false;   ///< Whether it counts while a wall hides it from the subject.
  bool must_be_visible = true;  ///< Whether the camera goes round what hides it, and gives it up if it cannot.
};

/// Names a hint of one HintsDirector. The default names none.
struct HintId {
  std::uint32_t index = 0, generation = 0;
  bool operator==(const HintId&) const = default;
};

/// Leans another director's shot toward what its leading subject should notice (Hansen-Schwartz 2009).
/// It lets go when the subject turns away, when the player turns, tilts, zooms or aims, and without Comfort::hints.
class HintsDirector final : public Director {
 public:
  /// `base` must outlive it. Its own World queries come out of the camera's budget.
  explicit HintsDirector(Director& base, const Style& style = {});
  HintsDirector(HintsDirector&&) noexcept;
  HintsDirector& operator=(HintsDirector&&) noexcept;
  ~HintsDirector() override;

  /// Only this allocates.
  Status add(const Stage& stage, const Hint& hint, HintId* id = nullptr);
  /// Replaces it, and offers it to the player afresh.
  Status revise(const Stage& stage, HintId id, const Hint& hint);
  /// Changes its position alone.
  Status move(const Stage& stage, HintId id, const Vec3& position);
  Status remove(HintId id);

  /// Whether the shot leans toward it now.
  [[nodiscard]] bool showing(HintId id) const;
  /// From 0, the player's view, to 1, the hints' own.
  [[nodiscard]] double lean() const;

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
