// Eye movements (Burelli 2012, section 4.1), from 60 to 1,000 samples a second.
#pragma once
#include <optional>
#include <span>
#include <vector>

#include "files/table.hpp"
#include "geometry/vector.hpp"

namespace auteur {

struct GazeSample {
  double time = 0;
  std::optional<dvec2> at{};  ///< Degrees. Nothing for a lost sample.
};

/// `other` is a lost sample, a blink, or the wobble after a saccade.
enum class GazeLabel { fixation, saccade, pursuit, other };

/// One for each row, in the file's order. Throws InputError.
std::vector<GazeSample> read_gaze(Table& table);

/// One for each sample. They may be in any order.
std::vector<GazeLabel> label_gaze(std::span<const GazeSample> samples);

}  // namespace auteur
