#pragma once

#include <payjump/read.hpp>
#include <payjump/spot.hpp>
#include "io/read/source.hpp"

namespace payjump::io {

/// Reads a sheet, a report or a list of players: their stacks, and any names and bounties.
Spot read_chip_counts(const Source& source, const ReadOptions& options, Warnings& warnings);

}  // namespace payjump::io
