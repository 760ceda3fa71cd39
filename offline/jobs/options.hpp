// The options that `auteur film` and `auteur frame` share. Each function throws InputError for a bad one.
#pragma once
#include <string>
#include <vector>

#include "auteur/style.hpp"
#include "files/output.hpp"
#include "jobs/formats.hpp"

namespace auteur {

/// As the command line gives them. An empty path or text was left out.
struct JobOptions {
  std::filesystem::path scene, take, style;
  std::vector<std::filesystem::path> outputs;
  std::string shot;  ///< A sentence.
  SceneOptions scene_options;
  Conventions conventions;
  std::string size;  ///< Such as "1280x720".
};

/// Reads the file, or the built-in style of that name if there is no such file. No path gives the default style. Throws
/// InputError.
Style read_style_file(const std::filesystem::path& path);
/// The same, but it also refuses a style that the command cannot film.
Style load_style(const std::filesystem::path& path);

/// Makes the lens and the pictures agree in shape. A size that is given wins over the style.
ImageSize settle_shape(std::string_view size_text, Lens& lens);

/// An output that is ready to be written.
struct Delivery {
  const Format* format = nullptr;
  std::filesystem::path target, draft;
};

std::vector<Delivery> prepare(const std::vector<std::filesystem::path>& targets, Outputs& outputs);

/// Writes every draft.
void deliver(Footage& footage, std::vector<Delivery> deliveries);

}  // namespace auteur
