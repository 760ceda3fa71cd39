// What `auteur inspect` says of a file.
#pragma once
#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "files/conventions.hpp"
#include "files/scene.hpp"

namespace auteur {

enum class Notation { text, json };

struct InspectOptions {
  std::filesystem::path file;
  Notation notation = Notation::text;
  SceneOptions scene_options{};
  Conventions conventions{};
  std::filesystem::path take{};    ///< That goes with the file.
  std::filesystem::path output{};  ///< A scene's map, or a recording's track.
};

/// Of any input. Throws InputError.
std::string inspect(const InspectOptions& options);

// For the describers of each kind of file.
bool is_recording_file(const std::filesystem::path& path);
std::string describe_recording(const InspectOptions& options);
std::string describe_table(const InspectOptions& options);
nlohmann::ordered_json to_json(const std::optional<Box>& box);
std::string bounds_line(const std::optional<Box>& box);
std::string duration_line(double start, double end);
std::string printed(const nlohmann::ordered_json& json);

}  // namespace auteur
