#pragma once

#include <cstddef>
#include <optional>
#include <payjump/read.hpp>
#include <string>
#include <vector>

namespace payjump::io {

/// Some rooms write a post that takes the `last_chips` without saying which post it is.
enum class Move { ante, small_blind, big_blind, last_chips, fold, call, raise };

/// One hand of a history, up to the flop.
struct Hand {
  struct Action {
    std::size_t seat = 0;
    Move move = Move::fold;  ///< A check is a call, and so is an all-in that raises nothing.
    double bet = 0;          ///< All that the seat has then put in, less its ante.
    bool all_in = false;
    bool timed_out = false;  ///< The room made the move.
  };

  std::string id = {};
  std::string time = {};  ///< "2026-01-04 16:47:02", if the room writes it so.
  std::size_t line = 0;
  bool is_no_limit_holdem = false;

  std::string tournament = {};  ///< Its id, if the room writes one.
  bool is_knockout = false;
  std::vector<std::optional<double>> bounties = {};  ///< As each seat shows it.
  std::size_t last_place = 0;  ///< The lowest in which someone is said to finish here, or 0.

  Spot table = {};
  std::vector<std::string> players = {};  ///< What follows each seat's player from hand to hand.
  std::vector<std::string> cards = {};    ///< Each seat's, as "Kh7c", where they are shown.
  std::optional<std::size_t> hero = std::nullopt;
  bool came_back_late = false;       ///< Someone who was away when the hero acted.
  std::vector<Action> actions = {};  ///< After the posting.

  PlayersLeft players_left = {};  ///< Once the field has been sized.

  std::size_t position = 0;  ///< In the history, from 0.
  Diagnostics said = {};
  std::optional<ReadError> fault = std::nullopt;  ///< A damaged hand stops only its own reading.

  [[nodiscard]] std::string hero_cards() const { return hero ? cards[*hero] : ""; }
};

}  // namespace payjump::io
