#pragma once

#include <cstddef>
#include <vector>

namespace payjump::analysis {

inline constexpr double kDefaultSpread = 0.6;

/// Stands in for the stacks that nobody can see: the log-normal quantiles at (k + 1/2) / players,
/// smallest first, scaled to add up to `total_chips`. `spread` is sigma. Throws InvalidInput for
/// chips that are not positive, a negative spread or too wide a one, and too many players.
std::vector<double> generated_stacks(std::size_t players, double total_chips,
                                     double spread = kDefaultSpread);

}  // namespace payjump::analysis
