#include <cmath>
#include <numeric>
#include <payjump/payjump.hpp>

#include "testing/every_target.hpp"
#include "testing/refusal_matcher.hpp"

namespace payjump::solver {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pointwise;

const Spot kShortStacks{
    .stacks = {600, 400, 7100, 4900}, .payouts = {45, 27, 18}, .blinds = {300, 600}};

std::vector<double> after(const Spot& spot, const FutureOptions& future) {
  Warnings warnings;
  return future_equities(spot, future, warnings).values.totals();
}

// The answers are from nested solves with real cards, and a big blind is worth 4.15, 1.78 and 4.
TEST(Future, IsNearNestedSolvesWithRealCards) {
  EXPECT_THAT(after(kShortStacks, {2}),
              Pointwise(DoubleNear(0.04), {9.344, 12.917, 36.745, 30.994}));
  EXPECT_THAT(after({.stacks = {1500, 9000, 3000}, .payouts = {50, 30, 20}, .blinds = {300, 600}},
                    {2, Blinds{600, 1200, 100}}),
              Pointwise(DoubleNear(0.04), {26.337, 43.502, 30.16}));
  EXPECT_THAT(
      after({.stacks = {6750, 2250, 2250, 2250}, .payouts = {90, 54, 36}, .blinds = {150, 300}},
            {2}),
      Pointwise(DoubleNear(0.04), {67.084, 40.079, 38.352, 34.485}));
}

TEST(Future, ChangesNothingOnceEveryPrizeIsTheSame) {
  Spot settled = kShortStacks;
  settled.payouts = {25, 25, 25, 25};
  EXPECT_THAT(after(settled, {2}), testing::Each(DoubleNear(25, 1e-12)));
}

TEST(Future, NoHandsIsIcm) {
  EXPECT_EQ(after(kShortStacks, {}), spot_equities(kShortStacks).values.totals());
}

TEST(Future, ANewLevelAppliesOnceItsHandsHaveBeenPlayed) {
  Spot raised = kShortStacks;
  raised.blinds = {500, 1000, 50};
  EXPECT_EQ(after(kShortStacks, {2, raised.blinds, 0}), after(raised, {2}));
  EXPECT_EQ(after(kShortStacks, {2, raised.blinds, 2}), after(kShortStacks, {2}));
}

// So each outcome is priced as the next hand's own spot would be.
TEST(Future, TheButtonMovesOnAndWithTwoLeftTheBigBlindDoes) {
  const Spot spot{
      .stacks = {3000, 5000, 4000}, .payouts = {50, 30, 20}, .blinds = {300, 600}, .button = 0};
  Warnings warnings;
  const CallPrice price = price_call(
      spot, {.hero = 0, .villain = 1, .pot = 3000, .call = 3000, .future = {3}}, warnings);
  Spot next = spot;
  next.stacks = {3000, 8000, 4000};
  next.button = 1;
  EXPECT_NEAR(price.values.total(2 * CallPrice::fold), after(next, {3})[0], 0.01);
  // The last seat had the big blind, so the second takes it, and the last has the button.
  next.stacks = {0, 11000, 4000};
  next.button = 2;
  EXPECT_NEAR(price.values.total(2 * CallPrice::lose + 1), after(next, {3})[1], 0.01);
  EXPECT_EQ(price.values.total(2 * CallPrice::lose), 20);
  EXPECT_EQ(price.future_hands, 3);
}

TEST(Future, PushFoldOnItsOutcomesIsOneHandMore) {
  Spot spot{.stacks = {6000, 2500, 4000, 1500}, .payouts = {50, 30, 20}, .blinds = {300, 600, 50}};
  spot.bounties = {10, 30, 5, 20};
  spot.progressive = 0.5;
  Warnings warnings;
  const PushFold solution = push_fold(spot, {.accuracy = 0.01, .future = {2}}, warnings);
  EXPECT_THAT(solution.equities,
              Pointwise(DoubleNear(0.03 * solution.big_blind), after(spot, {3})));
  EXPECT_THAT(solution.equities_before, Pointwise(DoubleNear(1e-9), after(spot, {})));
}

TEST(Future, TheSameBitsOnAnyThreadsAndNearlyOnAnyTarget) {
  const std::vector<double> one = after(kShortStacks, {.hands = 3, .threads = 1});
  EXPECT_EQ(after(kShortStacks, {.hands = 3, .threads = 2}), one);
  on_every_target([&] { EXPECT_THAT(after(kShortStacks, {3}), Pointwise(DoubleNear(0.02), one)); });
}

TEST(Future, AStoppedRunGivesTheDepthThatItFinished) {
  Warnings warnings;
  const FutureOptions asked{.hands = 50, .observer = [](const auto&) { return false; }};
  const FutureEquities stopped = future_equities(kShortStacks, asked, warnings);
  EXPECT_LT(stopped.hands, 50);
  EXPECT_EQ(stopped.values.totals(), after(kShortStacks, {stopped.hands}));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("stopped")));
}

TEST(Future, ADealAddsUpAndLeavesWhatIsAsked) {
  Warnings warnings;
  const Deal deal = future_deal(kShortStacks, {.leave = 5}, {2}, warnings);
  const Deal plain = spot_deal(kShortStacks, DealRule::icm, {.leave = 5}, warnings);
  const double shift = after(kShortStacks, {2})[0] - after(kShortStacks, {})[0];
  EXPECT_NEAR(deal.amounts[0] - plain.amounts[0], shift * 85 / 90, 0.02);
  Spot knockout = kShortStacks;
  knockout.bounties = {9, 9, 9, 9};
  EXPECT_THAT(future_deal(knockout, {}, {2}, warnings).amounts,
              Pointwise(DoubleNear(0.01), after(kShortStacks, {2})));
  EXPECT_NEAR(std::reduce(deal.amounts.begin(), deal.amounts.end()), 85, 1e-9);
}

TEST(Future, IsRefusedWhereverOthersPlay) {
  Spot listed = kShortStacks;
  listed.others = {1000};
  Spot unseen = kShortStacks;
  unseen.unseen = {5, 3000};
  Warnings warnings;
  const auto is_refused = IsRefusedWith("final table");
  for (const Spot& spot : {listed, unseen}) {
    EXPECT_THAT([&] { return future_equities(spot, {1}, warnings); }, is_refused);
    EXPECT_THAT([&] { return future_deal(spot, {}, {1}, warnings); }, is_refused);
    EXPECT_THAT([&] { return future_bubble_factors(spot, {}, {1}, warnings); }, is_refused);
    EXPECT_THAT([&] { return push_fold(spot, {.future = {1}}, warnings); }, is_refused);
    EXPECT_THAT([&] { return equity_map(spot, {.second = 1, .future = {1}}, warnings); },
                is_refused);
  }
  EXPECT_THAT(
      [&] {
        return future_bubble_factors(kShortStacks, {0, 2, 3}, {1}, warnings);
      },
      IsRefusedWith("1 of the 4 players left is at other tables"));
  EXPECT_THAT(
      [&] {
        return push_fold(kShortStacks, {.seats = {2, 3}, .future = {1}}, warnings);
      },
      is_refused);
}

TEST(Future, ThoseWhoHaveBustedAreNotAtOtherTables) {
  Spot spot = kShortStacks;
  spot.others = {0};
  std::vector<double> expected = after(kShortStacks, {2});
  expected.push_back(0);
  EXPECT_THAT(after(spot, {2}), Pointwise(DoubleNear(1e-6), expected));
}

TEST(Future, MoneyThatEveryoneIsSureOfChangesNoBubbleFactor) {
  const auto factor = [](std::vector<double> payouts) {
    Warnings warnings;
    const Spot spot{
        .stacks = {9000, 7000, 3000, 2000}, .payouts = std::move(payouts), .blinds = {300, 600}};
    return future_bubble_factors(spot, {}, {2}, warnings).factors[1].value();
  };
  EXPECT_NEAR(factor({1000, 990, 980, 970}), factor({30, 20, 10}), 0.01);
}

TEST(Future, RefusesByName) {
  const auto of = [](Spot spot, const FutureOptions& future, const auto& change) {
    change(spot);
    return [=] { after(spot, future); };
  };
  const auto as_it_is = [](Spot&) {};
  EXPECT_THAT(of(kShortStacks, {2}, [](Spot& spot) { spot.blinds = {}; }),
              IsRefusedWith("`blinds`"));
  EXPECT_THAT(of(kShortStacks, {2}, [](Spot& spot) { spot.stacks.resize(11, 1); }),
              IsRefusedWith("final table"));
  EXPECT_THAT(of(kShortStacks, {.hands = 2, .pruning = -1}, as_it_is), IsRefusedWith("`pruning`"));
  EXPECT_THAT(of(kShortStacks, {.hands = 9, .pruning = 0}, as_it_is),
              IsRefusedWith<TooLarge>("practical is 4"));
  EXPECT_THAT(of(kShortStacks, {SIZE_MAX}, as_it_is), IsRefusedWith<TooLarge>("practical"));
}

}  // namespace
}  // namespace payjump::solver
