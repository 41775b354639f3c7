#include "approx/time/time_rule.hpp"

#include <gtest/gtest.h>

#include <boost/math/special_functions/bessel.hpp>

#include "testing/fifty_digits.hpp"

namespace payjump::approx {
namespace {

TEST(BesselZeros, AreThoseOfJ0WithTheirSpacing) {
  const FiftyDigits pi = acos(FiftyDigits(-1));
  for (int index = 0; index < int{BesselZeros::kCount}; ++index) {
    const FiftyDigits zero = boost::math::cyl_bessel_j_zero(FiftyDigits(0), index + 1);
    const FiftyDigits slope = boost::math::cyl_bessel_j(1, zero);
    EXPECT_DOUBLE_EQ(kBesselZeros.position[index], static_cast<double>(zero / pi));
    EXPECT_DOUBLE_EQ(kBesselZeros.weight[index],
                     static_cast<double>(2 / (pi * zero * slope * slope)));
  }
}

}  // namespace
}  // namespace payjump::approx
