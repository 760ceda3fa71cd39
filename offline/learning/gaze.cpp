// Blinks are set aside, saccades are found by their speed over the recording's own noise, and what lies between two of
// them is a pursuit if it keeps going one way.
#include "learning/gaze.hpp"

#include <numeric>

#include "files/error.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

constexpr double longest_dropout = 0.02;  // s. A longer loss is a blink, or the like.
constexpr double speed_reach = 0.004;     // s each way, over which a speed is measured.
constexpr double lid_calm = 0.02,
                 longest_lid = 0.25;  // s: the stillness that ends an eyelid's part of a blink, and its most.

// Degrees a second, and then times the median speed that is added to that.
constexpr double peak_speed = 25, peak_noise = 3.5;
constexpr double edge_speed = 14, edge_noise = 1.5;
constexpr double turned_back = 0.3;     // The cosine from a saccade's direction at which it is over.
constexpr double least_saccade = 0.25;  // Degrees.
constexpr double longest_wobble = 0.04, wobble_calm = 0.008;  // s

constexpr double drift_reach = 0.3;    // s each way.
constexpr double pursuit_speed = 1.5;  // Degrees a second, over a long stretch.
constexpr double settling = 0.25;  // s added to a stretch's length, since the eye drifts fastest just after a saccade.
constexpr double context_reach = 1,
                 context_share = 0.5;  // s, and how much the drift round a stretch counts beside its own.

double median_of(std::vector<double> values) {
  if (values.empty()) return 0;
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

// Samples `first` up to, and without, `end`.
struct Stretch {
  std::size_t first = 0, end = 0;
  bool after_blink = false, before_blink = false;
};

class Labeller {
 public:
  // None is lost, and they are in order of time.
  Labeller(std::vector<double> times, std::vector<dvec2> places)
      : times_(std::move(times)),
        places_(std::move(places)),
        velocities_(times_.size()),
        labels_(times_.size(), GazeLabel::fixation) {}

  std::vector<GazeLabel> label() {
    const std::vector<Stretch> stretches = unbroken_stretches();
    std::vector<double> speeds;
    for (const Stretch& stretch : stretches) {
      for (std::size_t i = stretch.first; i < stretch.end; ++i) {
        const std::size_t reach = std::max<std::size_t>(steps_in(speed_reach), 1);
        // At a slow rate a saccade is a step or two, and belongs to the samples that it reaches.
        const std::size_t end = i + 1 + (interval_ > 2.5 * speed_reach && i > stretch.first ? 0 : reach);
        velocities_[i] = slope_of({std::max(i, stretch.first + reach) - reach, std::min(end, stretch.end)});
        speeds.push_back(speed(i));
      }
    }
    const double noise = median_of(std::move(speeds));
    peak_ = peak_speed + peak_noise * noise;
    edge_ = edge_speed + edge_noise * noise;
    for (const Stretch& stretch : stretches) find_saccades(without_lids(stretch));
    find_pursuits(stretches);
    return labels_;
  }

 private:
  [[nodiscard]] double speed(std::size_t i) const { return length(velocities_[i]); }
  [[nodiscard]] std::size_t steps_in(double seconds) const {
    return static_cast<std::size_t>(std::lround(seconds / interval_));
  }
  void mark(std::size_t first, std::size_t end, GazeLabel label) {
    std::ranges::fill(std::span(labels_).subspan(first, end - first), label);
  }

  std::vector<Stretch> unbroken_stretches() {
    constexpr double shortest_interval = 1e-4;
    std::vector<double> steps;
    for (std::size_t i = 1; i < times_.size(); ++i) steps.push_back(times_[i] - times_[i - 1]);
    interval_ = std::max(median_of(steps), shortest_interval);
    std::vector<Stretch> stretches{{0, times_.size()}};
    for (std::size_t i = 1; i < times_.size(); ++i) {
      if (steps[i - 1] < longest_dropout + 1.5 * interval_) continue;
      stretches.back().end = i;
      stretches.back().before_blink = true;
      stretches.push_back({i, times_.size(), true});
    }
    return stretches;
  }

  // By least squares, in degrees a second.
  [[nodiscard]] dvec2 slope_of(const Stretch& stretch) const {
    const auto times = std::span(times_).subspan(stretch.first, stretch.end - stretch.first);
    const double middle = std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
    dvec2 sum(0);
    double spread = 1e-12;
    for (std::size_t i = stretch.first; i < stretch.end; ++i) {
      sum += (places_[i] - places_[stretch.first]) * (times_[i] - middle);
      spread += squared(times_[i] - middle);
    }
    return sum / spread;
  }

  // How many samples from `start`, going `way`, pass before the eye is calm for a while. At most `most`.
  [[nodiscard]] std::size_t unrest(std::size_t start, std::ptrdiff_t way, std::size_t most, double calm) const {
    std::size_t count = 0;
    for (std::size_t i = 0; i < most && i < count + std::max<std::size_t>(steps_in(calm), 1); ++i) {
      if (speed(start + way * i) > edge_) count = i + 1;
    }
    return count;
  }

  Stretch without_lids(Stretch stretch) {
    const auto most = [&] { return std::min(steps_in(longest_lid), stretch.end - stretch.first); };
    const Stretch whole = stretch;
    if (stretch.after_blink) stretch.first += unrest(stretch.first, 1, most(), lid_calm);
    if (stretch.before_blink) stretch.end -= unrest(stretch.end - 1, -1, most(), lid_calm);
    mark(whole.first, stretch.first, GazeLabel::other);
    mark(stretch.end, whole.end, GazeLabel::other);
    return stretch;
  }

  void find_saccades(const Stretch& stretch) {
    for (std::size_t free = stretch.first, i = free; i < stretch.end; ++i) {
      if (speed(i) < peak_) continue;
      while (i + 1 < stretch.end && speed(i + 1) > speed(i)) ++i;
      const auto goes_on = [&](std::size_t at) {
        return speed(at) > edge_ && dot(velocities_[at], velocities_[i]) > turned_back * speed(at) * speed(i);
      };
      std::size_t first = i;
      std::size_t end = i + 1;
      while (first > free && goes_on(first - 1)) --first;
      while (end < stretch.end && goes_on(end)) ++end;
      i = end - 1;
      if (distance(places_[std::max(first, stretch.first + 1) - 1], places_[std::min(end, stretch.end - 1)]) <
          least_saccade)
        continue;
      free = end + unrest(end, 1, std::min(steps_in(longest_wobble), stretch.end - end), wobble_calm);
      mark(first, end, GazeLabel::saccade);
      mark(end, free, GazeLabel::other);
      i = free - 1;
    }
  }

  void find_pursuits(const std::vector<Stretch>& stretches) {
    std::vector<std::size_t> slow;
    std::vector<double> drifts;
    for (const Stretch& stretch : stretches) {
      for (std::size_t first = stretch.first, end = first; first < stretch.end; first = ++end) {
        while (end < stretch.end && labels_[end] == GazeLabel::fixation) ++end;
        measure_drift({first, end}, slow, drifts);
      }
    }
    std::vector<double> sums(drifts.size() + 1);
    // One fast stretch must not speak for all its neighbours.
    for (std::size_t i = 0; i < drifts.size(); ++i) sums[i + 1] = sums[i] + std::min(drifts[i], 2 * pursuit_speed);
    for (std::size_t i = 0, first = 0, end = 0; i < slow.size(); ++i) {
      while (times_[slow[first]] < times_[slow[i]] - context_reach) ++first;
      while (end < slow.size() && times_[slow[end]] <= times_[slow[i]] + context_reach) ++end;
      const double context = (sums[end] - sums[first]) / static_cast<double>(end - first);
      if (std::pow(drifts[i], 1 - context_share) * std::pow(context, context_share) > pursuit_speed)
        labels_[slow[i]] = GazeLabel::pursuit;
    }
  }

  // Appends each sample of a stretch between saccades, and the speed at which the eye is going one way there.
  void measure_drift(const Stretch& stretch, std::vector<std::size_t>& slow, std::vector<double>& drifts) const {
    const std::size_t count = std::min(2 * steps_in(drift_reach) + 1, stretch.end - stretch.first);
    const double seconds = static_cast<double>(count) * interval_;
    const std::size_t stride = count / 8 + 1;
    double drift = 0;
    for (std::size_t i = stretch.first; i < stretch.end; ++i) {
      const std::size_t first = std::clamp(i, stretch.first + count / 2, stretch.end - (count - count / 2)) - count / 2;
      if ((i - stretch.first) % stride == 0)
        drift = length(slope_of({first, first + count})) * seconds / (seconds + settling);
      slow.push_back(i);
      drifts.push_back(drift);
    }
  }

  std::vector<double> times_;
  std::vector<dvec2> places_, velocities_;
  std::vector<GazeLabel> labels_;
  double interval_ = 0, peak_ = 0, edge_ = 0;
};

}  // namespace

std::vector<GazeSample> read_gaze(Table& table) {
  constexpr double widest = 180, longest_interval = 0.1;  // Degrees, and s.
  table.lead();
  const Table::Column time = table.column("time", Unit::seconds);
  const Table::Column x = table.column("x", Unit::degrees), y = table.column("y", Unit::degrees);
  const auto is_lost = [&](Table::Column column) {
    return !table.has(column) || lower_case(table.cell(column)).ends_with("nan");
  };
  std::vector<GazeSample> samples;
  std::vector<double> reaches;
  while (table.next()) {
    GazeSample& sample = samples.emplace_back(GazeSample{table.number(time)});
    if (is_lost(x) || is_lost(y)) continue;
    sample.at = {table.number(x), table.number(y)};
    reaches.push_back(length(*sample.at));
  }
  if (samples.empty()) throw InputError(table.path(), "there are no rows under the header; give a row for each sample");
  if (median_of(std::move(reaches)) > widest)
    throw InputError(table.path(),
                     "x and y are too large to be degrees; convert pixels to degrees from the screen's centre");
  const auto [first, last] = std::ranges::minmax(samples, {}, &GazeSample::time);
  if (last.time - first.time > longest_interval * static_cast<double>(samples.size() - 1)) {
    throw InputError(table.path(),
                     "there are under 10 samples a second; if the times are not seconds, head their column time (ms)");
  }
  return samples;
}

std::vector<GazeLabel> label_gaze(std::span<const GazeSample> samples) {
  std::vector<std::pair<double, std::size_t>> order;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (samples[i].at) order.emplace_back(samples[i].time, i);
  }
  std::ranges::sort(order);
  std::vector<double> times;
  std::vector<dvec2> places;
  for (const auto& [time, index] : order) {
    times.push_back(time);
    places.push_back(*samples[index].at);
  }
  const std::vector<GazeLabel> found = Labeller(std::move(times), std::move(places)).label();
  std::vector<GazeLabel> labels(samples.size(), GazeLabel::other);
  for (std::size_t i = 0; i < order.size(); ++i) labels[order[i].second] = found[i];
  return labels;
}

}  // namespace auteur
