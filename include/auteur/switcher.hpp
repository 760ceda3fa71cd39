#pragma once
#include <vector>

#include "auteur/director.hpp"

namespace auteur {

/// Puts one of several directors on air: that of the highest priority or, among equals, the last to be given it.
/// The others are not called, so they take no input and start no auditions.
class Switcher final : public Director {
 public:
  /// `blend` is the seconds that it takes to come on air, from 0.1 to 60, or 0 for a cut.
  /// The director must stay where it is until it is removed. Only this call allocates.
  Status add(Director& director, int priority = 0, double blend = 1);
  Status remove(const Director& director);
  Status set_priority(const Director& director, int priority);
  Status set_blend(const Director& director, double blend);

  /// Whose shot the next update films. Null if there is nobody, and the update is then refused.
  [[nodiscard]] Director* on_air() const;

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;

 private:
  struct Feed {
    Director* director;
    int priority;
    double blend;
  };

  std::vector<Feed>::iterator find(const Director& director);
  [[nodiscard]] const Feed* chosen() const;

  std::vector<Feed> feeds_;  // The last to be given its priority is first.
  const Director* last_ = nullptr;
  bool entered_ = false;  // While it calls those it holds, who may hold it in turn.
  Shot shot_;
  std::uint32_t own_id_ = 0;           // As its director numbered the last shot.
  double blend_ = 0, blend_left_ = 0;  // s
};

}  // namespace auteur
