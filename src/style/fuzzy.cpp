#include "style/fuzzy.hpp"

#include <array>
#include <utility>

#include "geometry/spelling.hpp"

namespace auteur {
namespace {

constexpr int centroid_samples = 100;

using Confidences = std::array<double, FuzzyVariable::most_sets>;

double strength_of(const FuzzyRule& rule, std::span<const FuzzyVariable> inputs, std::span<const double> values) {
  double any = 0;
  double all = 1;
  for (const FuzzyRule::Clause& clause : rule.clauses) {
    if (clause.after_or) any = std::max(any, std::exchange(all, 1));
    all = std::min(all, inputs[clause.input].membership(clause.set, values[clause.input]));
  }
  return std::max(any, all);
}

// The middle of the values at which the set is 1.
double representative(const FuzzyVariable& output, int set) {
  const double peak = output.peaks[set];
  return ((set == 0 ? 0 : peak) + (set + 1 == std::ssize(output.peaks) ? 1 : peak)) / 2;
}

// The sets, each clipped to its confidence, as one shape.
double manifold(const FuzzyVariable& output, const Confidences& confidences, double value) {
  double height = 0;
  for (int set = 0; set < std::ssize(output.peaks); ++set)
    height = std::max(height, std::min(confidences[set], output.membership(set, value)));
  return height;
}

class RuleWords {
 public:
  explicit RuleWords(std::string_view text) : text_(lower_case(text)) {}

  /// The place of the next word among `known`. After a fault, 0.
  template <class Words>
  int take(const Words& known) {
    const std::string_view word = next();
    const auto found = std::ranges::find(known, word);
    if (found != known.end()) return static_cast<int>(found - known.begin());
    if (!fault.empty()) return 0;
    fault = word.empty() ? "ends too soon; add " : "has '" + std::string(word) + "' where it needs ";
    for (std::size_t i = 0; i < known.size(); ++i)
      fault.append(i == 0 ? "'" : i + 1 < known.size() ? ", '" : " or '").append(known[i]).append("'");
    return 0;
  }
  void expect(std::string_view word) { take(std::array{word}); }
  void expect_end() {
    const std::string_view word = next();
    if (fault.empty() && !word.empty()) fault = "goes on after its conclusion; remove '" + std::string(word) + "'";
  }

  std::string fault;  ///< The first.

 private:
  std::string_view next() {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t start = std::min(text_.find_first_not_of(spaces, at_), text_.size());
    at_ = std::min(text_.find_first_of(spaces, start), text_.size());
    return std::string_view(text_).substr(start, at_ - start);
  }

  std::string text_;
  std::size_t at_ = 0;
};

}  // namespace

double FuzzyVariable::membership(int set, double value) const {
  const int neighbour = value < peaks[set] ? set - 1 : set + 1;
  if (neighbour < 0 || neighbour == std::ssize(peaks)) return 1;
  return std::max((value - peaks[neighbour]) / (peaks[set] - peaks[neighbour]), 0.0);
}

std::optional<double> FuzzyOutput::infer(std::span<const FuzzyVariable> inputs, std::span<const double> values,
                                         HintsStyle::Defuzzify defuzzify) const {
  Confidences confidences{};
  for (const FuzzyRule& rule : rules)
    confidences[rule.conclusion] = std::max(confidences[rule.conclusion], strength_of(rule, inputs, values));
  const bool sampled = defuzzify == HintsStyle::Defuzzify::centroid;
  double moment = 0;
  double mass = 0;
  for (int i = 0; i < (sampled ? centroid_samples : std::ssize(peaks)); ++i) {
    const double value = sampled ? (i + 0.5) / centroid_samples : representative(*this, i);
    const double height = sampled ? manifold(*this, confidences, value) : confidences[i];
    moment += value * height;
    mass += height;
  }
  return mass > 0 ? std::optional(moment / mass) : std::nullopt;
}

std::string parse_rule(FuzzyRule& rule, std::span<const FuzzyVariable> inputs, const FuzzyVariable& output) {
  constexpr std::array<std::string_view, 3> joins{"and", "or", "then"};
  std::vector<std::string_view> names;
  for (const FuzzyVariable& input : inputs) names.push_back(input.name);

  RuleWords words(rule.text);
  rule.clauses.clear();
  words.expect("if");
  for (std::string_view join; join != "then" && words.fault.empty(); join = joins[words.take(joins)]) {
    const int input = words.take(names);
    words.expect("is");
    rule.clauses.push_back({input, words.take(inputs[input].sets), join == "or"});
  }
  rule.conclusion = words.take(output.sets);
  words.expect_end();
  return words.fault;
}

}  // namespace auteur
