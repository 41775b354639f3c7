#pragma once

#include <cstddef>
#include <span>

#include "core/amounts.hpp"

namespace payjump::engine {

/// What makes the stacks after a hand an outcome of a table.
class OutcomeRules {
 public:
  /// `scale` is one at which the seats' chips can be added up.
  OutcomeRules(std::span<const double> seats, const core::AmountSummary& others, double scale);

  /// The seats' chips, in that scale.
  [[nodiscard]] double chips() const { return chips_; }

  /// Throws InvalidInput unless these are whole, valid outcomes.
  void check(std::span<const double> outcomes) const;

 private:
  [[nodiscard]] bool allows(std::span<const double> outcome) const;
  [[noreturn]] void refuse(std::span<const double> outcomes, std::size_t index) const;

  std::size_t seats_;
  core::AmountSummary others_;
  double scale_;
  double chips_ = 0;
};

}  // namespace payjump::engine
