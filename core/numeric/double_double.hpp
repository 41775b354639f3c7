#pragma once

#include <bit>
#include <compare>
#include <cstdint>

// More precision than a double has, alike on every system. The language's own wider type is no
// wider on Apple silicon, and is slow on other Arm processors.

namespace payjump::core {

/// A double and the error of its rounding, after Dekker (1971). An operation errs by under 1e-22 of
/// its operands. The range is a double's.
struct DoubleDouble {
  constexpr DoubleDouble(double whole = 0) : high(whole) {}
  constexpr DoubleDouble(double rounded, double error) : high(rounded), low(error) {}

  double high = 0;  ///< The nearest double.
  double low = 0;

  /// Knuth's error-free sum.
  static constexpr DoubleDouble two_sum(double a, double b) {
    const double sum = a + b;
    const double part = sum - a;
    return {sum, (a - (sum - part)) + (b - part)};
  }

  friend constexpr auto operator<=>(const DoubleDouble&, const DoubleDouble&) = default;

  friend constexpr DoubleDouble operator-(DoubleDouble a) { return {-a.high, -a.low}; }
  friend constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + -b; }

  friend constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble sum = two_sum(a.high, b.high);
    return normalized(sum.high, sum.low + (a.low + b.low));
  }

  friend constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const double product = a.high * b.high;
    const double a_head = head_of(a.high);
    const double b_head = head_of(b.high);
    return normalized(product, (a_head * b_head - product) + a_head * (b.high - b_head + b.low) +
                                   (a.high - a_head + a.low) * b.high);
  }

  friend constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
    const double quotient = a.high / b.high;
    return normalized(quotient, (a - b * quotient).high / b.high);
  }

 private:
  static constexpr DoubleDouble normalized(double larger, double smaller) {
    const double sum = larger + smaller;
    return {sum, smaller - (sum - larger)};
  }

  /// The first 26 bits, so that the product of two is exact.
  static constexpr double head_of(double value) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) >> 27 << 27);
  }
};

inline constexpr DoubleDouble kPrecisePi{0x1.921fb54442d18p+1, 0x1.1a62633145c07p-53};
inline constexpr DoubleDouble kPreciseLn2{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/// sin(pi x), for x from -1 to 1.
constexpr DoubleDouble sin_pi(DoubleDouble x) {
  const DoubleDouble angle = kPrecisePi * x;
  const DoubleDouble square = angle * angle;
  DoubleDouble series = 1;
  for (int power = 34; power > 0; power -= 2) series = 1 - series * square / (power * (power + 1));
  return angle * series;
}

/// Compensated summation. It is several times quicker than adding up DoubleDoubles.
class PreciseSum {
 public:
  void operator+=(DoubleDouble term) {
    const DoubleDouble sum = DoubleDouble::two_sum(sum_, term.high);
    sum_ = sum.high;
    lost_ += sum.low + term.low;
  }

  [[nodiscard]] DoubleDouble precisely() const { return DoubleDouble::two_sum(sum_, lost_); }
  [[nodiscard]] double value() const { return sum_ + lost_; }

 private:
  double sum_ = 0;
  double lost_ = 0;
};

}  // namespace payjump::core
