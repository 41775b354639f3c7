#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace payjump::cards {

inline constexpr int kRanks = 13;  ///< From 0 for a deuce.
inline constexpr int kSuits = 4;
inline constexpr int kAce = kRanks - 1;
inline constexpr int kBoardCards = 5;

/// 16 times the suit, plus the rank.
using Card = std::uint8_t;

/// A bit for each card.
using CardSet = std::uint64_t;
inline constexpr CardSet kWholeDeck = 0x1FFF'1FFF'1FFF'1FFF;

constexpr Card card_of(int rank, int suit) { return 16 * suit + rank; }
constexpr int rank_of(Card card) { return card % 16; }
constexpr int suit_of(Card card) { return card / 16; }
constexpr CardSet only(Card card) { return CardSet{1} << card; }
constexpr Card first_of(CardSet cards) { return std::countr_zero(cards); }

/// A bit for each rank that the cards have in a suit.
constexpr unsigned ranks_in(CardSet cards, int suit) { return cards >> 16 * suit & 0x1FFF; }

/// A hand is two cards up to suits, and its number is its place in the chart, row by row: AA, AKs
/// and so on to A2s, then AKo, KK, KQs.
inline constexpr std::size_t kHands = 169;

constexpr std::size_t hand_of(int rank, int other, bool suited) {
  const bool is_row = (rank > other) == suited;
  return kRanks * (kAce - (is_row ? rank : other)) + kAce - (is_row ? other : rank);
}

constexpr int combos_of(std::size_t hand) {
  const std::size_t row = hand / kRanks;
  const std::size_t column = hand % kRanks;
  return row == column ? 6 : row < column ? 4 : 12;
}

/// Two particular cards.
struct Combo {
  Card high = 0;
  Card low = 0;

  [[nodiscard]] constexpr CardSet cards() const { return only(high) | only(low); }
  [[nodiscard]] constexpr std::size_t hand() const {
    return hand_of(rank_of(high), rank_of(low), suit_of(high) == suit_of(low));
  }
};

inline constexpr std::size_t kCombos = 1326;
inline constexpr std::array<Combo, kCombos> kEveryCombo = [] {
  std::array<Combo, kCombos> combos;
  const auto nth = [](int n) { return card_of(n / kSuits, n % kSuits); };
  for (int high = 0, next = 0; high < kRanks * kSuits; ++high) {
    for (int low = 0; low < high; ++low) combos[next++] = {nth(high), nth(low)};
  }
  return combos;
}();

/// "A", "Ah" and "AKs".
char rank_name(int rank);
std::string card_name(Card card);
std::string hand_name(std::size_t hand);

// Each takes one off the front of a text, if it is there. Case is free, a ten may be "10", and a
// suit its symbol.
std::optional<int> take_rank(std::string_view& text);
std::optional<Card> take_card(std::string_view& text);

/// "2h7hJc" or "[2h 7h Jc]". Throws InvalidInput, naming `what`, for anything else or a card twice.
CardSet cards_in(std::string_view text, const std::string& what);

}  // namespace payjump::cards
