// A replay at a glance, after figure 12 of Galvane et al. 2014.
#pragma once
#include "edit/production.hpp"
#include "preview/image.hpp"

namespace auteur {

/// A stretch of one rush, in seconds of the take.
struct Strip {
  std::string camera;
  std::size_t subject = 0;
  double start = 0, end = 0;
  double size = 0;  ///< For a shot of the film: the height of its main actor over the frame's.
};

/// Against the take's time: the importance of the main actors, each camera's rushes with the parts used, and the cuts.
Image draw_timeline(const Production& production, const std::vector<Strip>& rushes, const std::vector<Strip>& shots);

}  // namespace auteur
