#pragma once

#include <vector>

#include "io/read/read_options.hpp"
#include "io/read/source.hpp"
#include "io/spot.hpp"

namespace payjump::io {

/// Reads a lobby's table, a sheet or a column of prizes, as one prize for each place.
std::vector<double> read_payout_table(const Source& source, const ReadOptions& options,
                                      Warnings& warnings);

}  // namespace payjump::io
