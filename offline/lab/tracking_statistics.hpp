// The measures of Burelli 2012, section 6.4, with confidence intervals from resampling the runs (Efron 1979).
#pragma once
#include <vector>

namespace auteur {

/// The fitness of a solver's answer at each frame of one run.
using Trace = std::vector<float>;

struct Estimate {
  double value = 0;
  /// The same measure on each resampling of the runs, which are the same resamplings for any equal number of runs.
  /// Empty for a single run.
  std::vector<double> resampled;
};

/// The mean of one value from each run.
Estimate mean_of(const std::vector<double>& runs);
/// The average best function value: the mean over time of the median over the runs.
Estimate accuracy(const std::vector<Trace>& runs);
/// The mean number of seconds that a run spends below a fitness of 0.25.
Estimate unreliable_seconds(const std::vector<Trace>& runs, double fps);

struct Interval {
  double low = 0, high = 0;
};
/// The central 95% of values, of which there must be some.
Interval interval_of(std::vector<double> values);

/// Whether `a` is greater than `b` with 95% confidence, when both were measured on the same runs.
bool clearly_greater(const Estimate& a, const Estimate& b);

}  // namespace auteur
