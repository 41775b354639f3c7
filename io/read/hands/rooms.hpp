#pragma once

#include <span>
#include <string_view>

#include "io/read/hands/hand.hpp"
#include "io/read/source.hpp"

// All that is particular to a poker room's files. Patterns are in lower case.

namespace payjump::io {

/// What follows a player's name in a line of play. The amount is the first number after it.
struct Verb {
  std::string_view words;
  Move move;
};

/// Bovada's own, which in another room could be chat.
inline constexpr Verb kBovadaVerbs[] = {
    {"ante/small blind", Move::small_blind},
    {"small blind", Move::small_blind},
    {"big blind", Move::big_blind},
    {"fold", Move::fold},
    {"call", Move::call},
    {"all-in", Move::raise},
};

/// A room whose hand histories are text, with lines such as "Seat 1: name (5000)".
struct Room {
  std::string_view mark;      ///< In a hand's first line.
  std::string_view id_label;  ///< Before the hand's id there.
  bool posts_are_known = false;

  std::string_view opening = {};           ///< A whole first line, if the id comes on a later one.
  std::string_view tournament_label = {};  ///< If it is none of kTournamentLabels.

  // In a seat's line. With no mark, the hero is the first whose cards are shown.
  std::string_view hero_mark = {};
  std::string_view button_mark = {};

  bool names_are_positions = false;  ///< A seat's number is then its player's own.
  std::span<const Verb> verbs = {};  ///< Before kVerbs.
};

constexpr Room like_bovada(std::string_view mark) {
  return {mark, "hand #", true, {}, "tournament #", " [me]", ": dealer", true, kBovadaVerbs};
}

/// The first that fits a line is the hand's.
inline constexpr Room kRooms[] = {
    {"pokerstars", "hand #", true},
    {"pokerstars", "game #", true},
    {"poker hand #", "hand #", true},      // GG and CoinPoker
    {"", "handid: #", true},               // Winamax
    {"", "hand history for game ", true},  // partypoker and 888
    {"game hand #", "hand #", true},       // WPN
    {"", "game id:", true},                // WPN until 2019
    like_bovada("bovada hand #"),
    like_bovada("ignition hand #"),
    like_bovada("bodog"),
    {"weplay hand #", "hand #", true, {}, ")#"},
    {"unibet hand #", "hand #", true, {}, {}, "[unibet_"},
    {"", "hand id:", true, "*** header ***", "game id:", "hero]", "[btn"},  // Betclic
    {"", "hand #"},
    {"", "hand#"},
    {"", "game #"},
};

/// Before a tournament's id, in a hand's heading.
inline constexpr std::string_view kTournamentLabels[] = {"tournament #", "trny:", "' '", "("};

inline constexpr Verb kVerbs[] = {
    {"posts ante", Move::ante},
    {"posts the ante", Move::ante},
    {"posts big blind ante", Move::ante},
    {"posts the big blind ante", Move::ante},
    {"ante", Move::ante},
    {"posts small blind", Move::small_blind},
    {"posts the small blind", Move::small_blind},
    {"posts sb", Move::small_blind},
    {"has small blind", Move::small_blind},
    {"posts big blind", Move::big_blind},
    {"posts the big blind", Move::big_blind},
    {"posts bb", Move::big_blind},
    {"has big blind", Move::big_blind},
    {"folds", Move::fold},
    {"checks", Move::call},
    {"calls", Move::call},
    {"raises", Move::raise},
    {"bets", Move::raise},
    {"is all-in", Move::raise},
    {"allin", Move::raise},
};

/// Refuses a hand history, a summary, a log or markup of a kind that payjump does not read, as what
/// it is. None of them may be tried as a table, where some number would pass for chips.
void refuse_foreign_kinds(const Source& source);

}  // namespace payjump::io
