#pragma once
#include "auteur/camera.hpp"
#include "stage/roster.hpp"

namespace auteur {

/// Is told of all that a camera accepts, in the host's conventions. It lets recording live in a later layer.
class CameraObserver {
 public:
  /// What an update is to ask in place of the world and the roster that it was given.
  struct Sources {
    const World& world;
    const Roster& roster;
  };

  virtual ~CameraObserver() = default;

  virtual void shaken(const Impulse& impulse) = 0;
  virtual void auditioned(const Shot& shot) = 0;
  /// An update is about to be filmed.
  virtual Sources begin(const World& world, const Roster& roster, const Shot& shot, Step step) = 0;
  virtual void end(const View& view) = 0;
};

}  // namespace auteur
