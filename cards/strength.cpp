#include "cards/strength.hpp"

#include <vector>

namespace payjump::cards {
namespace {

constexpr int kCardsShown = 7;

/// Room for the most varied kind: a pair with three kickers.
constexpr int kStrengthsInKind = 13 * 286;

/// Bit r of entry n says that there are more than n cards of rank r.
using RankSets = std::array<unsigned, kSuits>;

int top_rank(unsigned ranks) { return std::bit_width(ranks / 2); }

/// The place of the `count` highest of these ranks among all sets of so many.
int kickers(unsigned ranks, int count) {
  static constexpr auto kChoose = [] {
    std::array<std::array<int, kBoardCards + 1>, kRanks> choose{{{1}}};
    for (int n = 1; n < kRanks; ++n) {
      for (int k = 0; k <= kBoardCards; ++k)
        choose[n][k] = choose[n - 1][k] + (k > 0 ? choose[n - 1][k - 1] : 0);
    }
    return choose;
  }();
  int place = 0;
  for (; count > 0; --count, ranks ^= std::bit_floor(ranks))
    place += kChoose[top_rank(ranks)][count];
  return place;
}

/// A bit for the lowest card of each straight, where bit 0 is the ace of a wheel.
unsigned straights_in(unsigned ranks) {
  unsigned runs = 2 * ranks + (ranks >> kAce);
  for (int more = 0; more < 4; ++more) runs &= runs >> 1;
  return runs;
}

Strength strength_of(Kind kind, int among_its_kind) {
  return static_cast<int>(kind) * kStrengthsInKind + among_its_kind;
}

Strength flush_strength(unsigned ranks) {
  const unsigned straights = straights_in(ranks);
  return straights != 0 ? strength_of(Kind::straight_flush, top_rank(straights))
                        : strength_of(Kind::flush, kickers(ranks, 5));
}

Strength unsuited_strength(const RankSets& sets) {
  const auto [ranks, pairs, trips, quads] = sets;
  const auto led_by = [](Kind kind, unsigned leaders, unsigned others, int count) {
    return strength_of(kind, top_rank(leaders) * (kStrengthsInKind / kRanks) +
                                 kickers(others ^ std::bit_floor(leaders), count));
  };
  const bool several_pairs = (pairs & (pairs - 1)) != 0;
  if (quads != 0) return led_by(Kind::quads, quads, ranks, 1);
  if (trips != 0 && several_pairs) return led_by(Kind::full_house, trips, pairs, 1);
  if (const unsigned runs = straights_in(ranks)) return strength_of(Kind::straight, top_rank(runs));
  if (trips != 0) return led_by(Kind::trips, trips, ranks, 2);
  if (several_pairs) {
    const unsigned high = std::bit_floor(pairs);
    const unsigned both = high | std::bit_floor(pairs ^ high);
    return strength_of(Kind::two_pair, kickers(both, 2) * kRanks + kickers(ranks ^ both, 1));
  }
  if (pairs != 0) return led_by(Kind::pair, pairs, ranks, 3);
  return strength_of(Kind::high_card, kickers(ranks, 5));
}

/// How many cards there are of each of some ranks.
struct RankCounts {
  int in_base_5 = 0;
  int cards = 0;
  RankSets sets{};
};

/// Every way to hold up to seven cards of the ranks from `first` to below `end`.
std::vector<RankCounts> every_holding(int first, int end) {
  std::vector<RankCounts> all(1);
  for (int rank = first, digit = 1; rank < end; ++rank, digit *= 5) {
    for (std::size_t index = 0, without = all.size(); index < without; ++index) {
      RankCounts counts = all[index];
      for (int held = 0; held < kSuits && counts.cards++ < kCardsShown; ++held) {
        counts.in_base_5 += digit;
        counts.sets[held] |= 1 << rank;
        all.push_back(counts);
      }
    }
  }
  return all;
}

}  // namespace

Kind kind_of(Strength strength) { return static_cast<Kind>(strength / kStrengthsInKind); }

const Evaluator& Evaluator::shared() {
  static const Evaluator evaluator;
  return evaluator;
}

Evaluator::Evaluator() {
  std::array<std::vector<RankSets>, kCardsShown + 1> lows;
  for (const RankCounts& low : every_holding(0, Holding::kLowRanks)) {
    place_[low.in_base_5] = lows[low.cards].size();
    lows[low.cards].push_back(low.sets);
  }
  std::size_t next = 0;
  for (const RankCounts& high : every_holding(Holding::kLowRanks, kRanks)) {
    block_[high.in_base_5] = next;
    for (RankSets sets : lows[kCardsShown - high.cards]) {
      for (int held = 0; held < kSuits; ++held) sets[held] |= high.sets[held];
      unsuited_[next++] = unsuited_strength(sets);
    }
  }
  for (unsigned ranks = 0; ranks < flushes_.size(); ++ranks) {
    if (std::popcount(ranks) >= 5) flushes_[ranks] = flush_strength(ranks);
  }
}

}  // namespace payjump::cards
