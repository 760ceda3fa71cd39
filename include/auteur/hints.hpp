#pragma once
#include <cstdint>
#include <memory>

#include "auteur/director.hpp"
#include "auteur/style.hpp"

namespace auteur {

/// Something that the player should notice. Its place and lengths are in the Stage's Axes.
struct Hint {
  Vec3 place;                   ///< The middle of a sphere round it,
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
  /// The most World queries that it makes, ten times a second. They come out of the camera's budget.
  static constexpr int most_queries = 24;

  /// `base` and `world` must outlive it.
  HintsDirector(Director& base, const World& world, const Style& style = {});
  HintsDirector(HintsDirector&&) noexcept;
  HintsDirector& operator=(HintsDirector&&) noexcept;
  ~HintsDirector() override;

  /// Only this allocates.
  Status add(const Stage& stage, const Hint& hint, HintId* id = nullptr);
  /// Replaces it, and offers it to the player afresh.
  Status revise(const Stage& stage, HintId id, const Hint& hint);
  /// Changes its place alone.
  Status move(const Stage& stage, HintId id, const Vec3& place);
  Status remove(HintId id);

  /// Whether the shot leans toward it now.
  [[nodiscard]] bool showing(HintId id) const;
  /// From 0, the hints' own view, to 1, the player's.
  [[nodiscard]] double shot_weight() const;

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;

 private:
  class Prompter;
  std::unique_ptr<Prompter> prompter_;
};

}  // namespace auteur
