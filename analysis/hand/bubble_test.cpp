#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <payjump/bubble.hpp>
#include <payjump/call.hpp>
#include <payjump/error.hpp>
#include <vector>

namespace payjump::analysis {
namespace {

using testing::DoubleNear;
using testing::Each;
using testing::HasSubstr;
using testing::Optional;
using testing::ThrowsMessage;

TEST(BubbleFactors, OfFiveEvenStacksAreTwentyThirteenths) {
  const auto result = bubble_factors(std::vector(5, 1e4), {}, Payouts({50, 30, 20}));
  ASSERT_EQ(result.seats, 5U);
  EXPECT_EQ(result.factors[0], std::nullopt);
  EXPECT_THAT(result.factors[1], Optional(DoubleNear(20.0 / 13, 1e-10)));
  EXPECT_THAT(result.break_even[1], Optional(DoubleNear(20.0 / 33, 1e-10)));
  EXPECT_THAT(result.risk_premiums[1], Optional(DoubleNear(20.0 / 33 - 0.5, 1e-10)));
}

TEST(BubbleFactors, RefuseABountyOnASeatWithNoChips) {
  const BubbleOptions options{.bounties = Bounties({10, 10, 100}, 0, 0.5)};
  EXPECT_THAT(
      [&] {
        return bubble_factors({1000, 300, 0}, {}, Payouts({50, 30}), options);
      },
      ThrowsMessage<InvalidInput>(HasSubstr("3rd seat starts the hand with a bounty")));
}

TEST(BubbleFactors, HaveTheHeroInTheRowAndLetTheLoserKeepAPrize) {
  const auto result = bubble_factors({5000, 3000}, {2000}, Payouts({50, 30, 20}));
  EXPECT_THAT(result.factors[1], Optional(DoubleNear(83.0 / 71, 1e-10)));
  EXPECT_THAT(result.factors[2], Optional(DoubleNear(17.0 / 11, 1e-10)));
}

TEST(BubbleFactors, AreOneWhenTheWinnerTakesAll) {
  const auto result = bubble_factors({7, 2}, {5, 11, 3}, Payouts({100}));
  EXPECT_THAT(result.factors[1], Optional(DoubleNear(1, 1e-10)));
  EXPECT_THAT(result.factors[2], Optional(DoubleNear(1, 1e-10)));
}

TEST(BubbleFactors, AreAbsentWithNothingToWin) {
  EXPECT_THAT(bubble_factors({5, 3}, {}, Payouts({10, 10})).factors, Each(std::nullopt));
  EXPECT_THAT(bubble_factors({5, 3}, {}, Payouts({0})).factors, Each(std::nullopt));
  EXPECT_THAT(bubble_factors({5, 0}, {4}, Payouts({3, 2, 1})).factors, Each(std::nullopt));
}

TEST(BubbleFactors, AreAbsentOnlyForTheSeatThatIsLockedUp) {
  const auto result =
      bubble_factors({1e6, 100}, std::vector(28, 100.0), Payouts(std::vector(20, 1000.0)));
  EXPECT_EQ(result.factors[1], std::nullopt);
  EXPECT_THAT(result.factors[2], Optional(testing::Gt(2)));
}

TEST(BubbleFactors, FallForThePlayerWhoCanWinABounty) {
  // The winner takes all, so a chip is worth (100 + 30) / 10 before the hand.
  const auto result =
      bubble_factors({6, 2}, {2}, Payouts({100}), {.bounties = Bounties({10, 10}, 10, 0.5)});
  const double now = 6 * 13.0;
  EXPECT_THAT(result.factors[1],
              Optional(DoubleNear((now - 4 * 13) / (8 * 12.5 + 5 - now), 1e-10)));
  EXPECT_THAT(result.factors[2], Optional(DoubleNear(1, 1e-10)));
}

TEST(BubbleFactors, NeedABountyForEachSeat) {
  const BubbleOptions options{.bounties = Bounties({1}, 0, 0)};
  const auto run = [&] { return bubble_factors({1, 2}, {}, Payouts({1}), options); };
  EXPECT_THAT(run, ThrowsMessage<InvalidInput>(HasSubstr("one for each of the 2 seats")));
}

TEST(BubbleFactors, AreGivenForNearlyEqualAndForExtremeStacks) {
  const Payouts payouts({50, 30, 20});
  const auto even = bubble_factors({1e4, 1e4}, {1e6, 1e3}, payouts).factors[1];
  const auto near = bubble_factors({1e4, std::nextafter(1e4, 0)}, {1e6, 1e3}, payouts).factors[2];
  EXPECT_THAT(near, Optional(DoubleNear(even.value_or(-1), 1e-9)));
  EXPECT_THAT(bubble_factors({1.5e308, 9e307}, {6e307}, payouts).factors[1],
              Optional(DoubleNear(83.0 / 71, 1e-10)));
  EXPECT_NO_THROW((void)bubble_factors({6e17, 6e17, 1}, {}, payouts));
}

CallPrice price_of(const Spot& spot, double pot, double call) {
  Warnings warnings;
  return price_call(spot, {.pot = pot, .call = call}, warnings);
}

TEST(CallPrice, IsPotOddsWhenTheWinnerTakesAll) {
  const CallPrice price = price_of({{900, 200, 700}, {100}}, 900, 300);
  EXPECT_EQ(price.needed_by_chips, 0.25);
  EXPECT_THAT(price.needed_by_icm, Optional(DoubleNear(0.25, 1e-10)));
  EXPECT_THAT(price.stacks, testing::ElementsAre(900, 1100, 1800, 200, 600, 1400));
}

TEST(CallPrice, WithNoDeadMoneyIsTheBreakEvenEquity) {
  Spot spot{.stacks = {3000, 2000},
            .payouts = {50, 30, 20},
            .bounties = {4, 6},
            .others = {2000, 900},
            .others_bounty = 5,
            .progressive = 0};
  const CallPrice price = price_of(spot, 3000, 3000);
  spot.stacks[1] += 3000;
  Warnings warnings;
  EXPECT_THAT(spot_bubble_factors(spot, {}, warnings).break_even[1],
              Optional(DoubleNear(price.needed_by_icm.value_or(-1), 1e-10)));
}

TEST(CallPrice, NeedsACallThatFitsThePotAndTheStack) {
  EXPECT_THROW(price_of({{10, 10}, {1}}, 5, 0), InvalidInput);
  EXPECT_THROW(price_of({{10, 10}, {1}}, 5, 6), InvalidInput);
  EXPECT_THROW(price_of({{4, 10}, {1}}, 9, 5), InvalidInput);
  EXPECT_EQ(price_of({{5, 0}, {1}}, 5, 5).needed_by_chips, 0.5);
}

}  // namespace
}  // namespace payjump::analysis
