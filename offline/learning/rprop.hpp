// Resilient backpropagation (Riedmiller and Braun 1993, as iRprop- in Igel and Hüsken 2000), with early stopping.
#pragma once
#include "directors/adaptive/perceptron.hpp"
#include "geometry/random.hpp"

namespace auteur {

struct TrainingExample {
  Perceptron::Layer inputs{};
  int answer = 0;
};

Perceptron random_network(std::vector<int> layers, Random& random);

/// The cross-entropy of each output with 1 for the answer and 0 for the rest, summed. Adds to a `gradient` if given.
double network_error(const Perceptron& network, std::span<const TrainingExample> examples,
                     std::span<double> gradient = {});

/// Leaves the weights that did best on `checks`.
void train(Perceptron& network, std::span<const TrainingExample> examples, std::span<const TrainingExample> checks);

}  // namespace auteur
