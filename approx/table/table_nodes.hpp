#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "approx/error_budget.hpp"
#include "core/ladder.hpp"
#include "core/limits.hpp"
#include "core/live_stacks.hpp"

namespace payjump::approx {

using SeatValues = std::array<double, core::kMaxSeats>;

/// A time node of a table's integral. `prizes[r]` is the node's width times the prize to expect if
/// r seats have finished by then, less the prize that r seats leave once all the rest have
/// finished.
struct TableNode {
  double time = 0;
  SeatValues prizes{};
};
using TableNodes = std::vector<TableNode>;

/// Whatever the seats hold, their own factor of the integrand is smooth in this measure of time.
class SlowTime {
 public:
  explicit SlowTime(double chips) : unit_(4 / chips) {}
  [[nodiscard]] double at(double time) const { return std::log1p(time / unit_); }
  [[nodiscard]] double time_at(double slow) const { return unit_ * std::expm1(slow); }

 private:
  double unit_;
};

/// What a table's integral is of.
struct TableShape {
  std::size_t seats = 0;
  double chips = 0;     ///< The most that the seats hold, in the rest's scale.
  SeatValues limits{};  ///< The prize that r seats leave once all the rest have finished.
};

// Three stages, each with fewer nodes than the last. All are in rising order.

/// Nodes fine enough for the whole field.
TableNodes fine_nodes(const core::LiveStacks& rest, const TableShape& table,
                      const core::Ladder& ladder, const ErrorBudget& budget);

/// Chebyshev panels, which hold for any prizes.
TableNodes panel_nodes(std::span<const TableNode> fine, const TableShape& table,
                       double log_accuracy);

/// Gauss's nodes for these prizes, as few as agree with the panels; or the panels themselves.
TableNodes gauss_nodes(std::span<const TableNode> fine, const TableNodes& panels,
                       const TableShape& table, double log_accuracy);

}  // namespace payjump::approx
