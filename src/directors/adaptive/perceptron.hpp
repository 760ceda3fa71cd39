// A fully connected network of logistic neurons (Burelli 2012, equation 4.1).
#pragma once
#include <array>
#include <span>
#include <vector>

namespace auteur {

struct Perceptron {
  static constexpr int widest = 32, most_layers = 4;
  using Layer = std::array<double, widest>;
  using Signals = std::array<Layer, most_layers>;

  [[nodiscard]] std::size_t weight_count() const;
  /// Fills the later layers from the first, and returns the last.
  std::span<const double> feed(Signals& signals) const;
  /// The index of the strongest output.
  [[nodiscard]] int classify(const Layer& inputs) const;

  std::vector<int> layers;      ///< The width of each, from the inputs to the outputs.
  std::vector<double> weights;  ///< For each neuron in turn: its bias, then one for each neuron of the layer before.
};

}  // namespace auteur
