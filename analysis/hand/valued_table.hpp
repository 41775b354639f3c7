#pragma once

#include <cstddef>
#include <optional>
#include <payjump/bounties.hpp>
#include <payjump/error.hpp>
#include <payjump/payouts.hpp>
#include <payjump/table.hpp>
#include <span>
#include <string>
#include <vector>

#include "analysis/hand/bounty_pool.hpp"

namespace payjump::analysis {

/// Equities in their two parts.
struct Values {
  std::vector<double> prizes;
  std::vector<double> bounties;  ///< Empty in a tournament without them.

  [[nodiscard]] bool has_bounties() const noexcept { return !bounties.empty(); }
  [[nodiscard]] double total(std::size_t index) const noexcept {
    return prizes[index] + (has_bounties() ? bounties[index] : 0.0);
  }
  [[nodiscard]] std::vector<double> totals() const;

  /// Changes the unit.
  void scale(double factor) noexcept;
};

/// For each outcome, the seats that share its knockouts. Outcomes past its end name nobody.
using Winners = std::vector<std::vector<std::size_t>>;

/// The refusal of one outcome among many.
class BadOutcome : public InvalidInput {
 public:
  BadOutcome(std::size_t index, const std::string& fault) : InvalidInput(fault), index_(index) {}

  [[nodiscard]] std::size_t index() const noexcept { return index_; }

 private:
  std::size_t index_;
};

/// A Table and its bounties: all that a hand's outcome is worth.
class ValuedTable {
 public:
  /// Throws InvalidInput as Table and BountyPool do.
  ValuedTable(const std::vector<double>& seats, const std::vector<double>& others,
              const Payouts& payouts, const std::optional<Bounties>& bounties = std::nullopt,
              const TableOptions& options = {});

  /// The seats' values after each outcome, laid out as the outcomes are. Many outcomes are shared
  /// among the threads. Throws BadOutcome for the first that is refused.
  [[nodiscard]] Values evaluate(std::span<const double> outcomes,
                                const Winners& winners = {}) const;

  /// The most that a value of this size can be out by.
  [[nodiscard]] double error_in(double value) const noexcept;

  [[nodiscard]] std::span<const double> seats() const noexcept { return table_.seats(); }
  [[nodiscard]] double tolerance() const noexcept { return table_.tolerance(); }

  /// The same table, playing for prizes alone.
  [[nodiscard]] ValuedTable without_bounties() const;

 private:
  void evaluate_run(std::span<const double> outcomes, const Winners& winners, std::size_t first,
                    std::size_t count, Values& values) const;

  Table table_;
  std::optional<BountyPool> pool_;

  /// On a ladder that rises somewhere, errors are relative to its largest prize. Otherwise 0.
  double least_scale_ = 0;
};

}  // namespace payjump::analysis
