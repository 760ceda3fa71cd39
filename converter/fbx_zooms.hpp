// The animated lenses of an FBX file, which Assimp leaves out.
#pragma once
#include <string>
#include <vector>

#include "fbx_records.hpp"

namespace auteur {

/// What one animation does to one camera's lens.
struct Zoom {
  std::string camera, animation;
  std::vector<float> times{};  ///< s from the animation's start, where Assimp puts time 0.
  /// The width of the picture at each time, over its width at rest. A straight line joins each to the next.
  std::vector<float> widths{};
};

/// Leaves out any that keeps the lens at rest. Throws std::exception for a damaged file.
std::vector<Zoom> zooms_in(const FbxRecord& file);

}  // namespace auteur
