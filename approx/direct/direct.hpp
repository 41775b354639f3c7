#pragma once

#include <span>

#include "approx/error_budget.hpp"
#include "core/ladder.hpp"
#include "core/live_stacks.hpp"

namespace payjump::approx {

/// Equities by building the count's distribution player by player, at each time node. It costs
/// players x paid places a node, which suits fields of tens to hundreds.
void direct_equities(const core::LiveStacks& stacks, const core::Ladder& ladder,
                     const ErrorBudget& budget, std::span<double> equities);

}  // namespace payjump::approx
