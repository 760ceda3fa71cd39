// The whole job of `auteur attention`.
#pragma once
#include <filesystem>
#include <optional>
#include <string>

#include "files/conventions.hpp"
#include "files/scene.hpp"

namespace auteur {

/// As the command line gives them. An empty path or text was left out.
struct AttentionOptions {
  std::filesystem::path scene{}, take{}, camera{}, areas{}, kinds{}, gaze{}, output{};
  std::string subject{}, player{};
  std::string screen{};  ///< Degrees, such as "44x26".
  std::optional<double> every{};
  double fov_y = 60;  ///< Degrees, for a track that does not say.
  SceneOptions scene_options{};
  Conventions conventions{};
};

/// Writes the records, whole or not at all, and returns a summary. Throws InputError.
std::string measure_attention_files(const AttentionOptions& options);

}  // namespace auteur
