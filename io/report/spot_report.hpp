#pragma once

#include <payjump/spot.hpp>
#include "io/write/output.hpp"

// A spot shown back to the user, who checks it against what they meant. Any part may be missing.

namespace payjump::io {

/// The totals, the players, and the ladder in runs of equal prizes. Unless `all_rows`, a long list
/// shows its two ends.
void write_spot_table(Output& out, const Spot& spot, bool all_rows);

/// The whole field and the ladder side by side.
void write_spot_csv(Output& out, const Spot& spot);

}  // namespace payjump::io
