#pragma once

#include <cstddef>
#include <payjump/future.hpp>
#include <vector>

#include "solver/future/future_hand.hpp"

namespace payjump::solver {

struct LookedAhead {
  Outlook outlook;
  std::size_t hands = 0;  ///< Fewer than were asked for, if the run was stopped.
};

/// Plays the options' hands from each of these tables, after `played` hands at `blinds`. Throws
/// TooLarge, before it starts, for a depth that is out of reach.
LookedAhead look_ahead(const Tournament& tournament, std::span<const TableState> tables,
                       const Blinds& blinds, std::size_t played, const FutureOptions& options);

}  // namespace payjump::solver
