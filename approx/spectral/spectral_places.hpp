#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "approx/error_budget.hpp"
#include "core/live_stacks.hpp"

namespace payjump::approx {

/// A row for each `chosen` player, or with none for everyone, of the chances of the first `top`
/// places, where `top` is from 1 to the number of players.
std::vector<double> spectral_places(const core::LiveStacks& stacks,
                                    std::span<const std::size_t> chosen, std::size_t top,
                                    const ErrorBudget& budget, unsigned threads);

}  // namespace payjump::approx
