#include "demo/comparison.hpp"

#include "lab/measures.hpp"
#include "picture/picture.hpp"
#include "preview/contact_sheet.hpp"
#include "preview/text.hpp"
#include "preview/video.hpp"

namespace auteur {
namespace {

constexpr ImageSize still_panel_size{544, 306};
constexpr int sheet_columns = 2;
constexpr int divider = 4, label_inset = 10, label_scale = 2;

Image draw_pair(const Renderer& renderer, const Comparison& comparison, std::size_t frame, ImageSize panel,
                Finish finish) {
  Image pair({2 * panel.width + divider, panel.height});
  int left = 0;
  for (const Entrant& side : comparison.sides) {
    paste(pair, renderer.draw(side.track[frame], comparison.take, panel, finish), left, 0);
    draw_label(pair, side.label, left + label_inset, label_inset, label_scale);
    left += panel.width + divider;
  }
  return pair;
}

}  // namespace

std::size_t most_different_frame(const Comparison& comparison) {
  const auto& [left, right] = comparison.sides;
  const MeshWorld world = make_world(comparison.scene);
  const auto difference = [&](const Frame& a, const Frame& b) {
    const auto subject = comparison.take.at(comparison.subject, a.time);
    if (!subject) return 0.0;
    const auto size = [&](const Frame& frame) { return size_in({frame.pose, {frame.fov_y}}, subject->body); };
    const auto share = [&](const Frame& frame) {
      return share_in_view(world, frame.pose, {frame.fov_y}, subject->body);
    };
    return std::abs(size(a) - size(b)) + std::abs(share(a) - share(b));
  };
  std::vector<double> gaps(left.track.size());
  std::ranges::transform(left.track, right.track, gaps.begin(), difference);
  return std::ranges::max_element(gaps) - gaps.begin();
}

void write_comparison(const Comparison& comparison, const ComparisonFiles& files) {
  const Renderer renderer(comparison.scene);
  const Track& track = comparison.sides.front().track;
  write_png(files.still,
            draw_pair(renderer, comparison, most_different_frame(comparison), still_panel_size, Finish::still));

  std::vector<Still> stills;
  for (const std::size_t frame : evenly_spaced(track.size(), comparison.sheet_pairs)) {
    stills.push_back({draw_pair(renderer, comparison, frame, comparison.panel, Finish::still), track[frame].time});
  }
  write_png(files.sheet, lay_out(stills, sheet_columns));

  const int updates_a_picture = comparison.updates_a_picture;
  const std::size_t pictures = (track.size() + updates_a_picture - 1) / updates_a_picture;
  write_video(files.video, Comparison::update_rate / updates_a_picture, pictures, [&](std::size_t picture) {
    return draw_pair(renderer, comparison, picture * updates_a_picture, comparison.panel, Finish::video);
  });
}

}  // namespace auteur
