#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "cards/cards.hpp"

namespace payjump::cards {

/// Of the best five among seven cards: the larger wins, and equals split.
using Strength = std::int16_t;

enum class Kind {
  high_card,
  pair,
  two_pair,
  trips,
  straight,
  flush,
  full_house,
  quads,
  straight_flush
};

Kind kind_of(Strength strength);

/// Cards in a form that adds up, so that a board is put together once for all the hands on it.
class Holding {
 public:
  constexpr Holding() = default;
  constexpr explicit Holding(Card card) : counts_(kCounts[card]), cards_(only(card)) {}
  constexpr explicit Holding(Combo combo) : Holding(Holding(combo.high) + Holding(combo.low)) {}

  static constexpr Holding of(CardSet cards) {
    Holding sum;
    for (; cards != 0; cards &= cards - 1) sum += Holding(first_of(cards));
    return sum;
  }

  /// The two must share no card.
  constexpr Holding& operator+=(const Holding& more) {
    counts_ += more.counts_;
    cards_ += more.cards_;
    return *this;
  }
  friend constexpr Holding operator+(Holding some, const Holding& more) { return some += more; }

  [[nodiscard]] constexpr CardSet cards() const { return cards_; }

 private:
  friend class Evaluator;
  static constexpr int kLowRanks = 6;

  /// Four bits count each suit. Above them, a digit in base 5 counts each rank: the low ranks from
  /// bit 16, and the high ones from bit 32.
  static constexpr std::array<std::uint64_t, 64> kCounts = [] {
    std::array<std::uint64_t, 64> counts{};
    std::uint64_t digit = 1 << 16;
    for (int rank = 0; rank < kRanks; ++rank, digit *= 5) {
      if (rank == kLowRanks) digit = std::uint64_t{1} << 32;
      for (int suit = 0; suit < kSuits; ++suit)
        counts[card_of(rank, suit)] = digit + (1 << 4 * suit);
    }
    return counts;
  }();

  std::uint64_t counts_ = 0;
  CardSet cards_ = 0;
};

/// Looks up the strength of exactly seven cards.
class Evaluator {
 public:
  /// Fills its tables on the first call, in about a millisecond.
  static const Evaluator& shared();

  Strength operator()(const Holding& seven) const {
    // Five of a suit leave too few cards for a full house or quads.
    const unsigned flush = (seven.counts_ + 0x3333) & 0x8888;
    if (flush == 0) [[likely]] {
      return by_ranks(seven);
    }
    return flushes_[ranks_in(seven.cards_, std::countr_zero(flush) / 4)];
  }

  /// The strength that they would have with no flush.
  [[nodiscard]] Strength by_ranks(const Holding& seven) const {
    return unsuited_[block_[seven.counts_ >> 32] + place_[seven.counts_ >> 16 & 0xFFFF]];
  }

 private:
  Evaluator();

  // The high ranks own a block, with a place for each way that low ranks can make up the seven.
  std::array<std::uint16_t, 78'125> block_;
  std::array<std::uint16_t, 15'625> place_;
  std::array<Strength, 49'205> unsuited_;
  std::array<Strength, 1 << kRanks> flushes_;
};

}  // namespace payjump::cards
