#pragma once

#include <cstddef>
#include <optional>
#include <payjump/read.hpp>
#include <string>
#include <vector>

namespace payjump::io {

enum class Move { ante, small_blind, big_blind, fold, call, raise };

/// One hand of a history, up to the flop.
struct Hand {
  struct Action {
    std::size_t seat = 0;
    Move move = Move::fold;  ///< A check is a call, and so is an all-in that raises nothing.
    double bet = 0;          ///< All that the seat has then put in, less its ante.
    bool all_in = false;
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
  std::optional<std::size_t> hero = std::nullopt;
  std::string hero_cards = {};  ///< "Kh7c".
  bool hero_timed_out = false;
  bool came_back_late = false;       ///< Someone who was away when the hero acted.
  std::vector<Action> actions = {};  ///< After the posting.

  std::size_t position = 0;  ///< In the history, from 0.
  Diagnostics said = {};
  std::optional<ReadError> fault = std::nullopt;  ///< A damaged hand stops only its own reading.
};

}  // namespace payjump::io
