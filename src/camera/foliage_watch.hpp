#pragma once
#include "camera/state.hpp"

namespace auteur {

/// The stage that notices when the lead is walking through foliage: something that stops the view and not the camera.
/// No move would get a clear view in there, so the camera then looks through it, until the lead is well out of it.
class FoliageWatch {
 public:
  /// It spends a query only while the lead is in foliage, or while something `is_hindering` the camera.
  void watch(const Update& update, const CameraState& state, bool is_hindering);

 private:
  std::optional<dvec3> touched_at_;  // Where the lead last touched foliage, if it may still be in it.
  double next_look_ = 0;             // The real time of the next query.
};

}  // namespace auteur
