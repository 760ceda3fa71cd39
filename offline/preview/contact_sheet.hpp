// A film at a glance: a grid of stills, each with its time.
#pragma once
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "preview/renderer.hpp"

namespace auteur {

struct Still {
  Image image;
  double time = 0;        ///< s.
  std::string caption{};  ///< Follows the time. Each of its lines is cut short to fit.
};

/// The middle frames of `wanted` equal stretches of a film, or all its frames if it has fewer.
std::vector<std::size_t> evenly_spaced(std::size_t frames, std::size_t wanted);

/// Lays out stills of one size in rows, from the top left.
Image lay_out(std::span<const Still> stills, int columns);

/// Gives the caption for a frame of the track.
using Captions = std::function<std::string(std::size_t frame)>;

/// Evenly spaced stills, small, in the shape of `size`. A track of one frame gives that picture alone, at full size.
/// A tag is drawn on its still, and they are asked for in order.
Image contact_sheet(const Renderer& renderer, const Take& take, const Track& track, ImageSize size,
                    const Captions& captions = {}, const Captions& tags = {});

/// A view that is to be drawn on a contact sheet.
struct Panel {
  Frame frame;
  std::string tag{};  ///< It is drawn on the picture.
  std::string caption{};
  std::optional<std::size_t> number{};  ///< The frame's index in the film, if it is of the film.
};

/// One still for each panel, small, in the shape of `size`. The sheet has more columns when there are many.
Image contact_sheet(const Renderer& renderer, const Take& take, std::span<const Panel> panels, ImageSize size);

/// Writes over `path`, and throws if it cannot.
void write_png(const std::filesystem::path& path, const Image& image);

}  // namespace auteur
