#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/ladder.hpp"
#include "core/live_stacks.hpp"

namespace payjump {

/// Throws TooLarge, as finishing_chances() does.
void exact_equities(const LiveStacks& stacks, const Ladder& ladder, unsigned threads,
                    std::span<double> equities);

/// A row for each player of the chances of the first `top` places.
std::vector<double> exact_places(const LiveStacks& stacks, std::size_t top, unsigned threads);

}  // namespace payjump
