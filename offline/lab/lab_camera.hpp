#pragma once
#include <span>

#include "auteur/camera.hpp"
#include "search/problem.hpp"

namespace auteur {

/// The library's Camera on one of the lab's problems. It is driven through its public interface, as a game would drive
/// it, with the default budget and motion.
class LabCamera {
 public:
  /// The shot gives the goals, the lens and the number of subjects. The camera is confined to the bounds.
  LabCamera(const Shot& shot, const Bounds& bounds, std::uint64_t seed);

  /// Films one frame, `dt` seconds after the last, and returns where the camera is and how it is aimed.
  Viewpoint film(const World& world, std::span<const Body> subjects, double dt);
  /// The queries that it has made in all.
  [[nodiscard]] int queries() const { return queries_; }

 private:
  Stage stage_;
  Camera camera_;
  Shot shot_;
  int queries_ = 0;
};

}  // namespace auteur
