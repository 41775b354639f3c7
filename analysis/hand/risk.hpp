#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <payjump/bubble.hpp>

#include "analysis/hand/valued_table.hpp"

// What it takes for putting chips at risk to pay.

namespace payjump::analysis {

BubbleFactors bubble_factors(const ValuedTable& table);

/// A bet to be called or folded to, with no more betting after it.
struct Call {
  double hero_behind = 0;     ///< Before calling.
  double villain_behind = 0;  ///< After betting: 0 if all in.
  double pot = 0;             ///< The bet faced included.
  double amount = 0;          ///< What the hero must put in.
};

/// Throws InvalidInput for a call that is not positive, or is more than the pot or the hero's
/// stack.
void check_call(const Call& call);

struct CallPrice {
  enum Ending : std::size_t { kFold, kWin, kLose };

  /// The hero's and then the villain's, for each Ending in turn.
  std::array<double, 6> stacks{};
  Values values;

  /// The chance of winning at which calling is as good as folding.
  double needed_by_chips = 0;

  /// Absent where winning and losing are too close in value to tell, as bubble factors are.
  std::optional<double> needed_by_icm;
};

/// `table` seats the hero and the villain, with the pot shared so that both have chips.
CallPrice price_call(const ValuedTable& table, const Call& call);

}  // namespace payjump::analysis
