#pragma once
#include <memory>

#include "auteur/director.hpp"

namespace auteur {

/// Puts one of several directors on air: the one of the highest priority or, among equals, the last to be given that
/// priority. The others are not called, so they take no input and start no auditions.
///
/// With `switcher.choose = "view"` it puts on air the one with the best view of its subject. To judge that, it calls
/// each of the others ten times a second, with no input.
class Switcher final : public Director {
 public:
  Switcher();
  explicit Switcher(const Style& style);
  Switcher(const Switcher&);
  Switcher& operator=(const Switcher&);
  ~Switcher() override;

  /// Adds a director, which must stay at its address until it is removed. `blend` is the seconds that it takes to come
  /// on air, from 0.1 to 60, or 0 for a cut. Only this call and `set_pair_blend` allocate.
  Status add(Director& director, int priority = 0, double blend = 1, BlendCurve curve = BlendCurve::settle);
  Status remove(const Director& director);
  Status set_priority(const Director& director, int priority);
  /// Changes the seconds that a director takes to come on air, and leaves its curve.
  Status set_blend(const Director& director, double blend);
  /// Changes the curve along which a director comes on air.
  Status set_curve(const Director& director, BlendCurve curve);
  /// Gives the switch from one director to another a blend of its own, in place of the one that `to` was added with.
  Status set_pair_blend(const Director& from, const Director& to, double blend, BlendCurve curve = BlendCurve::settle);
  Status remove_pair_blend(const Director& from, const Director& to);

  /// The director whose shot the next update films or, when choosing by view, whose shot the last one did. It is null
  /// if the switcher is empty, and the update is then refused.
  [[nodiscard]] Director* on_air() const;
  /// The director that came on air in the last update, or null if none did.
  [[nodiscard]] Director* came_on_air() const;
  /// The director that went off air in the last update, or null if none did or if it has been removed.
  [[nodiscard]] Director* went_off_air() const;

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;
  /// Takes the style's [switcher] settings. The directors that it holds keep their own styles.
  Status set_style(const Style& style) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
