#pragma once

#include <algorithm>
#include <limits>

#include "io/read/values/numeral.hpp"

namespace payjump::io {

/// Whether one big blind makes each stack the count beside it, to within that count's rounding.
class BigBlindFit {
 public:
  void add(const Numeral& stack, const Numeral& count) {
    const double chips = stack.value_alone().value_or(0);
    const double blinds = count.value_alone().value_or(0);
    least_ = std::max(least_, chips / (blinds + 1));
    if (blinds > 0.5) most_ = std::min(most_, chips / (blinds - 0.5));
  }

  /// With few blinds, any two columns would pass, so it must also be pinned down.
  [[nodiscard]] bool fits() const { return least_ <= most_ && most_ < 1.1 * least_; }

 private:
  static constexpr double kSmallestBlind = 20;

  double least_ = kSmallestBlind;
  double most_ = std::numeric_limits<double>::infinity();
};

}  // namespace payjump::io
