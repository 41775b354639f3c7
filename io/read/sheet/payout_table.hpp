#pragma once

#include <vector>

#include <payjump/read.hpp>
#include <payjump/spot.hpp>
#include "io/read/source.hpp"

namespace payjump::io {

/// Reads a lobby's table, a sheet or a column of prizes, as one prize for each place.
std::vector<double> read_payout_table(const Source& source, const ReadOptions& options,
                                      Warnings& warnings);

}  // namespace payjump::io
