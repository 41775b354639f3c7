#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "io/read/hands/hand.hpp"

namespace payjump::io {

/// What is known of a tournament besides its hands.
struct KnownField {
  double chips = 0;  ///< In play.
  std::optional<std::size_t> entrants = std::nullopt;

  /// A hand, and how many were left as it began.
  const Hand* counted_at = nullptr;
  std::size_t players_left = 0;
};

/// Sets `players_left` in one tournament's sound hands, which are in order of play. A table with
/// all the chips is the final one. Before that, finishing places bound the count, and it is
/// estimated between them. It stays unknown for a table that has too many chips for either.
void estimate_players_left(std::span<Hand* const> played, const KnownField& known);

}  // namespace payjump::io
