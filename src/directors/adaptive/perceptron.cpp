#include "directors/adaptive/perceptron.hpp"

#include <algorithm>
#include <cmath>

namespace auteur {

std::size_t Perceptron::weight_count() const {
  std::size_t count = 0;
  for (std::size_t layer = 1; layer < layers.size(); ++layer) count += (layers[layer - 1] + 1) * layers[layer];
  return count;
}

std::span<const double> Perceptron::feed(Signals& signals) const {
  const double* weight = weights.data();
  for (std::size_t layer = 1; layer < layers.size(); ++layer) {
    for (int neuron = 0; neuron < layers[layer]; ++neuron) {
      double sum = *weight++;
      for (int from = 0; from < layers[layer - 1]; ++from) sum += *weight++ * signals[layer - 1][from];
      signals[layer][neuron] = 1 / (1 + std::exp(-sum));
    }
  }
  return std::span(signals[layers.size() - 1]).first(layers.back());
}

int Perceptron::classify(const Layer& inputs) const {
  Signals signals;
  signals[0] = inputs;
  const std::span<const double> outputs = feed(signals);
  return static_cast<int>(std::ranges::max_element(outputs) - outputs.begin());
}

}  // namespace auteur
