// The whole job of `auteur film`: files in, a director run, outputs and a report.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

#include "film/run.hpp"

namespace auteur {

/// As the command line gives them. An empty path or name was left out.
struct FilmOptions {
  std::filesystem::path scene, take, style, report;
  std::vector<std::filesystem::path> outputs;
  std::string director, subject;
  std::vector<std::string> companions;
  std::string size;  ///< Such as "1280x720".
  RunSettings settings;
};

/// Writes every output or none, and returns a summary for the user.
/// Throws InputError for bad options or files, before it films anything.
std::string film(const FilmOptions& options);

}  // namespace auteur
