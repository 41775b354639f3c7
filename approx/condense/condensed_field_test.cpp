#include "approx/condense/condensed_field.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/numeric/double_double.hpp"
#include "testing/every_target.hpp"

namespace payjump::approx {
namespace {

/// A crowd over a few octaves, with one tiny stack and one giant.
std::vector<double> crowd_and_outliers(std::size_t players) {
  std::vector<double> stacks(players);
  for (std::size_t i = 0; i < players; ++i) stacks[i] = 1e4 * std::exp2(3 * std::sin(i * 0.7));
  stacks[players / 3] = 1;
  stacks.back() = 1e9;
  return stacks;
}

TEST(CondensedField, StandsForACrowdWithAFewRepresentatives) {
  const std::vector<double> chips = crowd_and_outliers(70'001);
  const core::LiveStacks stacks(chips, 1, 1e9);
  on_every_target([&] {
    const CondensedField field(stacks, 10'000, ErrorBudget(1e-11), 0);
    EXPECT_LT(field.stacks().size(), 60);
    EXPECT_TRUE(std::ranges::is_sorted(field.stacks()));
    EXPECT_LE(field.stacks().front(), stacks.smallest);
    EXPECT_EQ(field.stacks().back(), stacks.largest);

    core::PreciseSum by_players;
    core::PreciseSum by_representatives;
    for (std::size_t i = 0; i < stacks.size(); ++i)
      by_players += -std::expm1(-stacks[i] * field.stop_time());
    for (std::size_t i = 0; i < field.stacks().size(); ++i) {
      by_representatives +=
          -field.weights()[i] * std::expm1(-field.stacks()[i] * field.stop_time());
    }
    EXPECT_NEAR(by_representatives.value(), by_players.value(), 1e-10);
    // By the stop time, the paid places are some seven deviations behind the count.
    EXPECT_GT(by_players.value(), 10'600);
    EXPECT_LT(by_players.value(), 12'000);
  });
}

TEST(CondensedField, TakesOnePanelForAnOrdinaryField) {
  std::vector<double> chips(1'000);
  for (std::size_t i = 0; i < chips.size(); ++i) chips[i] = 1e4 * std::exp2(3 * std::sin(i * 0.7));
  const core::LiveStacks stacks(chips, std::ranges::min(chips), std::ranges::max(chips));
  const CondensedField field(stacks, 150, ErrorBudget(1e-11), 0);
  EXPECT_EQ(field.panels().size(), 1);
  EXPECT_LT(field.stacks().size(), 22);
}

TEST(CondensedField, KeepsTheChipsOfAFewAboveAMillionCrumbs) {
  std::vector<double> chips(1'000'000, 1);
  for (std::size_t i = 0; i < 300; ++i) chips[i * 3'001] = 1e12 + 1e10 * i;
  const core::LiveStacks stacks(chips, 1, std::ranges::max(chips));
  on_every_target([&] {
    const CondensedField field(stacks, 20, ErrorBudget(1e-12), 0);
    EXPECT_NEAR(field.chips() / stacks.scale / (300 * 1e12 + 1e10 * 44'850 + 999'700), 1, 1e-14);
  });
}

TEST(CondensedField, ExpandsASmoothValueToEveryPlayer) {
  const std::vector<double> chips = crowd_and_outliers(1'003);
  const core::LiveStacks stacks(chips, 1, 1e9);
  on_every_target([&] {
    const CondensedField field(stacks, 150, ErrorBudget(1e-11), 0);
    const auto per_chip = [&](double stack) { return 1 / (1 + stack * field.stop_time() / 4); };
    std::vector<double> at_representatives(field.stacks().size());
    std::ranges::transform(field.stacks(), at_representatives.begin(), per_chip);
    std::vector<double> values(stacks.size());
    field.expand(at_representatives, {.largest = 1}, values);
    for (std::size_t i = 0; i < stacks.size(); ++i) {
      ASSERT_NEAR(values[i] / stacks[i] / per_chip(stacks[i]), 1, 1e-12) << i;
    }
  });
}

}  // namespace
}  // namespace payjump::approx
