#pragma once

#include <payjump/read.hpp>
#include <vector>

#include "io/read/hands/hand.hpp"

namespace payjump::io {

/// Completes each hand's table as a spot, with these prizes. A table is the whole tournament only
/// if the history has proven it, or if `players_left` says so of the oldest hand. `in_field`
/// refuses hands of which none can be priced, and those of several tournaments.
void complete_tournament(std::vector<Hand>& hands, const Spot& prizes, const ReadOptions& options,
                         bool in_field);

}  // namespace payjump::io
