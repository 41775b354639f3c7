#pragma once

#include <cstddef>
#include <vector>

namespace payjump {

/// Equities in their two parts, each in the layout of the stacks that they price.
struct EquityParts {
  std::vector<double> prizes;
  std::vector<double> bounties;  ///< Empty in a tournament without them.

  [[nodiscard]] bool has_bounties() const noexcept { return !bounties.empty(); }

  [[nodiscard]] double total(std::size_t index) const noexcept {
    return prizes[index] + (has_bounties() ? bounties[index] : 0.0);
  }

  [[nodiscard]] std::vector<double> totals() const {
    std::vector<double> sums = prizes;
    for (std::size_t index = 0; index < bounties.size(); ++index) sums[index] += bounties[index];
    return sums;
  }
};

}  // namespace payjump
