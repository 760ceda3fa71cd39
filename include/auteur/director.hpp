#pragma once
#include "auteur/camera.hpp"

namespace auteur {

/// Decides which Shot is wanted now.
class Director {
 public:
  virtual ~Director() = default;

  /// Called by Camera::update before it films. A director may read the camera's last view and have it
  /// audition shots, and never updates it. The result stays valid until the next call.
  virtual const Shot& direct(const Stage& stage, Camera& camera, Step step) = 0;
};

}  // namespace auteur
