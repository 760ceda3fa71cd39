// `auteur lab occlusion`: the experiment of Burelli and Yannakakis 2010, section V.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "lab/occlusion_task.hpp"
#include "lab/tracking_statistics.hpp"

namespace auteur {

struct OcclusionOptions {
  std::vector<std::string> solvers{"auteur", "visibility-ga", "octree-best", "octree-breadth", "random", "camera"};
  int runs = 100;
  std::uint64_t seed = 0;
  unsigned threads = 0;  ///< 0 is one for each core. No result depends on it.
  bool json = false;
};

/// One solver in one scene, with one budget.
struct OcclusionResult {
  std::string solver;
  Estimate fitness;      ///< The mean over the runs.
  double deviation = 0;  ///< Their standard deviation.
  double found = 0;      ///< The share of them that reached the optimum.
};

/// The library's Camera in one scene, at one time after its first frame.
struct CameraResult {
  double seconds = 0;
  double evaluations = 0;  ///< Its mean number of queries so far, at the rate of an evaluation's rays.
  OcclusionResult result;
};

struct OcclusionTable {
  std::string scene;
  OcclusionSurvey survey;
  PerBudget<std::vector<OcclusionResult>> rows;  ///< Each has the solvers in the order given, without the camera.
  std::vector<CameraResult> camera{};            ///< It is empty unless the camera was asked for.
};

/// A table for each scene. Throws InputError before any work.
std::vector<OcclusionTable> measure_occlusion(const OcclusionOptions& options);

/// The tables as text, or as JSON.
std::string occlusion_report(const std::vector<OcclusionTable>& tables, const OcclusionOptions& options);

}  // namespace auteur
