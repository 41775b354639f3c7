#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "approx/error_budget.hpp"
#include "core/ladder.hpp"
#include "core/limits.hpp"
#include "core/live_stacks.hpp"

namespace payjump::approx {

/// A time node of a table's integral. `prizes[r]` is the node's width times the prize to expect if
/// r seats have finished by then, less the prize that r seats leave once all the rest have
/// finished.
struct TableNode {
  double time = 0;
  std::array<double, core::kMaxSeats> prizes{};
};

/// What the rest of the field means to a table, on so few time nodes that their number does not
/// grow with the field. Times are in the scale of the rest's stacks.
class TableGrid {
 public:
  /// With no rest, which needs no nodes.
  TableGrid() = default;

  /// `chips` is the most that the seats hold, in the rest's scale. The ladder is the whole field's.
  TableGrid(const core::LiveStacks& rest, std::size_t seats, double chips,
            const core::Ladder& ladder, const ErrorBudget& budget);

  /// The ladder's expectation for each seat, beyond what it would get if all the rest finished
  /// ahead of the table. A stack of 0 never rings.
  [[nodiscard]] std::array<double, core::kMaxSeats> gains(std::span<const double> stacks) const;

  /// Nodes are stored in blocks of this many: their times, and then their prizes for each r.
  static constexpr std::size_t kBlock = 8;
  struct alignas(64) Row {
    std::array<double, kBlock> nodes{};
  };

 private:
  std::size_t nodes_ = 0;
  std::vector<Row> rows_;
};

}  // namespace payjump::approx
