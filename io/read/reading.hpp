#pragma once

#include <optional>
#include <payjump/spot.hpp>
#include <string>
#include <vector>

#include "io/read/hands/hand.hpp"

namespace payjump::io {

/// What one file or list gave.
struct Reading {
  Spot spot;
  Diagnostics said = {};
  Diagnostics account = {};  ///< Notes on how it was read, which only `spot` shows.

  std::vector<Hand> hands = {};  ///< The one that gave the stacks, or all where all were asked for.

  bool in_big_blinds = false;  ///< The stacks are, until the options give the blinds.
  std::string currency = {};   ///< The sign that the prizes came with: "$", "EUR".

  /// The prizes fall short of the pool that their table states. This refusal stands if the spot has
  /// players whom the missing places could pay.
  std::optional<Diagnostic> if_ladder_is_short = {};
};

}  // namespace payjump::io
