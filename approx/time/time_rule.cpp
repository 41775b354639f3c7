#include "approx/time/time_rule.hpp"

#include <boost/math/special_functions/bessel.hpp>
#include <cmath>
#include <numbers>

#include "approx/fitted.hpp"

namespace payjump::approx {

TimeRule::TimeRule(double chips, std::size_t paid, double stop_time, double log_accuracy) {
  const auto places = static_cast<double>(paid);
  // The count at which sqrt(t) gives way to log(t): late, if the integral is over soon after.
  const double bend = kBendPerAccuracy * log_accuracy +
                      places * (kBendPerPlace + 6 * places / (places + chips * stop_time));
  scale = bend / chips;
  step = 2 * std::numbers::pi / std::sqrt(2 * log_accuracy * (bend + places));
}

std::size_t TimeRule::nodes_before(double time) const {
  return static_cast<std::size_t>(2 * std::asinh(std::sqrt(time / scale)) / step + 0.25);
}

const BesselZeros& bessel_zeros() {
  static const BesselZeros zeros = [] {
    constexpr long double kPi = std::numbers::pi_v<long double>;
    BesselZeros table{};
    for (std::size_t index = 0; index < BesselZeros::kCount; ++index) {
      const long double zero = boost::math::cyl_bessel_j_zero(0.0L, static_cast<int>(index) + 1);
      const long double slope = boost::math::cyl_bessel_j(1, zero);
      table.position[index] = static_cast<double>(zero / kPi);
      table.weight[index] = static_cast<double>(2 / (kPi * zero * slope * slope));
    }
    return table;
  }();
  return zeros;
}

}  // namespace payjump::approx
