#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <payjump/error.hpp>
#include <payjump/spot.hpp>

#include "core/numeric/total.hpp"

namespace payjump::analysis {
namespace {

TEST(GeneratedStacks, AreLogNormalQuantiles) {
  constexpr double kUpperQuartile = 0.6744897501960817;
  const std::vector<double> two = generated_stacks(2, 500);
  EXPECT_NEAR(std::log(two[1] / two[0]), 2 * 0.6 * kUpperQuartile, 1e-14);
  EXPECT_THAT(generated_stacks(1, 1000), testing::ElementsAre(1000));
  EXPECT_THAT(generated_stacks(4, 250, 0), testing::Each(250));
}

TEST(GeneratedStacks, RiseAndAddUpToTheChips) {
  const std::vector<double> stacks = generated_stacks(10'001, 5e4, 1.2);
  EXPECT_TRUE(std::is_sorted(stacks.begin(), stacks.end()));
  EXPECT_NEAR(core::total(stacks), 10'001 * 5e4, 1e-6);
}

TEST(GeneratedStacks, RefuseWhatMakesNoField) {
  EXPECT_THROW(std::ignore = generated_stacks(5, 0), InvalidInput);
  EXPECT_THROW(std::ignore = generated_stacks(5, 100, -1), InvalidInput);
  EXPECT_THROW(std::ignore = generated_stacks(5, 100, 60), InvalidInput);
  EXPECT_THROW(std::ignore = generated_stacks(10'000'001, 100), InvalidInput);
}

}  // namespace
}  // namespace payjump::analysis
