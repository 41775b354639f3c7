#include "app/lines/words.hpp"

#include <algorithm>
#include <array>

#include "core/wording.hpp"
#include "io/text/scanning.hpp"

namespace payjump::app {
namespace {

using Verb = SaidMove::Verb;

Verb verb_of(const solver::Betting& betting, const Action& action) {
  if (action.kind == Action::Kind::fold) return Verb::fold;
  if (action.kind == Action::Kind::raise)
    return betting.is_all_in(action.amount) ? Verb::all_in : Verb::raise;
  if (betting.can_check()) return Verb::check;
  return betting.raises() == 0 && betting.can_raise() ? Verb::limp : Verb::call;
}

std::string size_of(const Action& raise) {
  return " to " + core::grouped(raise.amount, std::min(core::decimals_in(raise.amount), 4));
}

/// Reads what follows the seat. False unless that is an action.
bool read_action(std::string_view text, SaidMove& move) {
  const auto takes = [&](io::Words words) { return io::skip_whole_word(text, words); };
  move.verb = takes({"folds", "fold"})                ? Verb::fold
              : takes({"checks", "check"})            ? Verb::check
              : takes({"limps", "limp", "completes"}) ? Verb::limp
              : takes({"calls", "call", "flats"})     ? Verb::call
              : takes({"raises", "raise", "reraises", "re-raises", "opens", "open", "squeezes",
                       "3-bets", "3bets", "3-bet", "3bet", "4-bets", "4bets", "4-bet", "4bet"})
                  ? Verb::raise
                  : Verb::none;
  if (move.verb == Verb::none) takes({"goes", "moves", "is"});
  move.says_all_in =
      takes({"all in", "all-in", "allin", "shoves", "shove", "jams", "jam", "pushes", "push"});
  if (move.says_all_in && (move.verb == Verb::none || move.verb == Verb::raise))
    move.verb = Verb::all_in;
  if (move.verb != Verb::raise) return move.verb != Verb::none && text.empty();

  // Rooms write "raises 200 to 400".
  if (const std::size_t to = io::position_of(text, "to "); to != io::kNowhere)
    text.remove_prefix(to + 3);
  move.size = io::trimmed(text);
  return true;
}

/// A name may have spaces, so the seat is all before the first action that ends the move.
SaidMove move_in(std::string_view text, std::span<const std::string> names) {
  if (io::is_word(text, "flop") && std::ranges::count(names, text) == 0) return {text, {}};
  std::string_view rest = text;
  io::take_word(rest);
  for (const std::string& name : names) {
    if (name.size() > text.size() - rest.size() &&
        (std::string(text) + ' ').starts_with(name + ' '))
      rest = text.substr(name.size());
  }
  for (; !io::trimmed(rest).empty(); io::take_word(rest)) {
    SaidMove move{text, io::trimmed(text.substr(0, text.size() - rest.size()))};
    if (read_action(io::trimmed(rest), move)) return move;
  }
  return {text, text};
}

}  // namespace

std::string label_of(const solver::Node& node, std::size_t action) {
  constexpr std::array kLabels{"", "fold", "check", "limp", "call", "raise", "all in"};
  const Action& taken = node.menu()[action];
  const Verb verb = verb_of(node.betting(), taken);
  return kLabels[static_cast<int>(verb)] + (verb == Verb::raise ? size_of(taken) : "");
}

std::string deed_of(const solver::Node& node, std::size_t action, bool with_size) {
  constexpr std::array kDeeds{"", "folds", "checks", "limps", "calls", "raises", "goes all in"};
  const Verb verb = verb_of(node.betting(), node.menu()[action]);
  const bool has_size = verb == Verb::raise && (with_size || node.sized_raises().size() > 1);
  return kDeeds[static_cast<int>(verb)] + (has_size ? size_of(node.menu()[action]) : "");
}

std::string path_to(const solver::Node& node, const Positions& positions, bool with_sizes) {
  std::string path;
  const auto seat = [&](const solver::Node& at) {
    return positions.of(positions.order[at.turn()]);
  };
  for (const solver::Node* step : node.way()) {
    const solver::Node& before = *step->parent();
    const solver::Betting& betting = before.betting();
    const bool goes_unsaid = before.menu()[step->came_by()] == kFold && !betting.can_check() &&
                             !solver::is_among(before.turn(), betting.entered());
    if (!goes_unsaid)
      path.append(seat(before))
          .append(" ")
          .append(deed_of(before, step->came_by(), with_sizes))
          .append(", ");
  }
  return path.append(node.is_end() ? "flop" : seat(node));
}

std::vector<SaidMove> moves_in(std::string_view line, std::span<const std::string> names) {
  std::vector<SaidMove> moves;
  for (std::size_t first = 0, end = 0; first <= line.size(); first = ++end) {
    // A comma within a number, as in 1,200, parts nothing.
    const auto is_in_a_number = [&] {
      return line[end] == ',' && end > first && io::is_digit(line[end - 1]) &&
             io::leading_digits(line.substr(end + 1)) == 3;
    };
    while (end < line.size() && ((line[end] != ',' && line[end] != ';') || is_in_a_number())) ++end;
    if (const auto text = io::trimmed(line.substr(first, end - first)); !text.empty())
      moves.push_back(move_in(text, names));
  }
  return moves;
}

}  // namespace payjump::app
