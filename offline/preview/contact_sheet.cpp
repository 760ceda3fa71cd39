#include "preview/contact_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "files/output.hpp"
#include "files/progress.hpp"
#include "preview/text.hpp"

namespace auteur {
namespace {

constexpr int sheet_stills = 24, sheet_columns = 4;
constexpr int still_side = 480;  // Pixels along the longer side.
constexpr int gutter = 10, text_scale = 2;
constexpr int caption_height = (line_height + 1) * text_scale;
constexpr Pixel paper{24, 26, 31}, time_ink{160, 168, 182}, caption_ink{240, 240, 240};

ImageSize still_size(ImageSize size) {
  const double scale = static_cast<double>(still_side) / std::max(size.width, size.height);
  const auto scaled = [scale](int side) { return std::max(static_cast<int>(std::lround(side * scale)), 1); };
  return {scaled(size.width), scaled(size.height)};
}

void draw_caption(Image& sheet, const Still& still, int x, int y) {
  const std::string time = fmt::format("{:.2f} s  ", still.time);
  const int indent = text_width(time, text_scale);
  draw_text(sheet, time, x, y, text_scale, time_ink);
  std::string_view rest = still.caption;
  for (int from = indent; !rest.empty(); from = 0, y += caption_height) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    draw_text(sheet, shortened(line, text_scale, still.image.size.width - from), x + from, y, text_scale, caption_ink);
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
}

int most_lines(std::span<const Still> stills) {
  std::ptrdiff_t breaks = 0;
  for (const Still& still : stills) breaks = std::max(breaks, std::ranges::count(still.caption, '\n'));
  return 1 + static_cast<int>(breaks);
}

}  // namespace

std::vector<std::size_t> evenly_spaced(std::size_t frames, std::size_t wanted) {
  std::vector<std::size_t> chosen(std::min(frames, wanted));
  for (std::size_t i = 0; i < chosen.size(); ++i) chosen[i] = (2 * i + 1) * frames / (2 * chosen.size());
  return chosen;
}

Image lay_out(std::span<const Still> stills, int columns) {
  const int count = static_cast<int>(stills.size());
  const ImageSize size = stills.empty() ? ImageSize{} : stills.front().image.size;
  const ImageSize cell{size.width + gutter, size.height + most_lines(stills) * caption_height + gutter};
  Image sheet({gutter + std::min(columns, count) * cell.width, gutter + (count + columns - 1) / columns * cell.height},
              paper);
  for (int i = 0; i < count; ++i) {
    const int x = gutter + i % columns * cell.width;
    const int y = gutter + i / columns * cell.height;
    paste(sheet, stills[i].image, x, y);
    draw_caption(sheet, stills[i], x, y + size.height + text_scale);
  }
  return sheet;
}

Image contact_sheet(const Renderer& renderer, const Take& take, const Track& track, ImageSize size,
                    const Captions& captions, const Captions& tags) {
  if (track.size() == 1) return renderer.draw(track.front(), take, size);
  std::vector<Panel> panels;
  for (const std::size_t frame : evenly_spaced(track.size(), sheet_stills))
    panels.push_back({track[frame], tags ? tags(frame) : "", captions ? captions(frame) : ""});
  return contact_sheet(renderer, take, panels, size);
}

Image contact_sheet(const Renderer& renderer, const Take& take, std::span<const Panel> panels, ImageSize size) {
  Progress progress("Rendering", panels.size());
  std::vector<Still> stills;
  for (const Panel& panel : panels) {
    stills.push_back({renderer.draw(panel.frame, take, still_size(size)), panel.frame.time, panel.caption});
    if (!panel.tag.empty()) draw_label(stills.back().image, panel.tag, gutter, gutter, text_scale);
    progress.advance();
  }
  return lay_out(stills, std::max(sheet_columns, static_cast<int>(std::sqrt(panels.size() / 2))));
}

void write_png(const std::filesystem::path& path, const Image& image) {
  write_file(path, [&](std::ostream& out) { out << encode_png(image); });
}

}  // namespace auteur
