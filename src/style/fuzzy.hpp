// Fuzzy sets, rules and inference (Hansen-Schwartz 2009, chapter 4).
#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "auteur/style.hpp"

namespace auteur {

/// A quantity described in words. Each set is a triangle between its neighbours' peaks; the outer two have shoulders.
struct FuzzyVariable {
  static constexpr int most_sets = 9;

  /// From 0 to 1.
  [[nodiscard]] double membership(int set, double value) const;

  std::string_view name;
  std::vector<std::string> sets{};
  std::vector<double> peaks{};  ///< Rising, one for each set.
};

/// "if A is x and B is y or C is z then w". `and` is the least of its clauses, and binds before `or`, the greatest.
struct FuzzyRule {
  struct Clause {
    int input = 0, set = 0;
    bool after_or = false;
  };

  std::string text;
  std::vector<Clause> clauses{};
  int conclusion = 0;
};

/// A quantity from 0 to 1, and the rules that set it.
struct FuzzyOutput : FuzzyVariable {
  /// `values` has one for each of `inputs`. Nothing if no rule fires.
  [[nodiscard]] std::optional<double> infer(std::span<const FuzzyVariable> inputs, std::span<const double> values,
                                            HintsStyle::Defuzzify defuzzify) const;

  std::vector<FuzzyRule> rules{};
};

/// Fills in the rule from its text, whatever its case. Returns what is wrong with it, or nothing.
std::string parse_rule(FuzzyRule& rule, std::span<const FuzzyVariable> inputs, const FuzzyVariable& output);

}  // namespace auteur
