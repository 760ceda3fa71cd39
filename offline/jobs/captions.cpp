#include "jobs/captions.hpp"

#include "preview/text.hpp"

namespace auteur {
namespace {

constexpr int lines_a_picture = 15, subtitle_lines_a_picture = 20;
constexpr double dip_time = 0.2, skip_tag_time = 1.5;  // s after a jump in time.
constexpr double dip_depth = 0.8;                      // The share of the light that a dip takes at first.

int text_scale(const Image& image) {
  return std::max(1, std::min(image.size.width, image.size.height) / (lines_a_picture * line_height));
}

// The scale is rounded to the nearest, since rounding down would halve the letters of a video of 360 lines.
int subtitle_scale(const Image& image) {
  constexpr int side_a_step = subtitle_lines_a_picture * line_height;
  return std::max(1, (std::min(image.size.width, image.size.height) + side_a_step / 2) / side_a_step);
}

}  // namespace

void draw_caption(Image& image, std::string_view text) {
  if (text.empty()) return;
  const auto [width, height] = image.size;
  const int scale = text_scale(image);
  const int margin = line_height * scale;
  const std::string line = shortened(text, scale, width - 2 * margin);
  draw_label(image, line, (width - text_width(line, scale) - margin / 2) / 2, height - 2 * margin, scale);
}

void draw_subtitles(Image& image, std::string_view text) {
  const auto [width, height] = image.size;
  const int scale = subtitle_scale(image);
  const int margin = line_height * scale, pitch = (line_height + 2) * scale;
  const std::vector<std::string> rows = wrapped(text, scale, width - 2 * margin);
  int y = height - margin - pitch * static_cast<int>(rows.size());
  for (const std::string& row : rows) {
    draw_label(image, row, (width - text_width(row, scale) - margin / 2) / 2, y, scale);
    y += pitch;
  }
}

void draw_counter(Image& image, std::string_view text) {
  if (text.empty()) return;
  const int scale = subtitle_scale(image), margin = line_height * scale / 2;
  draw_label(image, text, image.size.width - text_width(text, scale) - 2 * margin, margin, scale);
}

void draw_time_marks(Image& image, std::span<const FrameTime> times, std::size_t frame) {
  std::size_t since = frame;
  double dip = 0;
  for (; since > 0 && times[frame].film - times[since].film < skip_tag_time; --since) {
    if (times[since].jump != 0) dip = std::max(dip, 1 - (times[frame].film - times[since].film) / dip_time);
  }
  if (dip > 0) fill(image, {0, 0, image.size.width, image.size.height}, {}, static_cast<float>(dip_depth * dip));
  const int scale = text_scale(image), margin = line_height * scale / 2;
  if (const std::string tag = time_tag(times, frame, since); !tag.empty())
    draw_label(image, tag, margin, margin, scale);
}

}  // namespace auteur
