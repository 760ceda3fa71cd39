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
  /// The viewport's width over its height has changed. A director that holds others passes it on to them.
  virtual Status set_aspect(double /*aspect*/) { return {Status::Code::failed, "this director takes no aspect"}; }
};

}  // namespace auteur
