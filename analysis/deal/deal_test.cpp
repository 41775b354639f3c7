#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <payjump/deal.hpp>
#include <payjump/equities.hpp>
#include <payjump/error.hpp>

#include "testing/seeded_property.hpp"

namespace payjump::analysis {
namespace {

using Money = std::vector<double>;

Money split(const Money& stacks, const Money& prizes, DealRule rule, const DealTerms& terms = {}) {
  return deal(Field(stacks), Payouts(prizes), rule, terms).amounts;
}

TEST(Deal, EachRuleGivesItsKnownAmounts) {
  const Money stacks{5000, 3000, 2000};
  const Money prizes{500, 300, 200};
  EXPECT_EQ(split(stacks, prizes, DealRule::icm), Money({383.93, 327.5, 288.57}));
  EXPECT_EQ(split(stacks, prizes, DealRule::chip), Money({500, 300, 200}));
  EXPECT_EQ(split(stacks, prizes, DealRule::saver), Money({400, 320, 280}));
  EXPECT_EQ(split(stacks, prizes, DealRule::even), Money({333.34, 333.33, 333.33}));
  EXPECT_EQ(split(stacks, prizes, DealRule::icm, {.unit = 5}), Money({385, 325, 290}));
}

TEST(Deal, ATieGoesToTheLargerStackAndThenToTheEarlierSeat) {
  EXPECT_EQ(split({2, 3, 5}, {500, 300, 200}, DealRule::even), Money({333.33, 333.33, 333.34}));
  EXPECT_EQ(split({48, 4, 4, 4}, {2000, 1400, 900, 700}, DealRule::saver),
            Money({2460, 846.67, 846.67, 846.66}));
  // The shares are 0.015 and 0.085, whose remainders are equal only on paper.
  EXPECT_EQ(split({3, 17}, {0.1}, DealRule::chip), Money({0.01, 0.09}));
  for (const Method method : {Method::exact, Method::full}) {
    const Deal equal =
        deal(Field(Money(7, 1000)), Payouts({50, 30, 20}), DealRule::icm, {}, {method});
    EXPECT_EQ(equal.amounts, Money({14.29, 14.29, 14.29, 14.29, 14.28, 14.28, 14.28}));
  }
}

TEST(Deal, MoneyLeftComesOffFirstPrizeAndTheLadderIsNotSorted) {
  EXPECT_EQ(split({5000, 3000, 2000}, {500, 300, 200}, DealRule::icm, {.leave = 100}),
            Money({333.93, 297.5, 268.57}));
  const Deal all_of_it = deal(Field({3, 1}), Payouts({100, 40}), DealRule::icm, {.leave = 100});
  EXPECT_EQ(all_of_it.amounts, Money({10, 30}));
  EXPECT_EQ(all_of_it.left_to_play_for, 100);
}

TEST(Deal, WhatTheUnitDoesNotDivideIsLeftToPlayFor) {
  const Deal rounded =
      deal(Field({1, 1}), Payouts({70.35, 33}), DealRule::even, {.leave = 10, .unit = 20});
  EXPECT_EQ(rounded.amounts, Money({40, 40}));
  EXPECT_EQ(rounded.left_to_play_for, 23.35);
}

TEST(Deal, OnlyLivePlayersAndTheirPrizesTakePart) {
  const Money prizes{50, 30, 20, 10};
  EXPECT_EQ(prizes_left(Field({6, 0, 4}), Payouts(prizes)), 80);
  EXPECT_EQ(split({6, 0, 4}, prizes, DealRule::icm), Money({42, 0, 38}));
  EXPECT_EQ(split({6, 0, 4}, prizes, DealRule::saver), Money({42, 0, 38}));
}

TEST(Deal, SaverIsTheChipSplitWhileLastPlacePaysNothing) {
  EXPECT_EQ(split({5, 3, 2}, {70, 30}, DealRule::saver), Money({50, 30, 20}));
}

TEST(Deal, SaverLeavesNobodyOwing) {
  EXPECT_EQ(split({98, 1, 1}, {0, 0, 90}, DealRule::saver), Money({30, 30, 30}));
}

TEST(Deal, StacksOfAnySizeGiveTheSameSplit) {
  EXPECT_EQ(split({1.5e308, 9e307, 6e307}, {100}, DealRule::chip), Money({50, 30, 20}));
  EXPECT_EQ(split({1, 2}, {0}, DealRule::icm), Money({0, 0}));
}

TEST(Deal, RefusesTermsThatCannotBeMet) {
  const auto refuses = [](DealTerms terms, const char* words) {
    EXPECT_THAT(
        [&] {
          split({5, 3}, {500, 300}, DealRule::even, terms);
        },
        testing::ThrowsMessage<InvalidInput>(testing::HasSubstr(words)));
  };
  refuses({.leave = 500.01}, "first prize");
  refuses({.leave = -1}, "-1");
  refuses({.leave = NAN}, "nan");
  refuses({.unit = 0}, "above 0");
  refuses({.unit = 1e-13}, "too small");
  EXPECT_EQ(deal_rule_named(to_string(DealRule::saver)), DealRule::saver);
  EXPECT_THROW(static_cast<void>(deal_rule_named("chop")), InvalidInput);
}

/// Each rule straight from its definition, for stacks that are all live.
Money unrounded(DealRule rule, const Money& stacks, Money prizes) {
  if (rule == DealRule::icm) return equities(Field(stacks), Payouts(prizes)).values;
  prizes.resize(stacks.size());
  const double pool = std::accumulate(prizes.begin(), prizes.end(), 0.0);
  const double chips = std::accumulate(stacks.begin(), stacks.end(), 0.0);
  const double floor = rule == DealRule::even    ? pool / stacks.size()
                       : rule == DealRule::saver ? prizes.back()
                                                 : 0;
  Money values;
  for (const double stack : stacks)
    values.push_back(floor + (pool - floor * stacks.size()) * stack / chips);
  return values;
}

void check_random_deal() {
  const auto up_to = [](std::int64_t most) {
    return *rc::gen::resize(100, rc::gen::inRange<std::int64_t>(1, most + 1));
  };
  const std::int64_t players = up_to(*rc::gen::element(3, 9, 9, 300));
  const std::int64_t most_chips = *rc::gen::element(3, 1'000'000);
  Money stacks;
  for (std::int64_t player = 0; player < players; ++player) stacks.push_back(up_to(most_chips));
  std::vector<std::int64_t> cents(up_to(players));
  for (std::int64_t& prize : cents) prize = up_to(100'000'000);
  std::sort(cents.rbegin(), cents.rend());
  Money prizes;
  for (const std::int64_t prize : cents) prizes.push_back(prize / 100.0);
  const std::int64_t leave = *rc::gen::element<std::int64_t>(0, up_to(cents.front()));
  const std::int64_t unit = *rc::gen::element(1, 1, 5, 25, 100, 500, 10'000);
  const auto rule =
      *rc::gen::element(DealRule::icm, DealRule::chip, DealRule::saver, DealRule::even);

  const Deal made = deal(Field(stacks), Payouts(prizes), rule, {leave / 100.0, unit / 100.0});
  prizes.front() -= leave / 100.0;
  const Money fair = unrounded(rule, stacks, prizes);
  std::int64_t paid = 0;
  for (std::int64_t player = 0; player < players; ++player) {
    const std::int64_t amount = std::llround(made.amounts[player] * 100);
    RC_ASSERT(made.amounts[player] == amount / 100.0);
    RC_ASSERT(amount % unit == 0);
    RC_ASSERT(std::abs(made.amounts[player] - fair[player]) < unit / 100.0);
    paid += amount;
  }
  const std::int64_t left = std::accumulate(cents.begin(), cents.end(), std::int64_t{0}) - paid;
  RC_ASSERT(made.left_to_play_for == left / 100.0);
  RC_ASSERT(left >= leave && left < leave + unit);
}

TEST(Deal, AnyDealAddsUpExactlyAndStaysWithinAUnitOfItsRule) {
  EXPECT_TRUE(holds(check_random_deal));
}

TEST(Deal, ALooseMethodStillAddsUpOverThousands) {
  Money stacks(5000);
  Money prizes(750);
  std::iota(stacks.begin(), stacks.end(), 1000);
  std::iota(prizes.rbegin(), prizes.rend(), 1'000'000);
  const Deal made =
      deal(Field(stacks), Payouts(prizes), DealRule::icm, {.unit = 1}, {.tolerance = 1e-3});
  EXPECT_EQ(std::accumulate(made.amounts.begin(), made.amounts.end(), 0.0),
            std::accumulate(prizes.begin(), prizes.end(), 0.0));
  EXPECT_EQ(made.left_to_play_for, 0);
}

}  // namespace
}  // namespace payjump::analysis
