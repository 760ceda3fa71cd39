#include "jobs/film/timeline.hpp"

#include <fmt/format.h>

#include "preview/drawn_actors.hpp"
#include "preview/text.hpp"

namespace auteur {
namespace {

// Pixels.
constexpr int label_width = 300, plot_width = 1500, margin = 16, text_scale = 2;
constexpr int heading_height = 40, actor_height = 44, camera_height = 28, gap = 4;
constexpr std::size_t most_actors = 12;
constexpr Pixel paper{26, 27, 32}, lane{36, 38, 45}, unused{74, 78, 90}, ink{225, 228, 235}, faint{140, 146, 160};

class Chart {
 public:
  Chart(const Production& production, const std::vector<Strip>& rushes, const std::vector<Strip>& shots)
      : production_(production),
        rushes_(rushes),
        shots_(shots),
        start_(std::ranges::min(shots, {}, &Strip::start).start),
        length_(std::ranges::max(shots, {}, &Strip::end).end - start_) {
    for (const vec3& colour : actor_colours(production.take)) {
      const glm::ivec3 value(glm::sqrt(colour) * 255.F);
      colours_.push_back(
          {static_cast<std::uint8_t>(value.r), static_cast<std::uint8_t>(value.g), static_cast<std::uint8_t>(value.b)});
    }
  }

  Image draw() {
    heading("Importance: by action, and by beat (the line)");
    draw_importances();
    heading("Rushes: filmed, and used (in the subject's colour)");
    draw_rushes();
    heading("The film: taller is closer");
    draw_film();
    draw_clock();
    return image_;
  }

 private:
  [[nodiscard]] int x_of(double time) const {
    return label_width + static_cast<int>(std::lround((time - start_) / length_ * plot_width));
  }

  // Adds a row at the foot of the picture, and returns its top.
  int grow(int height) {
    image_.size.height += height;
    image_.pixels.resize(static_cast<std::size_t>(image_.size.width) * image_.size.height, paper);
    return image_.size.height - height;
  }

  void heading(std::string_view text) {
    draw_text(image_, text, label_width, grow(heading_height) + gap * 3, text_scale, faint);
  }

  Area add_lane(std::string_view label, int height) {
    const Area area{label_width, grow(height + gap), plot_width, height};
    fill(image_, area, lane);
    draw_text(image_, shortened(label, text_scale, label_width - 2 * margin), margin,
              area.y + (height - line_height * text_scale) / 2, text_scale, ink);
    return area;
  }

  void draw_strip(const Strip& strip, const Area& area, Pixel colour) {
    fill(image_, {x_of(strip.start), area.y, std::max(x_of(strip.end) - x_of(strip.start) - 1, 1), area.height},
         colour);
  }

  void draw_importances() {
    std::vector<std::array<Importances, 2>> columns;
    Importances totals;
    for (int x = 0; x < plot_width; ++x) {
      const double time = start_ + (x + 0.5) * length_ / plot_width;
      columns.push_back({production_.plot->importances(ImportanceOf::action, time),
                         production_.plot->importances(ImportanceOf::beat, time)});
      for (const auto& [actor, importance] : columns.back()[0]) totals[actor] += importance;
    }
    while (totals.size() > most_actors)
      totals.erase(std::ranges::min_element(totals, {}, &Importances::value_type::second));
    for (const auto& [actor, total] : totals) {
      const Area area = add_lane(production_.take.actors()[actor], actor_height);
      const auto height_of = [&](Importances& of) { return static_cast<int>(std::min(of[actor], 1.0) * area.height); };
      for (int x = 0; x < plot_width; ++x) {
        auto& [by_action, by_beat] = columns[x];
        fill(image_, {area.x + x, area.y + area.height - height_of(by_action), 1, height_of(by_action)},
             colours_[actor]);
        if (by_beat[actor] > 0) fill(image_, {area.x + x, area.y + area.height - height_of(by_beat), 1, 1}, ink, 0.6F);
      }
    }
  }

  void draw_rushes() {
    std::map<std::string_view, Area> lanes;
    const auto lane_of = [&](const Strip& strip) {
      const std::string_view name = strip.camera;
      if (!lanes.contains(name)) lanes[name] = add_lane(name, camera_height);
      return lanes[name];
    };
    for (const Strip& strip : rushes_) draw_strip(strip, lane_of(strip), unused);
    for (const Strip& shot : shots_) draw_strip(shot, lane_of(shot), colours_[shot.subject]);
  }

  void draw_film() {
    constexpr double widest = 0.1, closest = 4;
    const Area area = add_lane(fmt::format("{} shots", shots_.size()), 2 * actor_height);
    for (const Strip& shot : shots_) {
      const double closeness = std::log(std::clamp(shot.size, widest, closest) / widest) / std::log(closest / widest);
      const int height = gap + static_cast<int>(closeness * (area.height - gap));
      draw_strip(shot, {0, area.y + area.height - height, 0, height}, colours_[shot.subject]);
    }
  }

  void draw_clock() {
    constexpr double most_marks = 16;
    double interval = std::pow(10, std::floor(std::log10(length_ / most_marks)));
    for (const double factor : {2.0, 2.5, 2.0}) interval *= length_ / interval > most_marks ? factor : 1;
    const int y = grow(heading_height);
    for (auto mark = static_cast<long>(std::ceil(start_ / interval)); mark * interval < start_ + length_; ++mark) {
      fill(image_, {x_of(mark * interval), y, 1, 2 * gap}, faint);
      draw_text(image_, fmt::format("{:g} s", mark * interval), x_of(mark * interval) + gap, y + gap, text_scale,
                faint);
    }
  }

  const Production& production_;
  const std::vector<Strip>& rushes_;
  const std::vector<Strip>& shots_;
  double start_, length_;
  std::vector<Pixel> colours_;
  Image image_{{label_width + plot_width + 4 * margin, 0}};
};

}  // namespace

Image draw_timeline(const Production& production, const std::vector<Strip>& rushes, const std::vector<Strip>& shots) {
  return Chart(production, rushes, shots).draw();
}

}  // namespace auteur
