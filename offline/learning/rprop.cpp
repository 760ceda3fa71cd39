#include "learning/rprop.hpp"

#include <algorithm>
#include <cmath>

namespace auteur {
namespace {

constexpr double first_step = 0.1, least_step = 1e-6, greatest_step = 5, growth = 1.2, shrinkage = 0.5;
constexpr int most_epochs = 80, patience = 10;
constexpr double least_gain = 1e-3;  // In the error of one check, for an epoch to count as progress.

void propagate_back(const Perceptron& network, const Perceptron::Signals& signals, int answer,
                    std::span<double> gradient) {
  std::size_t layer = network.layers.size() - 1;
  Perceptron::Layer blame = signals[layer];
  blame[answer] -= 1;
  for (std::size_t end = gradient.size(); layer > 0; --layer) {
    const int width = network.layers[layer - 1];
    const Perceptron::Layer& before = signals[layer - 1];
    Perceptron::Layer passed{};
    for (int neuron = network.layers[layer] - 1; neuron >= 0; --neuron) {
      end -= width + 1;
      const double own = blame[neuron];
      gradient[end] += own;
      for (int from = 0; from < width; ++from) {
        gradient[end + 1 + from] += own * before[from];
        passed[from] += own * network.weights[end + 1 + from];
      }
    }
    for (int from = 0; from < width; ++from) blame[from] = passed[from] * before[from] * (1 - before[from]);
  }
}

}  // namespace

Perceptron random_network(std::vector<int> layers, Random& random) {
  Perceptron network{std::move(layers)};
  network.weights.resize(network.weight_count());
  for (double& weight : network.weights) weight = random.between(-1, 1);
  return network;
}

double network_error(const Perceptron& network, std::span<const TrainingExample> examples, std::span<double> gradient) {
  constexpr double least_likelihood = 1e-30;
  Perceptron::Signals signals{};
  double error = 0;
  for (const auto& [inputs, answer] : examples) {
    signals[0] = inputs;
    const std::span<const double> outputs = network.feed(signals);
    double likelihood = 1;
    for (int i = 0; i < std::ssize(outputs); ++i) likelihood *= i == answer ? outputs[i] : 1 - outputs[i];
    error -= std::log(std::max(likelihood, least_likelihood));
    if (!gradient.empty()) propagate_back(network, signals, answer, gradient);
  }
  return error;
}

void train(Perceptron& network, std::span<const TrainingExample> examples, std::span<const TrainingExample> checks) {
  std::vector<double> best = network.weights;
  std::vector<double> steps(best.size(), first_step);
  std::vector<double> gradient(best.size());
  std::vector<double> last(best.size());
  double least_error = network_error(network, checks);
  for (int epoch = 0, idle = 0; epoch < most_epochs && idle < patience; ++epoch, ++idle) {
    std::ranges::fill(gradient, 0);
    network_error(network, examples, gradient);
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const double agreement = gradient[i] * last[i];
      if (agreement != 0)
        steps[i] = std::clamp(steps[i] * (agreement > 0 ? growth : shrinkage), least_step, greatest_step);
      last[i] = agreement < 0 ? 0 : gradient[i];
      if (last[i] != 0) network.weights[i] -= std::copysign(steps[i], last[i]);
    }
    const double error = network_error(network, checks);
    if (error >= least_error) continue;
    if (least_error - error > least_gain * static_cast<double>(checks.size())) idle = -1;
    least_error = error;
    best = network.weights;
  }
  network.weights = best;
}

}  // namespace auteur
