#include "cards/range.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <payjump/error.hpp>

#include "cards/all_ins.hpp"
#include "core/numeric/decimal.hpp"

namespace payjump::cards {
namespace {

bool skip(std::string_view& text, std::string_view letters) {
  const bool found = !text.empty() && letters.find(text.front()) != std::string_view::npos;
  text.remove_prefix(found ? 1 : 0);
  return found;
}

/// From "0.15" or "15%".
std::optional<double> fraction_in(std::string_view text) {
  const bool in_percent = text.ends_with('%');
  text.remove_suffix(in_percent ? 1 : 0);
  const double value = core::double_in(text).value_or(-1) / (in_percent ? 100 : 1);
  return value >= 0 && value <= 1 ? std::optional(value) : std::nullopt;
}

std::optional<CardSet> combo_in(std::string_view text) {
  const std::optional<Card> first = take_card(text);
  const std::optional<Card> second = take_card(text);
  if (!first || !second || !text.empty()) return std::nullopt;
  if (first == second) throw InvalidInput(card_name(*first) + " is twice in one hand");
  return only(*first) | only(*second);
}

/// "A9o", or with no `low`, "Axo".
struct Pattern {
  int high = 0;
  std::optional<int> low;
  bool suited = true;
  bool offsuit = true;

  void add_to(HandRange& hands, int rank, int other) const {
    if (suited && (rank != other || offsuit)) hands[hand_of(rank, other, true)] = 1;
    if (offsuit && (rank != other || suited)) hands[hand_of(rank, other, false)] = 1;
  }
};

std::optional<Pattern> take_pattern(std::string_view& text) {
  const std::optional<int> first = take_rank(text);
  const std::optional<int> second = take_rank(text);
  if (!first || (!second && !skip(text, "xX"))) return std::nullopt;
  Pattern pattern{std::max(*first, second.value_or(0)), second};
  if (second) pattern.low = std::min(*first, *second);
  if (first == second) return pattern;
  pattern.offsuit = !skip(text, "sS");
  pattern.suited = !pattern.offsuit || !skip(text, "oO");
  return pattern;
}

/// The kicker moves from one to the other, alone or in step with the high card.
std::optional<HandRange> hands_between(Pattern from, Pattern to) {
  if (!from.low || !to.low || from.suited != to.suited || from.offsuit != to.offsuit) return {};
  if (from.low > to.low) std::swap(from, to);
  const bool in_step = to.high - from.high == *to.low - *from.low;
  if (!in_step && (from.high != to.high || to.low == to.high)) return std::nullopt;
  HandRange hands{};
  for (int step = 0; step <= *to.low - *from.low; ++step)
    from.add_to(hands, from.high + (in_step ? step : 0), *from.low + step);
  return hands;
}

std::optional<HandRange> hands_in(const std::string_view item, DiagnosticSink sink) {
  const auto is = [&](std::string_view word) {
    return std::ranges::equal(item, word, {}, [](char letter) { return letter | 0x20; });
  };
  if (is("any") || is("random")) return best_hands(1);
  if (is("none")) return HandRange();
  if (const auto share = fraction_in(item); share && item.ends_with('%')) return best_hands(*share);

  std::string_view text = item;
  const std::optional<Pattern> from = take_pattern(text);
  std::optional<Pattern> to = from;
  const bool and_up = skip(text, "+");
  if (!and_up && skip(text, "-")) {
    to = take_pattern(text);
    return from && to && text.empty() ? hands_between(*from, *to) : std::nullopt;
  }
  if (!from || !text.empty()) return std::nullopt;
  if (!from->low) {
    HandRange hands{};
    for (int rank = from->high; rank <= (and_up ? kAce : from->high); ++rank) {
      for (int other = 0; other < kRanks; ++other) from->add_to(hands, rank, other);
    }
    return hands;
  }
  if (and_up && from->low == from->high) to = {kAce, kAce};
  if (and_up && from->low != from->high) to->low = from->high - 1;
  if (and_up && from->low == to->low && from->high < kAce) {
    const std::string_view hand = item.substr(0, item.size() - 1);
    sink.warn(
        "lone_connector",
        fmt::format(
            "{0}+ is read as {0} alone, since + raises the kicker; the connectors from it up are "
            "AK{1}-{0}",
            hand, from->suited == from->offsuit ? "" : hand.substr(hand.size() - 1)));
  }
  return hands_between(*from, *to);
}

void add_item(std::string_view item, Range& range, DiagnosticSink sink) {
  const std::size_t colon = item.find(':');
  const std::string_view cards = item.substr(0, colon);
  const std::optional<double> weight =
      colon == std::string_view::npos ? 1 : fraction_in(item.substr(colon + 1));
  if (!weight || (*weight > 0 && *weight < 1e-9))
    throw InvalidInput(fmt::format("the weight in '{:.40}' must be 0, or from 1e-9 to 1", item));
  const std::optional<CardSet> combo = combo_in(cards);
  const std::optional<HandRange> hands = combo ? HandRange() : hands_in(cards, sink);
  if (!hands) {
    throw InvalidInput(fmt::format(
        "'{:.40}' is no hand or range; write them as in AhKd, AKs, 77+, A5s-A2s, Tx+ or 15%",
        item));
  }
  for (std::size_t index = 0; index < kCombos; ++index) {
    if ((*hands)[kEveryCombo[index].hand()] > 0 || kEveryCombo[index].cards() == combo)
      range[index] = *weight;
  }
}

/// Adds an item for each run of one weight among `hands`, which are from the best down.
void write_runs(const HandRange& range, const std::vector<std::size_t>& hands, std::string& text) {
  for (std::size_t first = 0, last = 0; first < hands.size(); first = ++last) {
    const double weight = range[hands[first]];
    while (last + 1 < hands.size() && range[hands[last + 1]] == weight) ++last;
    if (weight == 0) continue;
    if (!text.empty()) text += ' ';
    if (first > 0 && last > first) text += hand_name(hands[first]) + '-';
    text += hand_name(hands[last]);
    if (first == 0 && last > first) text += '+';
    if (weight < 1) text += fmt::format(":{}", weight);
  }
}

}  // namespace

HandRange best_hands(double share) {
  HandRange equity{};
  for (std::size_t hand = 0; hand < kHands; ++hand) {
    for (std::size_t rival = 0; rival < kHands; ++rival) {
      const AllIns deals = all_ins(hand, rival);
      equity[hand] += static_cast<double>(deals.wins - deals.losses) / combos_of(hand);
    }
  }
  std::array<std::size_t, kHands> order{};
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater(), [&](std::size_t hand) { return equity[hand]; });
  HandRange hands{};
  double room = share * kCombos;
  for (const std::size_t hand : order) {
    hands[hand] = 2 * room >= combos_of(hand) ? 1 : 0;
    room -= combos_of(hand);
  }
  return hands;
}

Range range_in(std::string_view text, DiagnosticSink sink) {
  constexpr std::string_view kSeparators = " ,;\t\r\n";
  constexpr std::size_t kMostItems = 4 * kCombos;
  Range range{};
  std::size_t items = 0;
  std::string_view last;
  for (std::size_t at = 0; (at = text.find_first_not_of(kSeparators)) != std::string_view::npos;) {
    if (++items > kMostItems)
      throw InvalidInput(fmt::format("a range has at most {} items", kMostItems));
    const std::string_view item = text.substr(at, text.find_first_of(kSeparators, at) - at);
    if (items > 1 && at == 1 && text[0] == ',' && item.ends_with('%') && last.back() >= '0' &&
        last.back() <= '9') {
      throw InvalidInput(
          fmt::format("'{0:.20},{1:.20}' could be one share; write {0:.20}.{1:.20}, or put a space "
                      "after the comma",
                      last, item));
    }
    add_item(last = item, range, sink);
    text.remove_prefix(at + item.size());
  }
  if (items == 0) throw InvalidInput("a range is empty; one with no hands is written 'none'");
  return range;
}

std::optional<HandRange> by_hands(const Range& range) {
  HandRange hands{};
  for (std::size_t index = 0; index < kCombos; ++index)
    hands[kEveryCombo[index].hand()] = range[index];
  for (std::size_t index = 0; index < kCombos; ++index) {
    if (hands[kEveryCombo[index].hand()] != range[index]) return std::nullopt;
  }
  return hands;
}

std::optional<std::size_t> hand_in(std::string_view text) {
  std::string joined(text);
  std::erase(joined, ' ');
  text = joined;
  if (const std::optional<CardSet> two = combo_in(text))
    return Combo{first_of(*two), first_of(*two & (*two - 1))}.hand();
  const std::optional<Pattern> pattern = take_pattern(text);
  if (!pattern || !pattern->low || !text.empty()) return std::nullopt;
  if (pattern->suited == pattern->offsuit && pattern->low != pattern->high) return std::nullopt;
  return hand_of(pattern->high, *pattern->low, pattern->suited);
}

std::string notation(const HandRange& range) {
  // Every hand with a card of this rank or higher is wholly in.
  int whole_from = 0;
  for (const Combo combo : kEveryCombo) {
    if (range[combo.hand()] < 1) whole_from = std::max(whole_from, rank_of(combo.high) + 1);
  }
  if (whole_from == 0) return "any";

  std::string text;
  std::vector<std::size_t> hands;
  for (int rank = kAce; rank >= 0; --rank) hands.push_back(hand_of(rank, rank, false));
  write_runs(range, hands, text);
  if (whole_from <= kAce)
    text += fmt::format(" {}x{}", rank_name(whole_from), whole_from < kAce ? "+" : "");
  for (int high = whole_from - 1; high > 0; --high) {
    for (const bool suited : {true, false}) {
      hands.clear();
      for (int low = high - 1; low >= 0; --low) hands.push_back(hand_of(high, low, suited));
      write_runs(range, hands, text);
    }
  }
  return text.empty() ? "none" : text;
}

double share_of(const HandRange& range) {
  double combos = 0;
  for (std::size_t hand = 0; hand < kHands; ++hand) combos += range[hand] * combos_of(hand);
  return combos / kCombos;
}

}  // namespace payjump::cards
