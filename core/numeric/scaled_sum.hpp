#pragma once

#include <span>
#include <utility>

#include "core/numeric/double_double.hpp"
#include "core/numeric/scaling.hpp"

namespace payjump::core {

/// A sum of amounts that may be too large for a double, though its means and shares are not.
class ScaledSum {
 public:
  ScaledSum() = default;
  explicit ScaledSum(std::span<const double> amounts) { add(amounts); }

  void add(std::span<const double> amounts) {
    for (const double amount : amounts) {
      make_room_for(amount);
      scaled_ += amount * scale_;
    }
  }

  void add(double amount, double times) {
    make_room_for(amount);
    scaled_ += DoubleDouble(amount * scale_) * times;
  }

  [[nodiscard]] double divided_by(double count) const {
    return (scaled_.precisely() / count).high / scale_;
  }

  /// Of a sum of 0, every share is 0.
  [[nodiscard]] double share(double amount) const {
    return scaled_.value() > 0 ? amount * scale_ / scaled_.value() : 0;
  }

 private:
  void make_room_for(double amount) {
    if (amount * scale_ < 0x1p64) return;
    const double former = std::exchange(scale_, scale_for(amount));
    const DoubleDouble sum = std::exchange(scaled_, {}).precisely();
    scaled_ += sum * (scale_ / former);
  }

  double scale_ = scale_for(0);
  PreciseSum scaled_;
};

}  // namespace payjump::core
