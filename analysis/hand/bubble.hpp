#pragma once

#include <optional>
#include <payjump/bubble.hpp>
#include <payjump/parts.hpp>

#include "analysis/hand/icm_leaf.hpp"
#include "analysis/hand/leaf.hpp"

namespace payjump::analysis {

/// A table's bubble factors, and the equities that they are measured from.
struct Bubble {
  EquityParts values;
  BubbleFactors all_in;
  std::optional<BubbleFactors> for_prizes_alone;  ///< Only with bounties.
  std::vector<double> chip_values = {};           ///< As Table's, by ICM alone.
};

Bubble bubble_of(const Leaf& leaf);

/// By ICM, for stacks of any size.
Bubble bubble_of(Seating seating, const Payouts& payouts, double tolerance);

}  // namespace payjump::analysis
