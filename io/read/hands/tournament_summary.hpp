#pragma once

#include <string_view>
#include <vector>

#include <payjump/read.hpp>
#include <payjump/spot.hpp>
#include "io/read/source.hpp"

namespace payjump::io {

bool is_tournament_summary(std::string_view text);

/// Reads the prizes of a finished tournament from its PokerStars summary.
std::vector<double> read_tournament_summary(const Source& source, const ReadOptions& options,
                                            Warnings& warnings);

}  // namespace payjump::io
