#pragma once

#include <algorithm>
#include <limits>

#include "io/numeral.hpp"

namespace payjump {

/// Whether one big blind makes each stack the count beside it, to within that count's rounding.
class BigBlindFit {
 public:
  void add(const Numeral& stack, const Numeral& count) {
    least_ = std::max(least_, value_of(stack) / (value_of(count) + 1));
    if (value_of(count) > 0.5) most_ = std::min(most_, value_of(stack) / (value_of(count) - 0.5));
  }

  /// With few blinds, any two columns would pass, so it must also be pinned down.
  [[nodiscard]] bool fits() const { return least_ <= most_ && most_ < 1.1 * least_; }

 private:
  static constexpr double kSmallestBlind = 20;

  static double value_of(const Numeral& numeral) {
    return numeral.value(numeral.fits('.') ? '.' : ',').value_or(0);
  }

  double least_ = kSmallestBlind;
  double most_ = std::numeric_limits<double>::infinity();
};

}  // namespace payjump
