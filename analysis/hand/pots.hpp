#pragma once

#include <cstddef>
#include <optional>
#include <payjump/table.hpp>
#include <span>

#include "analysis/hand/leaf.hpp"

// From how one hand was played to how it ends. `seats` are the stacks before it.

namespace payjump::analysis {

/// Throws InvalidInput unless the hand has an entry for each seat, and could be played from them.
void check_hand(std::span<const double> seats, const Showdowns& hand);

/// Pays out the pots of a checked hand.
Ending settle(std::span<const double> seats, const Showdowns& hand);

/// A seat that stayed in with chips behind, though it had not matched every bet. The pots can still
/// be paid, but no such hand is dealt: a rank is wrong, or an ante should be dead.
std::optional<std::size_t> seat_that_did_not_call(std::span<const double> seats,
                                                  const Showdowns& hand);

}  // namespace payjump::analysis
