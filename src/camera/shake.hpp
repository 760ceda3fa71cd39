// Hand-held sway and impulses. They are functions of the real clock, so they are the same at any frame rate.
#pragma once
#include "auteur/camera.hpp"
#include "geometry/damping.hpp"
#include "geometry/few.hpp"
#include "world/bridge.hpp"

namespace auteur {

struct Tremor {
  dvec3 shift{};  ///< m.
  dvec3 turn{};   ///< Radians about the camera's own axes.
};

class Shake {
 public:
  explicit Shake(std::uint64_t seed) : seed_(seed) {}

  void add(const Impulse& impulse);
  /// `eye` is where the camera is. `most` is in degrees.
  Tremor advance(double handheld, double most, const dvec3& eye, const Bridge& bridge, double dt);

 private:
  struct Blow {
    Impulse impulse;
    double age = 0;
    std::uint64_t number = 0;
  };

  std::uint64_t seed_, blows_struck_ = 0;
  double clock_ = 0;
  Spring sway_;  // Degrees.
  Few<Blow, 8> blows_;
};

}  // namespace auteur
