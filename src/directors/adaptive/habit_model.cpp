#include "directors/adaptive/habit_model.hpp"

#include <algorithm>

namespace auteur {

void Tally::push(double value) {
  average = stays == 0 ? value : average + (last - average) / stays;
  before_last = stays == 0 ? value : last;
  last = value;
  ++stays;
}

double Tally::at(Step step) const {
  if (step == Step::last) return last;
  return step == Step::before_last ? before_last : average;
}

double NetworkInput::value(std::span<const Tally> past) const {
  return std::clamp((past[statistic].at(step) - low) / (high - low), 0.0, 1.0);
}

int Predictor::predict(std::span<const Tally> past) const {
  if (inputs.empty()) return commonest;
  Perceptron::Layer values{};
  std::ranges::transform(inputs, values.begin(), [&](const NetworkInput& input) { return input.value(past); });
  return network.classify(values);
}

double KindShares::of(std::string_view kind) const {
  const auto found = std::ranges::find(kinds, kind);
  return found == kinds.end() ? 0 : shares[found - kinds.begin()];
}

CameraProfile HabitModel::profile_of(const Habit& habit) const {
  constexpr double least_share = 0.05, highest_elevation = 45;  // Section 8.2.1.
  constexpr double most_pace = 2, least_speed = 0.01;
  // Equation 8.1. Where nobody looks far off for more than the threshold, the differences are noise.
  const double far_part = std::min(habit.far_share / std::max(max_far, least_share), 1.0);
  CameraProfile profile{.elevation = highest_elevation * (1 - far_part)};
  if (mean_speed > least_speed) profile.pace = std::clamp(habit.speed / mean_speed, 1 / most_pace, most_pace);
  profile.weights = habit.looks;
  for (double& share : profile.weights.shares) share = share > least_share ? share : 0;
  return profile;
}

}  // namespace auteur
