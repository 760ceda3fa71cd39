#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "jobs/learn/learn.hpp"
#include "preview/text.hpp"

namespace auteur {
namespace {

constexpr int margin = 20, plot_side = 280, heading_height = 36, name_width = 150, bar_width = 90, line_gap = 24;
constexpr Pixel paper{255, 255, 255}, plate{240, 241, 244}, ink{30, 32, 38};
constexpr auto colours = std::to_array<Pixel>({{0, 114, 178},
                                               {230, 159, 0},
                                               {0, 158, 115},
                                               {204, 121, 167},
                                               {213, 94, 0},
                                               {86, 180, 233},
                                               {120, 94, 240},
                                               {140, 140, 40},
                                               {110, 70, 40},
                                               {90, 90, 90}});

double product(const Features& a, const Features& b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }

void add_scaled(Features& to, const Features& step, double scale) {
  for (std::size_t i = 0; i < to.size(); ++i) to[i] += step[i] * scale;
}

/// Each point's place along the axis of most variance, by power iteration. That part is then taken from the points.
std::vector<double> take_principal_axis(std::vector<Features>& points) {
  constexpr int rounds = 50;
  Features axis = std::ranges::max(points, {}, [](const Features& point) { return product(point, point); });
  for (int round = 0; round < rounds; ++round) {
    Features next(axis.size());
    for (const Features& point : points) add_scaled(next, point, product(point, axis));
    std::ranges::fill(axis, 0);
    if (const double size = std::sqrt(product(next, next)); size > 0) add_scaled(axis, next, 1 / size);
  }
  std::vector<double> places;
  for (Features& point : points) {
    places.push_back(product(point, axis));
    add_scaled(point, axis, -places.back());
  }
  return places;
}

void draw_points(Image& image, const AreaStudy& study, int top) {
  std::vector<Features> points = study.points;
  Random unused;
  const Features middle = k_means(points, 1, unused).centroids[0];
  for (Features& point : points) add_scaled(point, middle, -1);
  const std::vector<double> xs = take_principal_axis(points);
  const std::vector<double> ys = take_principal_axis(points);
  const auto [left, right] = std::ranges::minmax(xs);
  const auto [low, high] = std::ranges::minmax(ys);
  const double scale = (plot_side - margin) / std::max({right - left, high - low, 1e-12});
  const auto pixel = [&](double offset) { return plot_side / 2.0 + offset * scale; };
  fill(image, {margin, top, plot_side, plot_side}, plate);
  for (std::size_t i = 0; i < points.size(); ++i) {
    draw_dot(image, {margin + pixel(xs[i] - (left + right) / 2), top + pixel((low + high) / 2 - ys[i])}, 5,
             colours.at(study.clustering.partition.labels[i]), 0.75F);
  }
}

void draw_habits(Image& image, std::span<const Habit> habits, double top_speed, int top) {
  constexpr int left = 2 * margin + plot_side, length = bar_width - 10;
  for (int row = 0; const Habit& habit : habits) {
    const Pixel colour = colours.at(row);
    const int y = top + ++row * line_gap;
    draw_text(image, shortened(habit.name, 1, name_width), left, y + 2, 1, colour);
    int x = left + name_width;
    const auto bar = [&](std::string_view name, double value, double full) {
      if (row == 1) draw_text(image, shortened(name, 1, length), x, top + 4, 1, ink);
      fill(image, {x, y, length, 16}, plate);
      fill(image, {x, y, static_cast<int>(length * std::clamp(value / full, 0.0, 1.0)), 16}, colour, 0.6F);
      draw_text(image, fmt::format("{:.2f}", value), x + 3, y + 3, 1, ink);
      x += bar_width;
    };
    bar("speed, m/s", habit.speed, top_speed);
    bar("far", habit.far_share, 1);
    for (const std::string& kind : habit.looks.kinds) bar(kind, habit.looks.of(kind), 1);
  }
}

}  // namespace

Image draw_clusters(const Learnt& learnt) {
  const std::vector<AreaHabits>& areas = learnt.model.areas;
  constexpr int row_height = heading_height + plot_side + margin;
  const int bars = static_cast<int>(areas[0].habits[0].looks.kinds.size()) + 2;
  Image image(
      {3 * margin + plot_side + name_width + bars * bar_width, margin + static_cast<int>(areas.size()) * row_height},
      paper);
  double top_speed = 1e-9;
  for (const AreaHabits& area : areas)
    top_speed = std::max(top_speed, std::ranges::max(area.habits, {}, &Habit::speed).speed);
  for (int i = 0; i < std::ssize(areas); ++i) {
    const AreaStudy& study = learnt.studies[i];
    const int top = margin + i * row_height;
    draw_text(image,
              fmt::format("{}: {:.0f}% foreseen, {:.0f}% by guessing", areas[i].name, 100 * study.accuracy,
                          100 * study.baseline),
              margin, top, 2, ink);
    draw_points(image, study, top + heading_height);
    draw_habits(image, areas[i].habits, top_speed, top + heading_height);
  }
  return image;
}

}  // namespace auteur
