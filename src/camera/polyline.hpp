// Lines through free space for the camera to follow.
#pragma once
#include "camera/free/rig.hpp"
#include "stage/scaled_actor.hpp"

namespace auteur {

class Polyline {
 public:
  void add(const vec3& point);

  [[nodiscard]] int size() const { return points_.size(); }
  [[nodiscard]] const vec3& point(int index) const { return points_[index]; }
  /// The distance along the route to one of its points.
  [[nodiscard]] float distance_to(int index) const { return distances_[index]; }
  [[nodiscard]] float length() const { return distances_[size() - 1]; }

  /// The course through the places at these distances along a route of two points or more.
  [[nodiscard]] Course course(const Rig& rig, const Ahead<float>& distances) const;

 private:
  static constexpr int most_points = 40;
  Few<vec3, most_points> points_;
  Few<float, most_points> distances_;
};

/// The way that the leading subject has come and will go, at about the height of its head. It ends with the forecast.
Polyline trail_of(const Rig& rig, const ScaledActor& lead, const dvec3& origin);

/// The course that keeps `behind` metres along the trail from the subject, if the trail is long enough.
std::optional<Course> course_behind(const Rig& rig, const Polyline& trail, float behind);

/// For a camera that has lost its subject: straight to the latest place on the trail that it can reach, and then
/// along the trail, fast, until it is `behind` metres from the subject.
std::optional<Course> course_in_pursuit(Probe& probe, const Rig& rig, const Polyline& trail, float behind);

}  // namespace auteur
