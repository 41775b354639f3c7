#include "approx/spectral/pool_check.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <stdexcept>
#include <vector>

namespace payjump::approx {
namespace {

TEST(PoolCheck, PassesTheTrueEquitiesAndStopsWrongOnes) {
  const std::vector<double> chips{0.5, 1.5};
  const std::vector<double> prizes{1};
  const core::Ladder ladder(prizes, chips.size());
  const CondensedField field(core::LiveStacks(chips, 0.5, 1.5), 1, ErrorBudget(1e-11), 0);
  const auto check = [&](double per_chip) {
    check_pool(field, std::vector{0.5, per_chip}, ladder, PayJumps(ladder), 1e-11);
  };
  EXPECT_NO_THROW(check(0.5));
  EXPECT_THROW(check(0.5 + 1e-9), std::logic_error);
  EXPECT_THROW(check(std::nan("")), std::logic_error);
  EXPECT_NO_THROW(check_places(field, std::vector{0.5, 1.5, 0.5, 1.0 / 6}, 2, 1e-11));
  EXPECT_THROW(check_places(field, std::vector{0.5, 1.5, 0.5, 0.16666667}, 2, 1e-11),
               std::logic_error);
}

}  // namespace
}  // namespace payjump::approx
