#pragma once

#include <string_view>

#include <payjump/read.hpp>
#include <payjump/spot.hpp>
#include "io/read/source.hpp"

namespace payjump::io {

bool is_hand_history(std::string_view text);

/// Reads the seat lines of the last hand, or of the one that the options choose: the stacks before
/// the blinds, the names and any bounties.
Spot read_hand_history(const Source& source, const ReadOptions& options, Warnings& warnings);

}  // namespace payjump::io
