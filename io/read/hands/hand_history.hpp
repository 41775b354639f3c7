#pragma once

#include <string_view>

#include "io/read/read_options.hpp"
#include "io/read/source.hpp"
#include "io/spot.hpp"

namespace payjump::io {

bool is_hand_history(std::string_view text);

/// Reads the seat lines of the last hand, or of the one that the options choose: the stacks before
/// the blinds, the names and any bounties.
Spot read_hand_history(const Source& source, const ReadOptions& options, Warnings& warnings);

}  // namespace payjump::io
