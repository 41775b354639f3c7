#include "cards/cards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <payjump/error.hpp>

namespace payjump::cards {
namespace {

constexpr std::string_view kRankNames = "23456789TJQKA";

/// The suits in turn, in each way of writing them.
constexpr std::array<std::string_view, 16> kSuitNames{"c", "d", "h", "s", "C", "D", "H", "S",
                                                      "♣", "♦", "♥", "♠", "♧", "♢", "♡", "♤"};

}  // namespace

char rank_name(int rank) { return kRankNames[rank]; }

std::string card_name(Card card) {
  return {rank_name(rank_of(card)), kSuitNames[suit_of(card)][0]};
}

std::string hand_name(std::size_t hand) {
  const int row = kAce - hand / kRanks;
  const int column = kAce - hand % kRanks;
  std::string name{rank_name(std::max(row, column)), rank_name(std::min(row, column))};
  return row == column ? name : name + (row > column ? 's' : 'o');
}

std::optional<int> take_rank(std::string_view& text) {
  if (text.empty()) return std::nullopt;
  const bool is_ten = text.starts_with("10");
  const char letter = is_ten ? 'T' : text[0] >= 'a' ? text[0] - 'a' + 'A' : text[0];
  const std::size_t rank = kRankNames.find(letter);
  if (rank == std::string_view::npos) return std::nullopt;
  text.remove_prefix(is_ten ? 2 : 1);
  return rank;
}

std::optional<Card> take_card(std::string_view& text) {
  std::string_view rest = text;
  const std::optional<int> rank = take_rank(rest);
  for (std::size_t suit = 0; rank && suit < kSuitNames.size(); ++suit) {
    if (!rest.starts_with(kSuitNames[suit])) continue;
    text = rest.substr(kSuitNames[suit].size());
    return card_of(*rank, suit % kSuits);
  }
  return std::nullopt;
}

CardSet cards_in(std::string_view text, const std::string& what) {
  CardSet cards = 0;
  for (std::size_t at = 0; (at = text.find_first_not_of(" ,[]\t\r\n")) != std::string_view::npos;) {
    text.remove_prefix(at);
    const std::optional<Card> card = take_card(text);
    if (!card) {
      throw InvalidInput(
          fmt::format("{} has '{:.40}', which is no card; write cards as in Ah7c2d", what, text));
    }
    if ((cards & only(*card)) != 0)
      throw InvalidInput(what + " has " + card_name(*card) + " twice");
    cards |= only(*card);
  }
  return cards;
}

}  // namespace payjump::cards
