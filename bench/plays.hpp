// What the camera benchmarks film.
#pragma once
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <vector>

#include "lab/cases.hpp"
#include "lab/shapes.hpp"

namespace auteur {

struct Play {
  Scene scene;
  Take take;
  std::filesystem::path folder{};  ///< Empty for one that is built in.
};

inline std::vector<Play> built_in_plays() {
  std::vector<Play> plays;
  for (const Case& scene : all_cases()) plays.push_back({scene_of(scene.boxes), take_of(scene)});
  return plays;
}

/// Reads each folder in `matches` that holds a level.glb and a take.csv.
inline std::vector<Play> read_plays(const std::filesystem::path& matches) {
  std::vector<std::filesystem::path> folders(std::filesystem::directory_iterator(matches), {});
  std::ranges::sort(folders);
  std::vector<Play> plays;
  for (const auto& folder : folders) {
    if (exists(folder / "take.csv"))
      plays.push_back({read_scene(folder / "level.glb"), read_take(folder / "take.csv"), folder});
  }
  if (plays.empty()) throw std::runtime_error(matches.string() + " has no folder with a level.glb and a take.csv");
  return plays;
}

/// The main() of a benchmark whose one argument is an optional folder of matches.
inline int run_on_plays(int argc, char** argv, void (*report)(const std::vector<Play>&)) {
  if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
    fmt::print(stderr, "usage: {} [MATCHES_FOLDER]\nWithout a folder, it films the built-in scenes.\n", argv[0]);
    return 2;
  }
  try {
    report(argc == 2 ? read_plays(argv[1]) : built_in_plays());
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}

}  // namespace auteur
