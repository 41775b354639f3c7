#pragma once

#include "montecarlo/estimators/tally_ladder.hpp"

namespace payjump::montecarlo {

struct Estimate {
  double value = 0;
  double standard_error = 0;
};

/// One player's winnings, in a ladder's unit, totalled over batches of samples.
struct BatchSums {
  double samples = 0;
  double squared_sizes = 0;  ///< Of the batches.
  double totals = 0;
  double squared_totals = 0;
  double totals_by_size = 0;

  /// The sums where every batch is one sample.
  static BatchSums of_single_samples(double samples, double totals, double squared_totals) {
    return {samples, samples, totals, squared_totals, totals};
  }

  [[nodiscard]] double mean() const noexcept { return totals / samples; }
};

/// The player's equity, in money. Its error is the scatter of the samples together with `unseen`,
/// an allowance in the ladder's unit for what the scatter cannot show.
Estimate estimate(const BatchSums& sums, double unseen, const TallyLadder& ladder);

/// The error as a target counts it: relative to the equity, or to the largest prize.
double relative_error(const Estimate& equity, const TallyLadder& ladder);

}  // namespace payjump::montecarlo
