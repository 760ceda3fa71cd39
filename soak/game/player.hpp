// What a simulated player and the frame rate give the camera: input, and uneven steps.
#pragma once
#include "auteur/camera.hpp"
#include "level/dice.hpp"

namespace soak {

/// A stick that eases between random positions, and rests for some seconds at a time.
class Stick {
 public:
  explicit Stick(std::uint64_t seed) : dice_(seed) {}
  auteur::Input read(double dt);

 private:
  Dice dice_;
  auteur::Input rate_, wanted_;  // These are a second's worth.
  double hold_ = 0;
};

/// Steps at 30 to 144 frames a second, with jitter, long frames and pauses.
class FrameClock {
 public:
  explicit FrameClock(std::uint64_t seed)
      : dice_(seed), period_(1 / dice_.one_of({30.0, 30.0, 60.0, 60.0, 90.0, 144.0})) {}
  auteur::Step tick();

 private:
  Dice dice_;
  double period_, paused_ = 0;
};

}  // namespace soak
