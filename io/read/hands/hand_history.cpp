#include "io/read/hands/hand_history.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "io/read/values/number_column.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

struct SeatLine {
  std::string_view number;
  std::string_view rest;  ///< What follows "Seat 4:".
  std::size_t line = 0;
};

struct Seat {
  std::string_view name;
  std::string_view stack;
  std::string_view bounty;
};

struct Hand {
  std::string_view heading;
  std::size_t line = 0;
  std::vector<SeatLine> seats;
};

std::optional<SeatLine> seat_line_in(std::string_view text, std::size_t line) {
  if (!skip_prefix(text, {"seat "})) return std::nullopt;
  const std::string_view number = text.substr(0, leading_digits(text));
  text.remove_prefix(number.size());
  if (number.empty() || !skip_prefix(text, {":"})) return std::nullopt;
  return SeatLine{number, text, line};
}

/// The id in a hand's first line, or nothing for any other line.
std::string_view hand_id_in(std::string_view line) {
  if (begins_with(line, "seat ") || mentions(line, " said, ")) return {};
  for (const std::string_view label : {"hand #", "handid: #", "game #", "hand history for game "}) {
    const std::size_t at = position_of(line, label);
    if (at == kNowhere) continue;
    std::string_view id = line.substr(at + label.size());
    id = id.substr(0, id.find_first_of(": \t"));
    if (id.size() > 2 && has_digit(id)) return id;
  }
  return {};
}

/// Names hold brackets too, so the stack is in the last pair that reads as one: "(5000 in chips)",
/// "(5000 in chips, $5 bounty)" or "(5000, 9€ bounty)".
std::optional<Seat> seat_in(std::string_view text) {
  constexpr int kMostBrackets = 4;
  for (int tried = 0; tried < kMostBrackets; ++tried) {
    const std::size_t open = text.rfind('(');
    const std::size_t close = text.find(')', open);
    if (close == kNowhere) break;
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    const std::string_view after = text.substr(close + 1);
    text = text.substr(0, open);
    const std::size_t comma = inside.find(", ");
    Seat seat{trimmed(text), trimmed(inside.substr(0, comma)), {}};
    if (!numeral_in(seat.stack)) {
      if (has_digit(inside)) break;  // a damaged stack, and "(1)" in the name must not stand in
      continue;
    }
    // Some write the bounty after the bracket: "(5000 in chips) $5 bounty".
    std::string_view bounty = trimmed(comma == kNowhere ? after : inside.substr(comma + 2));
    const bool is_bounty =
        skip_suffix(bounty, {"bounty"}) || skip_prefix(bounty, {"bounty:", "bounty"});
    if (!is_bounty && (comma != kNowhere || has_digit(after))) break;
    if (is_bounty) seat.bounty = bounty;
    return seat;
  }
  return std::nullopt;
}

std::vector<Hand> hands_in(std::string_view text) {
  std::vector<Hand> hands;
  bool seating = true;
  for (Lines line(text); line.next();) {
    if (const auto seat = seat_line_in(line.text(), line.number())) {
      if (hands.empty()) hands.push_back({{}, line.number(), {}});
      if (seating) hands.back().seats.push_back(*seat);
    } else if (!hand_id_in(line.text()).empty()) {
      hands.push_back({line.text(), line.number(), {}});
      seating = true;
    } else if (line.text().starts_with("**") && !hands.empty()) {
      seating = false;  // the summary lists the seats again
    }
  }
  return hands;
}

/// "2026/01/04 16:47:02" from a heading, with a 0 before an hour of one digit, or nothing.
std::string time_in(std::string_view heading) {
  while (!heading.empty()) {
    const std::string_view date = take_word(heading);
    if (date.size() != 10 || leading_digits(date) != 4 || date[4] != '/') continue;
    const std::string_view time = take_word(heading);
    return std::string(date).append(time.size() == 7 ? " 0" : " ").append(time);
  }
  return {};
}

const Hand& chosen_hand(const Source& source, const std::vector<Hand>& hands,
                        const ReadOptions& options, Warnings& warnings) {
  if (!options.hand) {
    if (time_in(hands.front().heading) > time_in(hands.back().heading)) {
      warnings.push_back(
          source.about(hands.back().line,
                       "this last hand is read, but the first is newer; `hand=1` reads that"));
    }
    return hands.back();
  }
  std::string_view wanted = *options.hand;
  skip_prefix(wanted, {"#"});
  for (const Hand& hand : hands) {
    if (!wanted.empty() && hand_id_in(hand.heading) == wanted) return hand;
  }
  for (std::size_t index = 0; index < hands.size(); ++index) {
    if (wanted == std::to_string(index + 1)) return hands[index];
  }
  source.refuse(0, "`hand` is " + cited(wanted) +
                       ", but it must be a hand's id or a position from 1 to " +
                       std::to_string(hands.size()));
}

}  // namespace

bool is_hand_history(std::string_view text) {
  constexpr std::size_t kLinesSearched = 200;
  bool has_heading = false;
  for (Lines line(text); line.next() && line.number() <= kLinesSearched;) {
    const auto seat = seat_line_in(line.text(), line.number());
    if (seat && (mentions(seat->rest, " in chips") || mentions(seat->rest, " bounty)") ||
                 (has_heading && seat_in(seat->rest))))
      return true;
    has_heading |= !hand_id_in(line.text()).empty();
  }
  return false;
}

Spot read_hand_history(const Source& source, const ReadOptions& options, Warnings& warnings) {
  const std::vector<Hand> hands = hands_in(source.text);
  if (hands.empty()) source.refuse(0, "it holds no hand");
  const Hand& hand = chosen_hand(source, hands, options, warnings);

  Spot spot;
  spot.others_unknown = true;
  NumberColumn stacks(source, "stack", options.decimal);
  NumberColumn bounties(source, "bounty", options.decimal);
  std::size_t line_without_bounty = 0;
  std::set<std::string_view> taken;
  for (const auto& [number, rest, line] : hand.seats) {
    if (is_word(rest, "empty")) continue;
    const auto seat = seat_in(rest);
    if (!seat)
      source.refuse(line, cited(rest) + " shows no stack; choose another hand with `hand`");
    if (!taken.insert(number).second)
      source.refuse(line, "seat " + cited(number) + " is taken twice in one hand");
    spot.names.emplace_back(seat->name);
    stacks.add(seat->stack, line);
    if (seat->bounty.empty()) {
      line_without_bounty = line;
    } else if (!options.no_bounties) {
      bounties.add(seat->bounty, line);
    }
  }
  if (stacks.size() < 2)
    source.refuse(hand.line,
                  "the hand is cut short before its seats end; choose another with `hand`");
  if (bounties.size() > 0 && line_without_bounty > 0) {
    source.refuse(line_without_bounty,
                  "this seat has no bounty, though others have; fill it in, or give `no_bounties`");
  }
  if (stacks.measure() == Measure::money && !hand.heading.empty() &&
      !mentions(hand.heading, "tournament")) {
    warnings.push_back(
        source.about(hand.line, "the stacks are in money, so this may be a cash game"));
  }
  spot.stacks = stacks.settle();
  spot.bounties = bounties.settle();
  return spot;
}

}  // namespace payjump::io
