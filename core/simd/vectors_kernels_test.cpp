#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "testing/every_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/vectors_kernels_test.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::core::HWY_NAMESPACE {
namespace {

/// The worst of error(x), for x of either sign whose size runs from `least` to `most`.
double worst_over(double least, double most, double (*error)(double)) {
  double worst = 0;
  for (int step = 0; step <= 3000; ++step) {
    const double x = least * std::pow(most / least, step / 3000.0);
    for (const double each : {error(x), error(-x)}) worst = each <= worst ? worst : each;
    if (std::isnan(worst)) break;
  }
  return worst;
}

double error_from(Vec value, DoubleDouble truth) {
  return std::abs((hn::GetLane(value) - truth).high);
}

double relative_error(Vec value, DoubleDouble truth) {
  return std::abs((hn::GetLane(value) / truth - 1).high);
}

template <std::size_t Terms>
double power_error(double x) {
  const double whole = std::trunc(x);
  const DoubleDouble exponent = (x - whole) * kPreciseLn2;
  DoubleDouble less_one = 0;
  for (int power = 22; power > 0; --power) less_one = (1 + less_one) * exponent / power;
  const DoubleDouble value = (1 + less_one) * std::ldexp(1, whole);
  const Exponential result = power_of_two<Terms>(splat(x));
  return std::max(relative_error(result.value, value),
                  relative_error(result.less_one, whole == 0 ? less_one : value - 1));
}

double turn_error(double x) {
  const double turn = std::remainder(x, 2);
  const Complex result = half_turns(splat(x));
  return std::max(error_from(result.re, sin_pi(DoubleDouble(0.5) - std::abs(turn))),
                  error_from(result.im, sin_pi(turn)));
}

double small_sine_error(double x) { return relative_error(half_turns(splat(x)).im, sin_pi(x)); }

double log_error(double x) {
  return std::abs(hn::GetLane(rough_log(splat(std::abs(x)))) - std::log(std::abs(x)));
}

void check_elementary_functions() {
  EXPECT_LT(worst_over(1e-40, 1000, power_error<11>), 1e-15);
  EXPECT_LT(worst_over(1e-40, 1000, power_error<10>), 3e-15);
  EXPECT_LT(worst_over(1e-40, 1000, power_error<6>), 2e-8);
  EXPECT_LT(worst_over(1e-3, 1e15, turn_error), 5e-16);
  EXPECT_LT(worst_over(1e-20, 0.5, small_sine_error), 5e-16);
  EXPECT_LT(worst_over(1e-150, 1e150, log_error), 2e-3);

  const Clock fresh = clock_after(zeros());
  EXPECT_EQ(least_of(fresh.waiting), 1);
  EXPECT_EQ(most_of(fresh.finished), 0);
  const Clock spent = clock_after(splat(1e300));
  EXPECT_LT(most_of(spent.waiting), 1e-99);
  EXPECT_EQ(least_of(spent.finished), 1);
}

}  // namespace
}  // namespace payjump::core::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::core {

HWY_EXPORT(check_elementary_functions);

TEST(VectorFunctions, KeepTheirStatedErrors) {
  on_every_target([] { HWY_DYNAMIC_DISPATCH(check_elementary_functions)(); });
}

}  // namespace payjump::core
#endif
