#pragma once

#include <payjump/export.h>
#include <payjump/payouts.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace payjump {

struct TableOptions {
  /// The error promised, from 1e-12 to 1e-3, in the sense of Options::tolerance.
  double tolerance = 1e-11;
};

/// One table in a field that stands still. It is prepared once, and then prices the outcomes of a
/// hand at a cost that does not depend on the field. Copies share what was prepared.
class PAYJUMP_API Table {
 public:
  /// `seats` are the 2 to 10 stacks before the hand, chips already bet included. `others` are the
  /// stacks at every other table, and may be empty. Throws InvalidInput as Field does.
  Table(const std::vector<double>& seats, const std::vector<double>& others, const Payouts& payouts,
        const TableOptions& options = {});

  /// Writes each seat's prize equity, given the seats' stacks after the hand. `outcomes` holds one
  /// outcome, or several one after another; `equities` has the same size and must not overlap it.
  /// Seats that bust finish in the order of their stacks before the hand.
  ///
  /// Runs on the calling thread, may be called from many at once, and allocates nothing. Throws
  /// InvalidInput, before writing anything, if a stack is invalid or an outcome's chips differ
  /// from the seats' by more than 1e-9 of them.
  void evaluate(std::span<const double> outcomes, std::span<double> equities) const;

  [[nodiscard]] std::span<const double> seats() const noexcept;
  [[nodiscard]] double tolerance() const noexcept;

 private:
  class Prepared;
  std::shared_ptr<const Prepared> prepared_;
};

}  // namespace payjump
