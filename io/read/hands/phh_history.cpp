// Poker Hand History files, in TOML (github.com/uoftcprg/phh-std). The seats start with the small
// blind. Heads-up they start with the big blind, but the antes and blinds are listed the other way.
#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "io/read/hands/hand_history.hpp"
#include "io/read/hands/hand_record.hpp"
#include "io/read/hands/knockouts.hpp"
#include "io/read/values/numeral.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// One for each of `seats`, unless that is 0.
std::vector<double> phh_amounts(const toml::table& table, std::string_view key, std::size_t seats) {
  std::vector<double> amounts;
  const toml::array* const list = table[key].as_array();
  if (list == nullptr) return std::vector<double>(seats);
  for (const toml::node& item : *list) amounts.push_back(item.value_or(-1.0));
  const auto is_amount = [](double amount) { return amount >= 0 && std::isfinite(amount); };
  if (!std::ranges::all_of(amounts, is_amount) || (seats > 0 && amounts.size() != seats))
    throw InvalidInput(cited(key) + " must have a known amount for each seat");
  if (seats == 2) std::ranges::reverse(amounts);
  return amounts;
}

/// "d dh p2 AhKd", "p3 f", "p1 cc" or "p2 cbr 2500", until the flop is dealt; and "p2 sm AhKd".
void read_phh_actions(const toml::array& actions, double highest, Hand& hand, HandRecord& record) {
  Seats known;
  bool before_flop = true;
  for (const toml::node& action : actions) {
    std::string_view text = action.value_or(std::string_view());
    const bool is_deal = skip_prefix(text, {"d dh "});
    before_flop &= !text.starts_with("d ");
    if (!skip_prefix(text, {"p"})) continue;
    const double number = amount_in(take_word(text)).value_or(0);
    if (!(number >= 1 && number <= hand.table.stacks.size()))
      throw InvalidInput("an action is of no seat");
    const auto seat = static_cast<std::size_t>(number) - 1;
    const std::string_view word = take_word(text);
    if (is_deal && !mentions(word, "?")) known.push_back(seat);
    if (is_deal || word == "sm") record.show(seat, is_deal ? word : take_word(text));
    if (!before_flop) continue;
    if (word == "f") record.move({seat, Move::fold});
    if (word == "cbr") highest = amount_in(take_word(text)).value_or(highest);
    if (word == "cc" || word == "cbr")
      record.move({seat, word == "cc" ? Move::call : Move::raise, highest, false, true});
  }
  // The hero is the one player whose cards are known.
  if (known.size() == 1) record.is_hero(known.front());
}

void read_phh_hand(const toml::table& table, Hand& hand, HandRecord& record) {
  hand.id = table["hand"].is_integer() ? std::to_string(table["hand"].value_or(std::int64_t{}))
                                       : table["hand"].value_or("");
  hand.is_no_limit_holdem = table["variant"] == "NT";
  hand.is_knockout = names_a_knockout(table["event"].value_or(std::string_view()));
  std::vector<HandRecord::Seat> seats;
  for (const double stack : phh_amounts(table, "starting_stacks", 0)) {
    const std::size_t seat = seats.size();
    seats.push_back(
        {seat + 1.0, table["players"][seat].value_or(fmt::format("p{}", seat + 1)), stack});
  }
  const std::size_t count = seats.size();
  record.seat(std::move(seats));

  const std::vector<double> antes = phh_amounts(table, "antes", count);
  const std::vector<double> blinds = phh_amounts(table, "blinds_or_straddles", count);
  const std::size_t big = count == 2 ? 0 : 1;
  if (std::ranges::any_of(std::span(blinds).subspan(2),
                          [](double straddle) { return straddle > 0; }))
    return;
  record.possible_level({blinds[1 - big], blinds[big], antes[big]});
  for (std::size_t seat = 0; seat < count; ++seat) record.move({seat, Move::ante, antes[seat]});
  if (blinds[1 - big] > 0) record.move({1 - big, Move::small_blind, blinds[1 - big]});
  if (blinds[big] > 0) record.move({big, Move::big_blind, blinds[big]});
  if (const toml::array* actions = table["actions"].as_array())
    read_phh_actions(*actions, blinds[big], hand, record);
}

}  // namespace

std::vector<Hand> hands_in_phh(const Source& source, const ReadOptions& options) {
  const std::string_view start = std::string_view(source.text).substr(0, 1 << 14);
  if (!mentions(start, "starting_stacks") || !mentions(start, "variant") || !mentions(start, "="))
    return {};
  toml::table file;
  try {
    file = toml::parse(source.text);
  } catch (const toml::parse_error& error) {
    source.refuse(error.source().begin.line,
                  "the hand history is bad TOML: " + std::string(error.description()));
  }
  std::vector<Hand> hands;
  const auto add = [&](const toml::table& table) {
    hands.push_back(
        recorded(source, options, {.line = table.source().begin.line},
                 [&](Hand& hand, HandRecord& record) { read_phh_hand(table, hand, record); }));
  };
  if (file.contains("variant")) {
    add(file);
    return hands;
  }
  for (const auto& [key, node] : file) {
    if (node.is_table()) add(*node.as_table());
  }
  std::ranges::sort(hands, {}, &Hand::line);
  return hands;
}

}  // namespace payjump::io
