#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/settings/positions.hpp"
#include "solver/tree/node.hpp"

// Actions and lines as players say them.

namespace payjump::app {

/// Of an action on a node's menu: "limp", "raise to 1,000" or "all in".
std::string label_of(const solver::Node& node, std::size_t action);

/// The same after a seat: "limps", "raises" or "goes all in". A raise has its size where the menu
/// has several, or if asked.
std::string deed_of(const solver::Node& node, std::size_t action, bool with_size = false);

/// "CO raises, BTN goes all in, BB", or for an end, "CO raises, BB calls, flop".
std::string path_to(const solver::Node& node, const Positions& positions, bool with_sizes = false);

/// One part of a line in words.
struct SaidMove {
  enum class Verb { none, fold, check, limp, call, raise, all_in };

  std::string_view text;
  std::string_view seat;  ///< Empty for "flop".
  Verb verb = Verb::none;
  std::string_view size = {};  ///< Of a raise, if it is given.
  bool says_all_in = false;
};

/// The `names` are read as seats, though they may hold a verb.
std::vector<SaidMove> moves_in(std::string_view line, std::span<const std::string> names);

}  // namespace payjump::app
