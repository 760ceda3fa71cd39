// A fuzzy rule is refused, or infers a value from 0 to 1.
#include <array>

#include "input.hpp"
#include "style/fuzzy.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace auteur;
  const std::array inputs{FuzzyVariable{"angle", {"small", "large"}, {10, 90}},
                          FuzzyVariable{"distance", {"near", "medium", "far"}, {2, 5, 12}}};
  FuzzyOutput output{{"weight", {"low", "high"}, {0.2, 0.85}}};
  FuzzyRule rule{text_of(data, size)};
  if (!parse_rule(rule, inputs, output).empty()) return 0;
  output.rules.push_back(rule);
  for (const auto defuzzify : {HintsStyle::Defuzzify::average_of_maxima, HintsStyle::Defuzzify::centroid}) {
    const double value = output.infer(inputs, std::array{30.0, 4.0}, defuzzify).value_or(0);
    if (!(value >= 0 && value <= 1)) std::abort();
  }
  return 0;
}
