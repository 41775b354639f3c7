#include "cards/strength.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <vector>

#include "cards/deck.hpp"

namespace payjump::cards {
namespace {

TEST(Strength, EverySevenCardsGiveTheKnownCountOfEachKind) {
  const Evaluator& evaluate = Evaluator::shared();
  const Deck deck;
  std::vector<std::int64_t> hands(1 << 15);
  const auto add_cards = [&](const auto& self, const Holding& held, std::size_t next,
                             int more) -> void {
    for (; next < deck.size(); ++next) {
      const Holding larger = held + Holding(deck[next]);
      more == 1 ? void(++hands[evaluate(larger)]) : self(self, larger, next + 1, more - 1);
    }
  };
  add_cards(add_cards, Holding(), 0, 7);

  std::array<std::int64_t, 9> kinds{};
  for (std::size_t strength = 0; strength < hands.size(); ++strength) {
    if (hands[strength] > 0)
      kinds.at(static_cast<std::size_t>(kind_of(strength))) += hands[strength];
  }
  EXPECT_THAT(kinds, testing::ElementsAre(23'294'460, 58'627'800, 31'433'400, 6'461'620, 6'180'020,
                                          4'047'644, 3'473'184, 224'848, 41'584));
  EXPECT_EQ(hands.size() - std::ranges::count(hands, 0), 4'824);
}

/// By the rule book: the kind, and then the ranks from the most numerous and the highest.
std::vector<int> rank_of_five(const std::vector<Card>& five) {
  std::vector<std::pair<int, int>> groups;
  for (int rank = 0; rank < kRanks; ++rank) {
    if (const int count = std::ranges::count(five, rank, rank_of); count > 0)
      groups.emplace_back(count, rank);
  }
  std::ranges::sort(groups, std::greater());
  const bool flush = std::ranges::count(five, suit_of(five[0]), suit_of) == 5;
  const bool wheel = groups.size() == 5 && groups[0].second == kAce && groups[1].second == 3;
  const bool straight = wheel || (groups.size() == 5 && groups[0].second - groups[4].second == 4);
  const int most = groups[0].first;
  const bool second_pair = groups[1].first == 2;
  std::vector<int> rank{straight && flush          ? 8
                        : most == 4                ? 7
                        : most == 3 && second_pair ? 6
                        : flush                    ? 5
                        : straight                 ? 4
                        : most == 3                ? 3
                        : second_pair              ? 2
                                                   : most - 1};
  for (const auto& group : groups) rank.push_back(wheel ? 0 : group.second);
  return rank;
}

TEST(Strength, OrdersHandsAsTheBestFiveOfSevenDo) {
  Random random(1, 0);
  std::vector<std::pair<std::vector<int>, Strength>> hands;
  // Short decks make the rare kinds common.
  for (const CardSet gone : {CardSet{0}, CardSet{0x0FE0'0FE0'0FE0'0FE0}, CardSet{0xFFFF'FFFF}}) {
    Deck deck(gone);
    for (int deal = 0; deal < 5'000; ++deal, deck.gather()) {
      Holding seven;
      for (int card = 0; card < 7; ++card) seven += Holding(deck.deal(random));
      std::vector<int> best;
      for (unsigned kept = 0; kept < 128; ++kept) {
        if (std::popcount(kept) != 5) continue;
        std::vector<Card> five;
        for (unsigned rest = kept; rest != 0; rest &= rest - 1)
          five.push_back(deck[std::countr_zero(rest)]);
        best = std::max(best, rank_of_five(five));
      }
      hands.emplace_back(best, Evaluator::shared()(seven));
    }
  }
  std::ranges::sort(hands);
  for (std::size_t at = 1; at < hands.size(); ++at) {
    ASSERT_LE(hands[at - 1].second, hands[at].second);
    ASSERT_EQ(hands[at - 1].first == hands[at].first, hands[at - 1].second == hands[at].second);
  }
}

}  // namespace
}  // namespace payjump::cards
