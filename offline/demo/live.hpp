#pragma once
#include <filesystem>

#include "files/scene.hpp"
#include "jobs/run.hpp"

namespace auteur {

/// A small video, and a sheet with the middle of each shot.
void write_demo_film(const Scene& scene, const Take& take, const Run& run, std::vector<Event> events, double fps,
                     const std::filesystem::path& video, const std::filesystem::path& sheet);

/// Has the live director film a quarrel, and writes over the two files.
void film_live_demo(const std::filesystem::path& video, const std::filesystem::path& sheet);

/// Writes the sheet alone.
void write_demo_sheet(const Scene& scene, const Take& take, const Run& run, std::vector<Event> events, double fps,
                      const std::filesystem::path& sheet);

}  // namespace auteur
