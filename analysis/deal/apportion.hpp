#pragma once

#include <span>
#include <vector>

namespace payjump::analysis {

/// Rounds `shares` to whole numbers that add up to `units`, by largest remainder. The shares must
/// come to `units`, or less than one more. Remainders that differ by no more than the shares'
/// relative `noise` are tied, and a tie goes to the larger stack, then to the earlier one.
std::vector<double> apportion(std::span<const double> shares, double units,
                              std::span<const double> stacks, double noise);

}  // namespace payjump::analysis
