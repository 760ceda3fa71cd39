// A shot's goals, bound to a forecast of its subjects (Burelli 2012, equation 3.6).
#pragma once
#include "auteur/view.hpp"
#include "geometry/few.hpp"
#include "picture/screen_goals.hpp"

namespace auteur {

/// The room that the camera leaves beyond an actor's radius, in metres, unless a Size goal asks it nearer.
inline constexpr float personal_space = 0.3F;

/// What a Size or Vantage goal is about: one subject, or the group.
struct Target {
  Ahead<vec3> centre{};
  const Ahead<vec3>* facing = nullptr;
  float extent = 0;  ///< The height of a frame that it would just fill.
};

/// The height of a frame that an actor would just fill, from whichever side makes it largest.
inline float extent_of(const ActorForecast& forecast, float aspect) {
  if (!forecast.boxy) return std::max(forecast.full_height, 2 * forecast.radius / aspect);
  const float tilted = forecast.height * std::abs(forecast.upward.y) + 2 * forecast.reach_along(up);
  const float across = 2 * (forecast.overhang > 0 ? forecast.girth() : forecast.radius);
  return std::max({forecast.full_height, tilted, across / aspect});
}

/// Weights here add up to 1. A cost is a weighted, squared miss, so that small misses are cheap and no goal is
/// given up whole to perfect another.
class Objective {
 public:
  struct SizeTerm {
    int goal, target;
    float weight, distance;
  };
  struct VantageTerm {
    int goal, target;
    float weight;
    const Ahead<vec3>* front;
    std::optional<vec3> turn;   ///< The bearing, for `turned`.
    std::optional<float> rise;  ///< The sine of the elevation.
  };
  struct RegionTerm {
    int goal;
    float weight;
    vec3 min, max;
  };
  /// A subject's Visibility goals, merged.
  struct Sight {
    float weight = 0, share = 1;
  };

  /// The leading subject must be present. Goals on absent subjects are left out.
  void set(const Shot& shot, const Cast& cast, const dvec3& origin);

  /// Until the next `set`, the cost is that of straying from these places, and not that of the goals. Only the first
  /// subject that should be seen still has to be. This is for a camera on its way to the shot.
  void go_by(const Ahead<vec3>& places);

  /// What standing at `eye` costs at one step, as far as can be told without a query. Where there are several
  /// subjects, it also sets how well each would be in frame.
  [[nodiscard]] float cost(const vec3& eye, int step, PerSubject<float>& in_frame) const;
  [[nodiscard]] float cost(const vec3& eye, int step) const {
    PerSubject<float> in_frame;
    return cost(eye, step, in_frame);
  }

  [[nodiscard]] bool is_confined() const { return confined_ != nullptr; }
  /// Returns the nearest place that the shot's confines allow. The shot must be confined.
  [[nodiscard]] vec3 nearest_allowed(const vec3& eye) const;

  /// The best aim from `eye` now.
  [[nodiscard]] Bearing aim(const vec3& eye) const;

  /// Scores each goal for a camera at `pose` (relative to the origin) that sees `seen` of each subject.
  void score(const Shot& shot, const Pose& pose, const PerSubject<float>& seen, View& view) const;

  [[nodiscard]] const Cast& cast() const { return *cast_; }
  /// The index of the first subject that should be seen, if any should.
  [[nodiscard]] std::optional<int> first_shown() const;
  [[nodiscard]] bool keeps_to_a_side() const { return side_ != Side::either; }
  /// The level unit vector from the line of action to that side.
  [[nodiscard]] vec3 allowed_side(int step) const;

  std::array<Target, Shot::max_subjects + 1> targets{};  ///< The last is the group.
  Few<SizeTerm, Shot::max_goals> sizes;
  Few<VantageTerm, Shot::max_goals> vantages;
  Few<RegionTerm, Shot::max_goals> regions;
  PerSubject<Sight> sights{};
  ScreenGoals screen_goals;
  vec2 half{};  ///< Half the frame, at one metre.

 private:
  void set_targets(float aspect);
  void add(const Goal& goal, int index, float weight, const dvec3& origin);
  const Ahead<vec3>& line_from(int target);
  void set_comfort();
  [[nodiscard]] float discomfort(const vec3& eye, int step) const;

  std::array<Ahead<vec3>, 2> lines_{};  // From each of the first two subjects to the other.
  std::optional<Ahead<vec3>> way_;
  const Cast* cast_ = nullptr;
  const Shot* confined_ = nullptr;  // The shot, if it is free and has confines. It is valid during an update.
  dvec3 origin_{};
  Side side_ = Side::either;
  PerSubject<float> spaces_{};  // m from each subject's axis.
  float crowding_distance_ = 0, steepest_rise_ = 0;
};

}  // namespace auteur
