#pragma once

#include <numeric>
#include <span>

namespace payjump::core {

/// Turns amounts into shares of a sum, which may be too large for a double.
class Shares {
 public:
  explicit Shares(std::span<const double> amounts)
      : sum_(std::accumulate(amounts.begin(), amounts.end(), 0.0L)) {}

  /// 0 where the sum is.
  [[nodiscard]] double of(double amount) const noexcept {
    return sum_ > 0 ? static_cast<double>(amount / sum_) : 0.0;
  }

 private:
  long double sum_;
};

}  // namespace payjump::core
