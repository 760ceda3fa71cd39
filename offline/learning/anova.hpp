// One-way analysis of variance (Burelli 2012, table 8.3).
#pragma once
#include <optional>
#include <span>

namespace auteur {

struct Anova {
  double f = 0;
  double p = 1;  ///< The chance of so large an F if the groups were alike.
};

/// `labels` are below `groups`. Nothing if the values are all the same.
std::optional<Anova> analyse_variance(std::span<const double> values, std::span<const int> labels, int groups);

}  // namespace auteur
