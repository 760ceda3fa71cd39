// `auteur lab tracking`: the experiment of Burelli 2012, section 6.4.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "lab/tracking_statistics.hpp"

namespace auteur {

struct TrackingOptions {
  std::vector<std::string> problems;  ///< As for `tracking_problems`.
  std::vector<std::string> solvers{"auteur", "hybrid-ga", "ga", "de", "pso", "apf", "sliding-octree", "camera"};
  std::vector<int> evaluations{60};  ///< A frame.
  int runs = 50;
  std::uint64_t seed = 0;
  unsigned threads = 0;  ///< 0 is one for each core. Only the times depend on it.
  bool json = false;
};

/// One solver on one problem, with one allowance.
struct TrackingResult {
  std::string problem, solver;
  int evaluations = 0;
  Estimate accuracy, unreliable_s;
  double cpu_s = 0;  ///< Of the solver and its evaluations, for one run.
};

/// For each problem, for each allowance, for each solver. Throws InputError before any work.
std::vector<TrackingResult> measure_tracking(const TrackingOptions& options);

/// The same, as tables or as JSON.
std::string tracking(const TrackingOptions& options);

}  // namespace auteur
