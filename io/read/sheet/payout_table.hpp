#pragma once

#include "io/read/reading.hpp"
#include "io/read/sheet/pasted_table.hpp"

namespace payjump::io {

/// Reads a lobby's or a sheet's prizes, as one amount for each place.
Reading read_payout_table(const PastedTable& table, const ReadOptions& options);

}  // namespace payjump::io
