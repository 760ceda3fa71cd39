// `auteur lab landscape`: how hard the tracking problems are, and how fast they change.
#pragma once
#include <filesystem>

#include "lab/landscape_map.hpp"
#include "lab/tracking_problems.hpp"

namespace auteur {

/// Means over the moments and runs of one problem.
struct Landscape {
  Complexity complexity;
  double dynamism = 0;
};

/// The sampling of Burelli 2012, section 6.2.4.
struct Survey {
  int runs = 1;
  std::uint64_t seed = 0;
  double spacing = 0.5;  ///< m between samples along X and Z. Heights are 1 m apart.
  double seconds = tracking_seconds;
};

Landscape survey_landscape(const Arena& arena, const Shot& shot, const Survey& survey);
/// The first moment of the first run.
HeatMap map_landscape(const Arena& arena, const TrackingProblem& problem, std::uint64_t seed);

struct LandscapeOptions {
  std::vector<std::string> problems;
  Survey survey;
  bool json = false;
  std::filesystem::path map;  ///< Empty for none.
};

/// Writes the map, and returns the table. Throws InputError.
std::string report_landscapes(const LandscapeOptions& options);

}  // namespace auteur
