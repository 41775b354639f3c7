#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <optional>
#include <payjump/payouts.hpp>
#include <payjump/spot.hpp>
#include <vector>

// A whole event: its ladder, and its stages from the first hand to heads-up.

namespace payjump {

struct LadderOptions {
  std::size_t entrants = 0;
  double prize_pool = 0;

  /// By default 15% of the entrants, and a few more in a small field.
  std::optional<std::size_t> paid = std::nullopt;

  /// By default about 1.8 entries' share of the pool. The last place gets it, unless `first` leaves
  /// so much that it must get more.
  std::optional<double> min_cash = std::nullopt;

  /// By default it follows from the others, with prizes that fall as one over the place.
  std::optional<double> first = std::nullopt;

  /// Every prize is a multiple of it, but for one that takes what it does not divide of the pool.
  /// By default it is 1, or 0.01 where prizes are small.
  std::optional<double> unit = std::nullopt;
};

/// `payjump payouts`: a prize for each place, in round amounts and in tiers that never narrow. They
/// add up to the pool exactly. Throws InvalidInput, naming the option, if they cannot.
[[nodiscard]] PAYJUMP_API std::vector<double> payout_ladder(const LadderOptions& options);

struct StagesOptions {
  std::size_t entrants = 0;
  double starting_stack = 0;

  /// The numbers of players left. By default they are every one up to 1,000, and above that, one in
  /// each 2% and those at the bubble.
  std::vector<std::size_t> at = {};

  double spread = UnseenOthers().spread;  ///< Of the other stacks, at every stage.
  unsigned threads = 0;
};

struct Stage {
  std::size_t players_left = 0;
  double average_stack = 0;
  double average_equity = 0;  ///< What such a stack is worth.

  /// Of an all-in between two of them. They are absent as in BubbleFactors.
  std::optional<double> bubble_factor = std::nullopt;
  std::optional<double> risk_premium = std::nullopt;

  /// What one of those left is worth with a starting stack, the others sharing the rest.
  double starting_stack_equity = 0;
};

/// `payjump stages`, from the most players to the fewest. Throws InvalidInput.
[[nodiscard]] PAYJUMP_API std::vector<Stage> stages(const Payouts& payouts,
                                                    const StagesOptions& options);

}  // namespace payjump
