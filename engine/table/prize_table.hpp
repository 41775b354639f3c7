#pragma once

#include <array>
#include <payjump/payouts.hpp>
#include <span>
#include <vector>

#include "approx/table/table_grid.hpp"
#include "core/amounts.hpp"
#include "core/ladder.hpp"
#include "core/limits.hpp"
#include "engine/exact/subset_formula.hpp"
#include "engine/table/outcome_rules.hpp"

namespace payjump::engine {

/// The prize equities of one table, in a field that stands still.
///
/// A seat's equity is what it would be if all the rest finished ahead of the table, which is a
/// final table for the last prizes, plus what it gains because they may not.
class PrizeTable {
 public:
  /// Throws InvalidInput unless they make a table and a field.
  PrizeTable(const std::vector<double>& seats, const std::vector<double>& others,
             const Payouts& payouts, double tolerance, approx::Outcomes outcomes);

  /// Writes the equities of rows of stacks that each add up to the seats' chips; it checks nothing.
  /// Among the seats with no chips the larger `bust_order` finishes higher, and 0 ties with busted
  /// others.
  void evaluate(std::span<const double> stacks, std::span<const double> bust_order,
                double* equities) const;

  /// `[i][j]` is the money that seat i gains for a chip added to seat j, or 0 if either has none.
  [[nodiscard]] approx::SeatSlopes chip_values(std::span<const double> stacks) const;

  /// The least stack in the rest of the field that has chips, or infinity.
  [[nodiscard]] double least_of_the_rest() const { return rest_.smallest_positive; }

  [[nodiscard]] const OutcomeRules& rules() const { return rules_; }

 private:
  using SeatValues = SubsetFormula::Values;
  static_assert(core::kMaxSeats == SubsetFormula::kMostPlayers);

  void evaluate_rows(std::span<const double> stacks, std::span<const double> bust_order,
                     double* equities) const;

  void check_pool(const std::vector<double>& seats, std::vector<double> field,
                  const Payouts& payouts, double tolerance) const;

  [[nodiscard]] double bust_prize(std::span<const double> stacks,
                                  std::span<const double> bust_order, std::size_t seat,
                                  std::size_t live) const;

  core::AmountSummary rest_;
  double scale_;
  OutcomeRules rules_;
  core::Ladder::ToMoney to_money_;
  approx::TableShape shape_;
  approx::TableGrid grid_;
  bool last_prizes_differ_ = false;
  std::array<SubsetFormula, core::kMaxSeats> final_tables_;  ///< For 1, 2, ... live seats.
  SeatValues last_prizes_{};                                 ///< Those that the live others leave.
  SeatValues prizes_of_the_gone_{};  ///< Where 1, 2, ... seats tie with the busted others.
};

}  // namespace payjump::engine
