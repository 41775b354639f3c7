#include <gtest/gtest.h>

#include <boost/math/special_functions/gamma.hpp>
#include <cmath>

#include "approx/time/time_rule.hpp"
#include "testing/every_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approx/time/time_rule_kernels_test.cpp"
#include <hwy/foreach_target.h>

#include "approx/time/time_rule-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;
namespace {

/// The rule's integral of a gamma density, which should be 1.
double integral_of_density(const TimeRule& rule, double power, double rate) {
  const std::size_t count = rule.nodes_before((2 * power + 80) / rate);
  core::PreciseSum sum;
  for (std::size_t first = 0; first < count; first += kLanes) {
    const TimeNodes nodes = time_nodes(rule, first, count);
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      sum += rate * lanes_of(nodes.width)[lane] *
             boost::math::gamma_p_derivative(power + 1, rate * lanes_of(nodes.time)[lane]);
    }
  }
  return sum.value();
}

}  // namespace
}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::approx {

HWY_EXPORT(integral_of_density);

TEST(TimeRule, IntegratesEveryTermOfAPlacesChanceWithinItsBound) {
  constexpr double kChips = 37;
  on_every_target([] {
    for (const double log_accuracy : {8.0, 18.0, 29.5}) {
      for (const std::size_t paid : {1, 2, 9, 150}) {
        for (const double stop_time : {1.0, 1e6}) {
          const TimeRule rule(kChips, paid, stop_time, log_accuracy);
          for (const std::size_t power : {std::size_t{0}, paid / 2, paid - 1}) {
            for (const double share : {1.0, 0.6, 0.1, 1e-4}) {
              EXPECT_NEAR(HWY_DYNAMIC_DISPATCH(integral_of_density)(rule, power, share * kChips), 1,
                          2.5 * std::exp(-log_accuracy))
                  << paid << " paid, power " << power << ", share " << share;
            }
          }
        }
      }
    }
  });
}

}  // namespace payjump::approx
#endif
