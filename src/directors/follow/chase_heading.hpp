#pragma once
#include "auteur/style.hpp"
#include "directors/tracking/tether.hpp"
#include "geometry/projection.hpp"

namespace auteur {

/// The way that a chase camera faces, before it is raised above its subject. It follows the subject's travel, through
/// a loop if need be. Angles are radians.
class ChaseHeading {
 public:
  /// How the subject is moving.
  struct Course {
    dvec3 velocity;   ///< In sizes of the subject a game second.
    dvec3 nose, top;  ///< The subject's own axes.
  };

  /// Faces along the course at once.
  void snap(const Course& course, const ChaseStyle& style);
  /// Swings toward the course, at no more than `most_rate` a second.
  void follow(const Course& course, const ChaseStyle& style, double most_rate, Step step);

  [[nodiscard]] ViewAxes<dvec3> axes() const;

 private:
  [[nodiscard]] dvec3 wanted_forward(const Course& course, const ChaseStyle& style) const;
  [[nodiscard]] double wanted_roll(const Course& course, const ChaseStyle& style) const;
  [[nodiscard]] double roll_of(const dvec3& top) const;

  dvec3 forward_{0, 0, 1};
  dvec3 spin_{};             // The angular velocity of `forward_`.
  Spring roll_;              // How far the right side is lowered from a level horizon.
  double backward_for_ = 0;  // The seconds for which the subject has been coming toward the camera.
};

}  // namespace auteur
