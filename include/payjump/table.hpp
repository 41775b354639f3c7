#pragma once

#include <payjump/export.h>
#include <payjump/bounties.hpp>
#include <payjump/payouts.hpp>

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace payjump {

struct TableOptions {
  /// The error promised, from 1e-12 to 1e-3, in the sense of Options::tolerance.
  double tolerance = 1e-11;
};

/// How a hand was played: an entry for each seat. Several hands follow one another.
struct Showdowns {
  /// All that each seat put in, blinds and antes included.
  std::span<const double> bets;

  /// 1 for the best hand, more for a worse one, the same for a tie, and 0 for a fold.
  std::span<const int> ranks;

  /// The part of each bet that nobody had to match, as a big blind ante is. May be empty.
  std::span<const double> dead = {};

  /// Amounts that differ by no more than this share are the same, so that a bet added up in
  /// floating point still matches a stack. From 0 to 0.01; about 2e-7 suits floats.
  double rounding = 1e-14;
};

/// Two seats' equities as they share their chips, from Table::map. Copies share what was prepared.
class PAYJUMP_API EquityCurve {
 public:
  /// Writes the first seat's equity and then the second's, for each of the first one's `stacks`.
  /// It runs as Table::evaluate does, and refuses a stack that is not from 0 to chips().
  void evaluate(std::span<const double> stacks, std::span<double> equities) const;

  /// The same for one stack.
  [[nodiscard]] std::array<double, 2> operator()(double stack) const;

  /// What the two share.
  [[nodiscard]] double chips() const noexcept;

 private:
  friend class Table;
  class Prepared;
  EquityCurve() = default;
  std::shared_ptr<const Prepared> prepared_;
};

/// One table in a field that stands still. It is prepared once, and then prices the outcomes of a
/// hand at a cost that does not depend on the field. Copies share what was prepared.
class PAYJUMP_API Table {
 public:
  /// `seats` are the 2 to 10 stacks before the hand, chips already bet included. `others` are the
  /// stacks at every other table, and may be empty. Throws InvalidInput as Field does.
  Table(const std::vector<double>& seats, const std::vector<double>& others, const Payouts& payouts,
        const TableOptions& options = {});

  /// The same in a knockout, where an equity is prizes and bounties together.
  Table(const std::vector<double>& seats, const std::vector<double>& others, const Payouts& payouts,
        const Bounties& bounties, const TableOptions& options = {});

  /// Writes each seat's equity, given the seats' stacks after the hand. `outcomes` holds one
  /// outcome, or several one after another; `equities` has the same size and must not overlap it.
  /// Seats that bust finish in the order of their stacks before the hand.
  ///
  /// Runs on the calling thread, may be called from many at once, and allocates nothing. Throws
  /// InvalidInput, before writing anything, if a stack is invalid or an outcome's chips differ
  /// from the seats' by more than 1e-9 of them.
  ///
  /// A knockout goes to the one seat that gained, if it covered the busted one. Any other outcome
  /// with a knockout is refused, since only showdown() can tell who won it.
  void evaluate(std::span<const double> outcomes, std::span<double> equities) const;

  /// Settles hands, and writes each seat's stack and equity after them. Each different bet of a
  /// seat that is still in caps a pot, ties split it, and what nobody matched goes back. A knockout
  /// goes to the winners of the last pot that the busted seat was in.
  ///
  /// It runs as evaluate() does, and refuses a bet above its stack and a hand that all have folded.
  void showdown(const Showdowns& hands, std::span<double> stacks, std::span<double> equities) const;

  /// Prepares the equities of two seats, from 0, over every way to share their chips, within the
  /// table's tolerance. Either wins the other's bounty by taking them all. `outcome` is any one of
  /// those ways, and says where the other seats stand; by default it is the stacks before the hand.
  [[nodiscard]] EquityCurve map(std::size_t first, std::size_t second,
                                std::span<const double> outcome = {}) const;

  /// At `i * seats + j`, what seat i's equity gains for each chip added to seat j's stack from
  /// outside the game: the derivative before the hand. It is 0 where either has no chips.
  [[nodiscard]] std::vector<double> chip_values() const;

  [[nodiscard]] std::span<const double> seats() const noexcept;
  [[nodiscard]] double tolerance() const noexcept;

 private:
  class Prepared;
  std::shared_ptr<const Prepared> prepared_;
};

}  // namespace payjump
