// Two cameras on one take, side by side.
#pragma once
#include <array>
#include <cstddef>
#include <filesystem>
#include <string>

#include "preview/renderer.hpp"

namespace auteur {

struct Entrant {
  std::string label;
  Track track;
};

struct Comparison {
  static constexpr double update_rate = 60;  ///< Frames a second of both tracks, which are of one length.

  Scene scene;
  Take take;
  std::array<Entrant, 2> sides;  ///< Left and right.
  std::size_t subject = 0;       ///< The actor whom both film.
  ImageSize panel{480, 270};     ///< Of each side, in the video and the sheet.
  int updates_a_picture = 2, sheet_pairs = 10;
};

/// The frame at which the two show the subject most differently, in size and in how much of it is in view.
std::size_t most_different_frame(const Comparison& comparison);

struct ComparisonFiles {
  std::filesystem::path video, sheet, still;
};

/// The video, a contact sheet of pairs, and a still of the most different frame.
void write_comparison(const Comparison& comparison, const ComparisonFiles& files);

}  // namespace auteur
