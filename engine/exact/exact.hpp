#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/ladder.hpp"
#include "core/live_stacks.hpp"

namespace payjump::engine {

/// Throws the TooLarge that the calls below would, or returns the bytes that they would take.
double check_exact_fits(const core::LiveStacks& stacks, std::size_t places);

void exact_equities(const core::LiveStacks& stacks, const core::Ladder& ladder, unsigned threads,
                    std::span<double> equities);

/// A row for each player of the chances of the first `top` places.
std::vector<double> exact_places(const core::LiveStacks& stacks, std::size_t top, unsigned threads);

}  // namespace payjump::engine
