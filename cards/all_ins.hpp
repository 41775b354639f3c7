#pragma once

#include <cstddef>
#include <cstdint>

#include "cards/cards.hpp"

namespace payjump::cards {

/// Every deal of one hand against another before the flop, counted: each combo of the one, each of
/// the other that shares no card with it, and each board.
struct AllIns {
  static constexpr std::int64_t kBoards = 1'712'304;

  std::int64_t wins = 0;
  std::int64_t ties = 0;
  std::int64_t losses = 0;

  [[nodiscard]] std::int64_t deals() const { return wins + ties + losses; }
};

AllIns all_ins(std::size_t hand, std::size_t rival);

}  // namespace payjump::cards
