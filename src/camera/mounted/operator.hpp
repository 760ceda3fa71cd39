// Working the head and the lens of a mounted camera, with the action known in advance. It makes no queries, so the
// editor can judge thousands of set-ups by the very moves that a Camera will make.
#pragma once
#include "camera/mounted/mount_path.hpp"

namespace auteur {

/// The logarithm of half the frame's height at one metre, in which a zoom is even.
inline double lens_of(double fov_y) { return std::log(std::tan(to_radians(fov_y) / 2)); }
inline double fov_of(double lens) { return to_degrees(2 * std::atan(std::exp(lens))); }

/// All that an operator needs to know of a shot.
struct Brief {
  Mount mount;
  int subjects = 1;
  double size = 0;                ///< The first subject's height over the frame's.
  double aspect = 1, fov_y = 60;  ///< The field of view counts only if the mount does not zoom.
  double max_turn_rate = 0;       ///< In degrees a second.
  /// Where the first subject's eyes are on screen. With both, the shot is composed on that subject alone.
  std::optional<double> screen_x{}, screen_y{};
  bool operator==(const Brief&) const = default;
};

/// Where a camera's head points, in radians, and how wide its lens is.
template <class Value>
struct HeadMoves {
  Value pan{}, tilt{}, lens{};
};

/// The share of half the frame's height by which a subject may sway before a composed shot follows it.
inline constexpr double sway_room = 0.22;

/// Pans, tilts and zooms as little as will hold the subjects, or locks off.
class Operator {
 public:
  Operator() = default;
  Operator(const Brief& brief, const Future& future);

  [[nodiscard]] const Brief& brief() const { return brief_; }
  [[nodiscard]] dvec3 eye(double time) const { return path_.eye(brief_.mount, time); }
  [[nodiscard]] HeadMoves<double> head(double time) const {
    return {times_.value(moves_.pan, time), times_.value(moves_.tilt, time), times_.value(moves_.lens, time)};
  }

 private:
  Brief brief_;
  PlanTimes times_;
  MountPath path_;
  HeadMoves<PlanTimes::Curve> moves_;
};

}  // namespace auteur
