#include "approx/time/time_rule.hpp"

#include <gtest/gtest.h>

#include <boost/math/special_functions/bessel.hpp>
#include <numbers>

namespace payjump::approx {
namespace {

TEST(BesselZeros, AreThoseOfJ0WithTheirSpacing) {
  constexpr long double kPi = std::numbers::pi_v<long double>;
  for (int index = 0; index < int{BesselZeros::kCount}; ++index) {
    const long double zero = boost::math::cyl_bessel_j_zero(0.0L, index + 1);
    const long double slope = boost::math::cyl_bessel_j(1, zero);
    EXPECT_DOUBLE_EQ(kBesselZeros.position[index], zero / kPi);
    EXPECT_DOUBLE_EQ(kBesselZeros.weight[index], 2 / (kPi * zero * slope * slope));
  }
}

}  // namespace
}  // namespace payjump::approx
