#pragma once

#include "io/read/reading.hpp"
#include "io/read/sheet/pasted_table.hpp"

namespace payjump::io {

/// Reads a sheet, a report or a list of players: their stacks, and any names and bounties.
Reading read_chip_counts(const PastedTable& table, const ReadOptions& options);

}  // namespace payjump::io
