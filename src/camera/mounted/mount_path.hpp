// Where a mount carries its camera. Everything here is in metres.
#pragma once
#include <functional>

#include "auteur/shot.hpp"
#include "auteur/take.hpp"
#include "geometry/curves.hpp"
#include "geometry/few.hpp"

namespace auteur {

/// Gives a subject of a shot, by its index, at any time. It gives nothing while that subject is absent.
using Future = std::function<std::optional<Presence>(int subject, double time)>;

/// The moments of a mount's time at which its moves are planned: ten a second, or fewer in a very long shot.
struct PlanTimes {
  static constexpr int most = 128;
  using Curve = Few<double, most>;

  PlanTimes() = default;
  explicit PlanTimes(const Mount& mount);

  [[nodiscard]] double time_of(int step) const { return start + step * interval; }
  /// Returns a curve's value at a time. Outside the plan it holds still.
  [[nodiscard]] double value(const Curve& curve, double time) const {
    return spline_at(curve, std::clamp((time - start) / interval, 0.0, count - 1.0));
  }

  double start = 0, interval = 1;
  int count = 1;
};

class MountPath {
 public:
  MountPath() = default;
  /// The path also serves for any mount of the same times, since only a track depends on the future.
  MountPath(const Mount& mount, const Future& future);

  [[nodiscard]] dvec3 eye(const Mount& mount, double time) const;

 private:
  [[nodiscard]] dvec3 eased_head(double time) const;

  PlanTimes times_;
  std::array<PlanTimes::Curve, 3> head_{};
};

}  // namespace auteur
