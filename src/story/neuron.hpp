// One sigmoid neuron, trained from examples (Hornung 2003, section 4.3).
#pragma once
#include <array>
#include <optional>
#include <span>

namespace auteur {

class Neuron {
 public:
  static constexpr int most_inputs = 6;
  using Inputs = std::array<float, most_inputs>;

  struct Example {
    Inputs inputs{};
    bool fires = false;
  };

  /// Nothing if no neuron can tell the examples apart.
  static std::optional<Neuron> train(std::span<const Example> examples);

  /// From 0 to 1.
  [[nodiscard]] float activation(const Inputs& inputs) const;
  [[nodiscard]] bool fires(const Inputs& inputs) const { return sum(links_of(inputs)) > 0; }

 private:
  // Each input has one link for its part above 0 and one for its part below, so that a neuron can answer to a range
  // about 0 as well as to one end (section 4.3.2). The last link is the threshold's.
  using Links = std::array<float, 2 * most_inputs + 1>;

  static Links links_of(const Inputs& inputs);
  [[nodiscard]] float sum(const Links& links) const;

  Links weights_{};
};

}  // namespace auteur
