#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "io/read/hands/hand.hpp"

namespace payjump::io {

/// What a room says of a seat.
enum class Presence {
  here,
  away,  ///< It posts, and is folded.
  out,   ///< It is not dealt in. If it posts all the same, it is away.
};

/// A hand's play as its room wrote it.
struct HandLog {
  struct Entry {
    std::size_t seat = 0;
    Move move = Move::fold;
    double chips = 0;
    bool all_in = false;
    bool is_total = false;  ///< The chips are the seat's whole bet, and not what the move adds.
    bool timed_out = false;
  };

  std::vector<Entry> entries;
  std::vector<Presence> presence;     ///< For each seat.
  std::vector<bool> has_cards;        ///< Likewise, where the room says that it has.
  std::optional<std::size_t> button;  ///< On an empty seat, it counts as the player's before it.

  /// Levels that the hand may be of. The posts show which, and it shows the blinds that they do
  /// not.
  std::vector<Blinds> levels;

  /// There is one level, which stands in for the posts if none are written.
  bool level_is_certain = false;
};

/// Works out who was dealt in, the blinds and the button of `hand`, whose stacks are known, and
/// then its actions. Returns why the blinds are left out, if it is not that no posts were read.
std::optional<std::string> replay(const HandLog& log, Hand& hand);

}  // namespace payjump::io
