#include "edit/denoise.hpp"

#include "stage/body.hpp"

namespace auteur {
namespace {

// The paper's λ depends on units and on the rate. These are the areas of the smallest bumps that survive, halved.
constexpr double sway = 0.02, nod = 0.06;  // Body heights times seconds.
constexpr double glance = 8;               // Degrees times seconds.
constexpr double most_shift = 0.8;         // Of the radius.

// The values that the segment from `start` may still take. Each end has the sum of the errors that it would leave, and
// the last place at which that sum was at its limit, which is where the segment ends if that end has to be taken.
struct Corridor {
  Corridor(std::size_t first, double value, double carried, double lambda)
      : start(first),
        low_tight(first),
        high_tight(first),
        low(value + carried - lambda),
        high(value + carried + lambda),
        low_sum(lambda),
        high_sum(-lambda) {}

  void extend(std::size_t index, double value, double lambda) {
    const auto length = static_cast<double>(index - start + 1);
    low_sum += value - low;
    high_sum += value - high;
    if (low_sum >= lambda) low += (low_sum - lambda) / length, low_sum = lambda, low_tight = index;
    if (high_sum <= -lambda) high += (high_sum + lambda) / length, high_sum = -lambda, high_tight = index;
  }

  std::size_t start, low_tight, high_tight;
  double low, high, low_sum, high_sum;
};

std::vector<Sample> steadied(std::vector<Sample> run) {
  const double rate =
      run.size() > 1 ? static_cast<double>(run.size() - 1) / std::max(run.back().time - run[0].time, 1e-6) : 0;
  const double height = run[0].body.height;
  const auto filtered = [&](double strength, const auto& value_of) {
    std::vector<double> values;
    values.reserve(run.size());
    for (const Sample& sample : run) values.push_back(value_of(sample.body));
    return denoised(values, strength * rate);
  };
  double yaw = run[0].body.yaw;
  const std::vector yaws =
      filtered(glance, [&](const Body& body) { return yaw += std::remainder(body.yaw - yaw, 360); });
  yaw = run[0].body.yaw;
  const std::vector head_yaws = filtered(
      glance, [&](const Body& body) { return yaw += std::remainder(body.head_yaw.value_or(body.yaw) - yaw, 360); });
  const std::vector heights = filtered(nod * height, [](const Body& body) { return body.height; });
  std::array<std::vector<double>, 3> feet;
  std::array<std::vector<double>, 3> heads;
  for (int axis = 0; axis < 3; ++axis) {
    feet.at(axis) = filtered(sway * height, [&](const Body& body) { return to_glm(body.feet)[axis]; });
    heads.at(axis) =
        filtered(nod * height, [&](const Body& body) { return (head_of(body) - to_glm(body.feet))[axis]; });
  }

  for (std::size_t i = 0; i < run.size(); ++i) {
    Body& body = run[i].body;
    const dvec3 shift = dvec3(feet[0][i], feet[1][i], feet[2][i]) - to_glm(body.feet);
    const dvec3 place = to_glm(body.feet) + limit_length(shift, most_shift * body.radius);
    const dvec3 head = place + dvec3(heads[0][i], heads[1][i], heads[2][i]);
    body.feet = to_plain(place);
    body.height = heights[i];
    body.head = to_plain(head);
    if (is_upright(body)) body.yaw = yaws[i];  // A tilted body's three angles only make sense together.
    if (body.head_yaw) body.head_yaw = head_yaws[i];
  }
  return run;
}

}  // namespace

std::vector<double> denoised(std::span<const double> signal, double lambda) {
  std::vector<double> result;
  result.reserve(signal.size());
  double carried = 0;  // The sum of the errors so far: λ after a step down, and -λ after a step up.
  while (result.size() < signal.size()) {
    Corridor corridor(result.size(), signal[result.size()], carried, lambda);
    std::size_t next = corridor.start + 1;
    const auto falls = [&] {
      return next < signal.size() ? corridor.low_sum + signal[next] - corridor.low < -lambda : corridor.low_sum < 0;
    };
    const auto rises = [&] {
      return next < signal.size() ? corridor.high_sum + signal[next] - corridor.high > lambda : corridor.high_sum > 0;
    };
    for (; next < signal.size() && !falls() && !rises(); ++next) corridor.extend(next, signal[next], lambda);
    if (falls() && corridor.low_tight + 1 < signal.size()) {
      result.resize(corridor.low_tight + 1, corridor.low);
      carried = lambda;
    } else if (rises() && corridor.high_tight + 1 < signal.size()) {
      result.resize(corridor.high_tight + 1, corridor.high);
      carried = -lambda;
    } else {  // The errors of the whole signal add up to 0.
      result.resize(next, corridor.low + corridor.low_sum / static_cast<double>(next - corridor.start));
    }
  }
  return result;
}

Take denoised(const Take& take) {
  Take steady;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    std::vector<Sample> samples;
    const std::vector<Take::Key>& keys = take.keys(actor);
    for (std::size_t first = 0, end = 0; first < keys.size(); first = end) {
      std::vector<Sample> run;
      for (; end < keys.size() && keys[end].run == keys[first].run; ++end)
        run.push_back({keys[end].time, take.body(actor, end), end == first});
      std::ranges::copy(steadied(std::move(run)), std::back_inserter(samples));
    }
    steady.add(take.actors()[actor], samples);
  }
  return steady;
}

}  // namespace auteur
