#include "story/neuron.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace auteur {
namespace {

constexpr int most_epochs = 20000;
constexpr float learning_rate = 0.5F;
constexpr float sure = 0.9F;  // Training stops once every example is answered this well, which keeps the slope gentle.

float sigmoid(float sum) { return 1 / (1 + std::exp(-sum)); }

}  // namespace

Neuron::Links Neuron::links_of(const Inputs& inputs) {
  Links links;
  for (int i = 0; i < most_inputs; ++i) {
    links[2 * i] = std::max(inputs[i], 0.F);
    links[2 * i + 1] = std::max(-inputs[i], 0.F);
  }
  links.back() = 1;
  return links;
}

float Neuron::sum(const Links& links) const {
  return std::inner_product(links.begin(), links.end(), weights_.begin(), 0.F);
}

float Neuron::activation(const Inputs& inputs) const { return sigmoid(sum(links_of(inputs))); }

std::optional<Neuron> Neuron::train(std::span<const Example> examples) {
  Neuron neuron;
  float worst = 1;
  for (int epoch = 0; epoch < most_epochs && worst > 1 - sure; ++epoch) {
    worst = 0;
    for (const Example& example : examples) {
      const Links links = links_of(example.inputs);
      const float error = (example.fires ? 1.F : 0.F) - sigmoid(neuron.sum(links));
      worst = std::max(worst, std::abs(error));
      for (std::size_t i = 0; i < links.size(); ++i) neuron.weights_[i] += learning_rate * error * links[i];
    }
  }
  const auto answered = [&](const Example& example) { return neuron.fires(example.inputs) == example.fires; };
  return std::ranges::all_of(examples, answered) ? std::optional(neuron) : std::nullopt;
}

}  // namespace auteur
