#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <payjump/equities.hpp>
#include <random>

#include "analysis/hand/contest.hpp"
#include "analysis/hand/icm_leaf.hpp"
#include "analysis/hand/polyline.hpp"

namespace payjump::analysis {
namespace {

using testing::ElementsAre;

IcmLeaf table_for(const Contest& contest, const std::vector<double>& others, const Payouts& payouts,
                  const std::optional<Bounties>& bounties = {}) {
  return {{{contest.behind[0] + contest.pot / 2, contest.behind[1] + contest.pot / 2},
           others,
           bounties},
          payouts,
          1e-11};
}

/// The furthest that the lines of `map` stray from the points of `truth`.
double worst_line_error(const EquityMap& map, const EquityMap& truth) {
  double worst = 0;
  std::size_t left = 0;
  for (std::size_t point = 0; point < truth.stacks.size(); point += 2) {
    while (map.stacks[left + 2] < truth.stacks[point]) left += 2;
    const double along =
        (truth.stacks[point] - map.stacks[left]) / (map.stacks[left + 2] - map.stacks[left]);
    for (const std::size_t player : {0, 1}) {
      const double line =
          std::lerp(map.values.total(left + player), map.values.total(left + 2 + player), along);
      worst = std::max(worst, std::abs(line - truth.values.total(point + player)));
    }
  }
  return worst;
}

TEST(MapAtSteps, IncludesBothEndsOfTheRange) {
  const Contest contest{{500, 200}, 100};
  const Payouts payouts({50, 30, 20});
  const EquityMap map = map_at_steps(table_for(contest, {400}, payouts), contest, 200);
  EXPECT_THAT(map.stacks, ElementsAre(300, 500, 500, 300, 700, 100, 800, 0));
  EXPECT_NEAR(map.values.total(2), equities(Field({500, 300, 400}), payouts).values[0], 1e-9);
  EXPECT_NEAR(map.values.total(7), 20, 1e-9);
}

TEST(MapAtSteps, AddsNoSliverForRounding) {
  const Contest contest{{0.1, 0.1}, 0.1};
  EXPECT_EQ(map_at_steps(table_for(contest, {}, Payouts({1})), contest, 0.1).points(), 4U);
}

TEST(MapAtSteps, PaysAKnockoutOfAPlayerWhoIsAllIn) {
  const Contest contest{{60, 0}, 40};
  const auto table = table_for(contest, {100}, Payouts({0}), Bounties({10, 20}, 10, 0));
  EXPECT_THAT(map_at_steps(table, contest, 40).values.bounties,
              testing::Pointwise(testing::DoubleEq(), {12.0, 8.0, 10.0 + 20, 0.0}));
}

TEST(MapAtSteps, RefusesAStepThatGetsNowhere) {
  const Contest contest{{500, 200}, 0};
  const auto table = table_for(contest, {}, Payouts({1}));
  EXPECT_THROW(map_at_steps(table, contest, 0), InvalidInput);
  EXPECT_THROW(map_at_steps(table, contest, 1e-9), InvalidInput);
  EXPECT_THROW(map_at_steps(table, {{700, 0}, 0}, 1), InvalidInput);
}

TEST(MapWithin, AStraightLineHasOnlyItsEndsAndThePotLostSplitAndWon) {
  const Contest contest{{5000, 3000}, 100};
  EXPECT_EQ(map_within(table_for(contest, {900}, Payouts({100})), contest, {}).points(), 5U);
}

TEST(MapWithin, KeepsItsErrorAtEveryChipOfRandomSpots) {
  std::mt19937 random(1);
  const auto chips = [&] { return std::ceil(std::exp(random() % 7000 / 1000.0)); };
  for (int spot = 0; spot < 24; ++spot) {
    const Contest contest{{chips(), chips()}, chips()};
    std::vector<double> others(1 + random() % 6);
    std::generate(others.begin(), others.end(), chips);
    std::vector<double> prizes(others.size() + 1, 100);
    if (spot % 3 > 0) std::generate(prizes.begin(), prizes.end(), chips);
    if (spot % 3 > 1) std::sort(prizes.rbegin(), prizes.rend());
    const auto bounties = spot % 2 ? std::optional(Bounties({30, 70}, 20, 0.5)) : std::nullopt;
    const IcmLeaf table = table_for(contest, others, Payouts(prizes), bounties);

    const EquityMap truth = map_at_steps(table, contest, 1);
    for (const double error : {1.0, 0.01}) {
      const EquityMap map = map_within(table, contest, error);
      EXPECT_LE(worst_line_error(map, truth), error) << "spot " << spot;
      for (const double stack : map.stacks) EXPECT_EQ(stack, std::floor(stack));
    }
  }
}

TEST(MapWithin, GoesBetweenChipsWhereTheStacksHaveFractions) {
  const Contest contest{{10.5, 8}, 1.5};
  const IcmLeaf table = table_for(contest, {0.5, 12}, Payouts({50, 30, 20}));
  const EquityMap map = map_within(table, contest, {});
  EXPECT_EQ(map.max_error, 0.001);
  EXPECT_LE(worst_line_error(map, map_at_steps(table, contest, 0.007)), 0.001);
}

TEST(MapWithin, RefusesAnErrorThatWouldChaseNoise) {
  const Contest contest{{500, 200}, 0};
  EXPECT_THROW(map_within(table_for(contest, {9}, Payouts({70, 30})), contest, 1e-12),
               InvalidInput);
}

TEST(PolylineCorners, AreAsFewAsAParabolaAllows) {
  std::vector<CurveSample> parabola;
  for (int step = 0; step <= 10'000; ++step)
    parabola.push_back({.place = step * 1e-4, .heights = {0, step * step * 1e-8}});
  // A chord of x^2 that is h long is out by h^2 / 4, so 1e-4 takes 50 chords.
  EXPECT_THAT(polyline_corners(parabola, std::vector{1.0}, 1e-4).size(),
              testing::AllOf(testing::Ge(51U), testing::Le(52U)));
}

}  // namespace
}  // namespace payjump::analysis
