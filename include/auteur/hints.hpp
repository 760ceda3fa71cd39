#pragma once
#include <cstdint>
#include <memory>

#include "auteur/director.hpp"

namespace auteur {

/// Something that the player should notice. Its position and lengths are in the stage's Axes.
struct Hint {
  Vec3 position;                ///< The centre of a sphere round the thing.
  double radius = 1;            ///< The radius of that sphere, above 0.
  double influence = 10;        ///< How near the subject must come for the hint to count, above 0.
  double contribution = 1;      ///< How much the hint matters, from 0 (not at all) to 1.
  double decay = 0;             ///< The contribution lost each second, from when the subject first comes upon the hint.
  bool through_walls = false;   ///< Whether the hint counts while a wall hides it from the subject.
  bool must_be_visible = true;  ///< Whether the camera goes round what hides the hint, and gives it up if it cannot.
};

/// Names a hint of one HintsDirector. The default names none.
struct HintId {
  std::uint32_t index = 0, generation = 0;
  bool operator==(const HintId&) const = default;
};

/// Leans another director's shot toward what its leading subject should notice (Hansen-Schwartz 2009). It lets go when
/// the subject turns away, when the player turns, tilts, zooms or aims, and while Comfort::hints is off.
class HintsDirector final : public Director {
 public:
  /// `base` must outlive this director. The World queries that it makes come out of the camera's budget.
  explicit HintsDirector(Director& base, const Style& style = {});
  HintsDirector(HintsDirector&&) noexcept;
  HintsDirector& operator=(HintsDirector&&) noexcept;
  ~HintsDirector() override;

  /// Adds a hint. Of the calls on hints, only this one allocates.
  Status add(const Stage& stage, const Hint& hint, HintId* id = nullptr);
  /// Replaces a hint, and offers it to the player afresh.
  Status revise(const Stage& stage, HintId id, const Hint& hint);
  /// Changes only a hint's position.
  Status move(const Stage& stage, HintId id, const Vec3& position);
  Status remove(HintId id);

  /// Whether the shot leans toward that hint now.
  [[nodiscard]] bool showing(HintId id) const;
  /// How far the shot leans, from 0 at the base director's view to 1 at the view that best shows the hints.
  [[nodiscard]] double lean() const;

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;
  /// Takes the style's [hints], and passes the style on to the base director if that takes one.
  Status set_style(const Style& style) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
