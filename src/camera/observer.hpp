#pragma once
#include "auteur/camera.hpp"
#include "stage/roster.hpp"

namespace auteur {

/// Is told of all that a camera accepts, in the host's conventions. It lets recording live in a later layer.
class CameraObserver {
 public:
  virtual ~CameraObserver() = default;

  virtual void shaken(const Impulse& impulse) = 0;
  virtual void auditioned(const Shot& shot) = 0;
  /// An update is about to be filmed. Returns the World to film it in.
  virtual const World& begin(const World& world, const Roster& roster, const Shot& shot, Step step) = 0;
  virtual void end(const View& view) = 0;
};

}  // namespace auteur
