#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/hand/valued_table.hpp"

namespace payjump::analysis {

/// A pot between two players, and the stacks that they have behind.
struct Contest {
  std::array<double, 2> behind{};
  double pot = 0;

  /// Whether all three amounts are whole numbers.
  [[nodiscard]] bool in_whole_chips() const noexcept;
};

/// Two players' values over every result of a contest, from the first one's worst to their best.
struct EquityMap {
  /// The first player's and then the second's, for each point in turn.
  std::vector<double> stacks;
  Values values;

  /// The most that a straight line between neighbouring points is out by, if that was asked for.
  /// It holds at every whole chip, or in a contest with fractions, at every millionth of the range.
  std::optional<double> max_error;

  [[nodiscard]] std::size_t points() const noexcept { return stacks.size() / 2; }
};

// In both of these, `table` seats the two players, with the pot shared so that both have chips.
// Values, and their error, are money times `scale`. They throw InvalidInput if there is nothing to
// play for.

/// Points `step` chips apart, and the end of the range. Refuses over 10,000,000 steps.
EquityMap map_at_steps(const ValuedTable& table, const Contest& contest, double step,
                       double scale = 1);

/// Few points, placed so that straight lines stay within `max_error`: by default a round amount
/// near a ten-thousandth of what is at stake. Refuses an error that the table cannot resolve.
EquityMap map_within(const ValuedTable& table, const Contest& contest,
                     std::optional<double> max_error, double scale = 1);

}  // namespace payjump::analysis
