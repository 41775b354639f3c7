#include "analysis/hand/bounty_pool.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <payjump/error.hpp>

#include "analysis/hand/icm_leaf.hpp"

namespace payjump::analysis {
namespace {

using testing::DoubleEq;
using testing::HasSubstr;
using testing::Pointwise;
using testing::ThrowsMessage;
using Amounts = std::vector<double>;

/// Seats of 50, 30 and 10 chips with bounties of 8, 4 and 20, beside 10 chips with a bounty of 8.
Amounts bounties_after(const Amounts& outcome, double progressive,
                       const std::vector<std::size_t>& winners = {}) {
  const IcmLeaf leaf({{50, 30, 10}, {10}, Bounties({8, 4, 20}, 8, progressive)}, Payouts({0}),
                     1e-11);
  const SeatEquities equities = leaf.price(leaf.ending_of(outcome, winners));
  return {equities.bounties.begin(), equities.bounties.begin() + 3};
}

TEST(Bounties, RefuseWhatIsNoAmountOrShare) {
  EXPECT_THROW(Bounties({-1}, 0, 0), InvalidInput);
  EXPECT_THROW(Bounties({1}, NAN, 0), InvalidInput);
  EXPECT_THROW(Bounties({1}, 0, 1.5), InvalidInput);
  EXPECT_THROW(Bounties({1}, 0, NAN), InvalidInput);
}

TEST(BountyPool, IsSharedByChipsWhileNobodyBusts) {
  EXPECT_THAT(bounties_after({40, 35, 15}, 0.5), Pointwise(DoubleEq(), Amounts{16, 14, 6}));
}

TEST(BountyPool, PaysAKnockoutToTheSeatThatGained) {
  EXPECT_THAT(bounties_after({50, 40, 0}, 0), Pointwise(DoubleEq(), Amounts{10, 8 + 20, 0}));
  EXPECT_THAT(bounties_after({50, 40, 0}, 0.5), Pointwise(DoubleEq(), Amounts{15, 12 + 10, 0}));
}

TEST(BountyPool, NeedsWinnersWhereSeveralGained) {
  const auto unnamed = [] { return bounties_after({55, 35, 0}, 0); };
  EXPECT_THAT(unnamed, ThrowsMessage<InvalidInput>(HasSubstr("name the winners")));
  EXPECT_THAT(bounties_after({55, 35, 0}, 0, {0, 1}), Pointwise(DoubleEq(), Amounts{21, 17, 0}));
  EXPECT_THAT(bounties_after({55, 35, 0}, 1), Pointwise(DoubleEq(), Amounts{22, 14, 0}));
}

TEST(BountyPool, DoesNotGuessThatAShortStackTookABountyThatItDidNotCover) {
  const auto unnamed = [] { return bounties_after({50, 0, 40}, 0); };
  EXPECT_THAT(unnamed, ThrowsMessage<InvalidInput>(HasSubstr("3rd, which gained, did not cover")));
  EXPECT_THAT(bounties_after({60, 0, 30}, 0, {0, 2}),
              Pointwise(DoubleEq(), Amounts{21.6 + 4, 0, 10.8}));
}

TEST(BountyPool, RefusesAWinnerWhoCannotBeOne) {
  EXPECT_THROW(bounties_after({55, 35, 0}, 0, {2}), InvalidInput);
  EXPECT_THROW(bounties_after({55, 35, 0}, 0, {3}), InvalidInput);
  EXPECT_THROW(bounties_after({55, 35, 0}, 0, {1, 1}), InvalidInput);
}

TEST(BountyShares, PutWhatStaysInPlayOnTheWinnersHeads) {
  Ending ending(Amounts{60, 0, 20, 20});
  ending.knocked_out_by[1] = 0b0101;
  PerSeat<double> heads{8, 16, 4, 4};
  const auto equities =
      share_bounties(Amounts{8, 16, 4, 4}, 0.25, ending, core::ScaledSum(Amounts{100}), 0, &heads);
  EXPECT_THAT(heads, Pointwise(DoubleEq(), PerSeat<double>{8 + 2, 0, 4 + 2, 4}));
  EXPECT_THAT(equities, Pointwise(DoubleEq(), PerSeat<double>{12 + 6, 0, 4 + 6, 4}));
}

TEST(BountyEquities, CoverTheOthersAndSurviveHugeStacks) {
  EXPECT_THAT(bounty_equities(Bounties({8, 4}, 8, 0), Amounts{1.5e308, 9e307}, {},
                              Amounts{1.5e308, 9e307, 6e307}),
              Pointwise(DoubleEq(), Amounts{10, 6, 4}));
}

TEST(BountyEquities, PayABustOnlyToAKnownWinner) {
  const Bounties bounties({8, 4, 8}, 0, 0.5);
  const Amounts stacks{75, 25, 0};
  EXPECT_THAT(bounty_equities(bounties, stacks, Amounts{50, 25, 25}, stacks),
              Pointwise(DoubleEq(), Amounts{12 + 4, 4, 0}));
  EXPECT_THAT([&] { return bounty_equities(bounties, stacks, {}, stacks); },
              ThrowsMessage<InvalidInput>(HasSubstr("stacks_before")));
}

}  // namespace
}  // namespace payjump::analysis
