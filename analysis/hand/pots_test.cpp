#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <future>
#include <numeric>
#include <payjump/equities.hpp>
#include <payjump/table.hpp>
#include <vector>

#include "testing/refusal_matcher.hpp"
#include "testing/seeded_property.hpp"

namespace payjump::analysis {
namespace {

using testing::ElementsAre;
using Amounts = std::vector<double>;

struct Hand {
  Amounts bets;
  std::vector<int> ranks;
  Amounts dead = {};
};

struct Settled {
  Amounts stacks;
  Amounts equities;
};

Settled settled(const Table& table, const Hand& hand) {
  Settled result{Amounts(hand.bets.size()), Amounts(hand.bets.size())};
  table.showdown({hand.bets, hand.ranks, hand.dead}, result.stacks, result.equities);
  return result;
}

/// Nothing but plain bounties of 1, 10 and 100 is paid.
Table for_bounties(const Amounts& seats) {
  return {seats, {}, Payouts({0}), Bounties({1, 10, 100}, 0, 0)};
}

auto are_about(const Amounts& expected) {
  return testing::Pointwise(testing::DoubleNear(1e-9), expected);
}

TEST(Pots, AShortStackWinsTheMainPotButNotABountyThatItDoesNotCover) {
  const Settled hand = settled(for_bounties({6000, 3000, 2500}), {{6000, 3000, 2500}, {2, 3, 1}});
  EXPECT_THAT(hand.stacks, ElementsAre(4000, 0, 7500));
  EXPECT_THAT(hand.equities, are_about({10 + 101 * 4 / 11.5, 0, 101 * 7.5 / 11.5}));
}

TEST(Pots, ATieSplitsThePotAndTheKnockout) {
  const Settled hand = settled(for_bounties({50, 50, 25}), {{25, 25, 25}, {1, 1, 2}});
  EXPECT_THAT(hand.stacks, ElementsAre(62.5, 62.5, 0));
  EXPECT_THAT(hand.equities, are_about({55.5, 55.5, 0}));
}

TEST(Pots, ABigBlindAnteIsDeadInTheMainPot) {
  const Table table = for_bounties({50, 50, 3});
  EXPECT_THAT(settled(table, {{0, 20, 3}, {0, 2, 1}, {0, 10, 0}}).stacks, ElementsAre(50, 37, 16));
  EXPECT_THAT(settled(table, {{0, 20, 3}, {0, 2, 1}}).stacks, ElementsAre(50, 47, 6));
}

TEST(Pots, ABetThatIsTheStackButForRoundingIsAllIn) {
  const Table table = for_bounties({0.3, 0.8, 1});
  EXPECT_THAT(settled(table, {{0.1 + 0.2, 0.1 + 0.7, 0.8}, {2, 2, 1}}).stacks,
              ElementsAre(0, 0, testing::DoubleEq(2.1)));
}

TEST(Pots, RefuseAHandThatCannotBePlayed) {
  const auto hand = [](const Hand& played) {
    return [=] { settled(for_bounties({5, 3, 2}), played); };
  };
  EXPECT_THAT(hand({{5, 4, 2}, {1, 2, 3}}), IsRefusedWith("2nd seat's bet is 4"));
  EXPECT_THAT(hand({{NAN, 1, 1}, {1, 2, 3}}), IsRefusedWith("1st seat's bet is nan"));
  EXPECT_THAT(hand({{1, 1, 1}, {0, 0, 0}}), IsRefusedWith("everyone has folded"));
  EXPECT_THAT(hand({{1, 1, 1}, {1, -1, 0}}), IsRefusedWith("rank is -1"));
  EXPECT_THAT(hand({{1, 1, 1}, {1, 2}}), IsRefusedWith("2 ranks"));
  EXPECT_THAT(hand({{1, 1, 1}, {1, 2, 0}, {2, 0, 0}}), IsRefusedWith("dead money is 2"));
  EXPECT_THAT(hand({{1, 1, 1, 9, 1, 1}, {1, 2, 0, 1, 2, 0}}), IsRefusedWith("in the 2nd hand"));
}

TEST(Pots, ThreadsThatShareATableGetTheSameBits) {
  const Table table({60, 30, 25}, {40, 9}, Payouts({5, 3, 2}), Bounties({1, 2, 3}, 2, 0.5));
  const Hand hand{{60, 30, 25}, {2, 3, 1}};
  const Amounts alone = settled(table, hand).equities;
  std::array<std::future<void>, 4> threads;
  for (auto& thread : threads) {
    thread = std::async(std::launch::async, [&] {
      for (int round = 0; round < 200; ++round) ASSERT_EQ(settled(table, hand).equities, alone);
    });
  }
}

/// A hand in whole chips, at a table in a small field.
struct Dealt {
  Amounts seats;
  Amounts bounties;
  Hand hand;
  Amounts others = {7, 19};
  Amounts prizes = {50, 30, 20, 12, 8, 5, 3};
  double others_bounty = 4;
  double progressive = 0;
};

int drawn(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

Dealt any_hand() {
  Dealt dealt;
  dealt.progressive = drawn(0, 4) / 4.0;
  const int to_call = drawn(1, 12);
  for (int seat = drawn(2, 10); seat > 0; --seat) {
    const int stack = drawn(1, 12);
    const int rank = seat == 1 ? drawn(1, 3) : drawn(0, 3);
    const int dead = drawn(0, 5) == 0 ? drawn(0, stack - 1) : 0;
    dealt.seats.push_back(stack);
    dealt.bounties.push_back(drawn(0, 30));
    dealt.hand.ranks.push_back(rank);
    dealt.hand.dead.push_back(dead);
    dealt.hand.bets.push_back(
        dead + std::min(stack - dead - (rank == 0), rank == 0 ? drawn(0, to_call) : to_call));
  }
  return dealt;
}

/// Knows nothing of pots: each seat's nth chip goes to the best of those who stayed and put in an
/// nth.
Settled chip_by_chip(const Dealt& dealt) {
  const auto& bets = dealt.hand.bets;
  const auto& ranks = dealt.hand.ranks;
  const auto& dead = dealt.hand.dead;
  const std::size_t seats = bets.size();
  const auto takers = [&](std::size_t owner, double nth) {
    std::vector<std::size_t> best;
    for (int rank = 1; rank <= 3 && best.empty(); ++rank) {
      for (std::size_t seat = 0; seat < seats; ++seat) {
        if (ranks[seat] == rank && bets[seat] - dead[seat] >= nth) best.push_back(seat);
      }
    }
    return best.empty() ? std::vector{owner} : best;
  };
  const auto pay = [](Amounts& accounts, const std::vector<std::size_t>& among, double amount) {
    for (const std::size_t seat : among) accounts[seat] += amount / among.size();
  };

  Amounts stacks(seats);
  for (std::size_t seat = 0; seat < seats; ++seat) {
    stacks[seat] += dealt.seats[seat] - bets[seat];
    pay(stacks, takers(seat, 0), dead[seat]);
    for (int nth = 1; nth <= bets[seat] - dead[seat]; ++nth) pay(stacks, takers(seat, nth), 1);
  }

  Amounts after = stacks;
  Amounts before = dealt.seats;
  after.insert(after.end(), dealt.others.begin(), dealt.others.end());
  before.insert(before.end(), dealt.others.begin(), dealt.others.end());
  Amounts money = equities(Field(after, before), Payouts(dealt.prizes), {Method::exact}).values;
  double in_play = dealt.others_bounty * dealt.others.size();
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const double cash = stacks[seat] > 0 ? 0 : dealt.bounties[seat] * (1 - dealt.progressive);
    pay(money, takers(seat, bets[seat] - dead[seat]), cash);
    in_play += dealt.bounties[seat] - cash;
  }
  money.resize(seats);
  for (std::size_t seat = 0; seat < seats; ++seat) {
    money[seat] += in_play * stacks[seat] / std::reduce(before.begin(), before.end());
  }
  return {stacks, money};
}

Settled by_table(const Dealt& dealt) {
  return settled({dealt.seats, dealt.others, Payouts(dealt.prizes),
                  Bounties(dealt.bounties, dealt.others_bounty, dealt.progressive)},
                 dealt.hand);
}

TEST(Pots, AgreeWithSettlingChipByChip) {
  EXPECT_TRUE(holds([] {
    const Dealt dealt = any_hand();
    const Settled plain = chip_by_chip(dealt);
    const Settled ours = by_table(dealt);
    RC_ASSERT(testing::Value(ours.stacks, are_about(plain.stacks)));
    RC_ASSERT(testing::Value(ours.equities, are_about(plain.equities)));
  }));
}

TEST(Pots, KeepTheChipsAndTheMoneyOfAFinalTable) {
  EXPECT_TRUE(holds([] {
    Dealt dealt = any_hand();
    dealt.others.clear();
    dealt.prizes.resize(dealt.seats.size());
    const auto sum = [](const Amounts& amounts) {
      return std::reduce(amounts.begin(), amounts.end());
    };
    const Settled ours = by_table(dealt);
    RC_ASSERT(std::abs(sum(ours.stacks) - sum(dealt.seats)) < 1e-12);
    RC_ASSERT(std::abs(sum(ours.equities) - sum(dealt.prizes) - sum(dealt.bounties)) < 1e-8);
  }));
}

}  // namespace
}  // namespace payjump::analysis
