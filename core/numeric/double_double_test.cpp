#include "core/numeric/double_double.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <vector>

#include "core/numeric/scaled_sum.hpp"
#include "testing/fifty_digits.hpp"

namespace payjump::core {
namespace {

double error_of(DoubleDouble value, const FiftyDigits& truth) {
  return static_cast<double>(abs(FiftyDigits(value.high) + value.low - truth));
}

TEST(DoubleDouble, KeepsItsStatedError) {
  for (int step = 1; step < 500; ++step) {
    const DoubleDouble a = kPrecisePi * step / 499;
    const DoubleDouble b = 1 + kPreciseLn2 / step;
    const FiftyDigits x = FiftyDigits(a.high) + a.low;
    const FiftyDigits y = FiftyDigits(b.high) + b.low;
    EXPECT_LT(error_of(a - b, x - y), 1e-30);
    EXPECT_LT(error_of(a * b, x * y), 1e-22 * (a * b).high);
    EXPECT_LT(error_of(a / b, x / y), 1e-22 * (a / b).high);
  }
}

TEST(DoubleDouble, HasItsConstantsAndItsSine) {
  const FiftyDigits pi = acos(FiftyDigits(-1));
  EXPECT_LT(error_of(kPrecisePi, pi), 1e-32);
  EXPECT_LT(error_of(kPreciseLn2, log(FiftyDigits(2))), 1e-32);
  for (int step = -32; step <= 32; ++step)
    EXPECT_LT(error_of(sin_pi(step / 32.0), sin(pi * step / 32)), 1e-21) << step;
}

TEST(PreciseSum, KeepsWhatADoubleWouldLose) {
  PreciseSum sum;
  for (const double term : {1e-20, 1.0, 1e100, -1e100}) sum += term;
  EXPECT_EQ(sum.value(), 1);
}

TEST(ScaledSum, HasMeansAndSharesAtBothEndsOfTheRange) {
  using Limits = std::numeric_limits<double>;
  for (const double amount : {Limits::denorm_min(), 0.1, Limits::max()}) {
    const ScaledSum sum(std::vector(1000, amount));
    EXPECT_EQ(sum.divided_by(1000), amount);
    EXPECT_DOUBLE_EQ(sum.share(amount), 0.001);
  }
  EXPECT_EQ(ScaledSum(std::vector{1e-300, 0x1p60, 0x1p70, 0x1p130}).divided_by(1), 0x1p130);
  EXPECT_EQ(ScaledSum(std::vector{1.0, 0x1p63, 0x1p64}).divided_by(3), 0x1p63);
  EXPECT_EQ(ScaledSum().share(0), 0);
}

}  // namespace
}  // namespace payjump::core
