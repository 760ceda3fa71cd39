// How the lab's tables and JSON show an estimate.
#pragma once
#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <string>

#include "lab/tracking_statistics.hpp"

namespace auteur {

inline nlohmann::ordered_json interval_json(const Estimate& estimate) {
  if (estimate.resampled.empty()) return nullptr;
  const Interval interval = interval_of(estimate.resampled);
  return {interval.low, interval.high};
}

inline std::string estimate_text(const Estimate& estimate, int decimals, bool best_or_tied) {
  std::string text = fmt::format("{}{:.{}f}", best_or_tied ? "*" : "", estimate.value, decimals);
  if (estimate.resampled.empty()) return text;
  const Interval interval = interval_of(estimate.resampled);
  return text + fmt::format(" ±{:.{}f}", (interval.high - interval.low) / 2, decimals);
}

inline std::string estimate_legend(int runs) {
  if (runs == 1) return "* is the best. One run gives no confidence intervals.\n";
  return fmt::format("* is best or tied. ± is half of the 95% confidence interval, from {} runs.\n", runs);
}

}  // namespace auteur
