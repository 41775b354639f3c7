#pragma once

#include <span>

#include "approx/error_budget.hpp"
#include "core/ladder.hpp"
#include "core/live_stacks.hpp"

namespace payjump::approx {

/// Equities from a condensed field and a few frequencies of its count, in time linear in the field.
void spectral_equities(const core::LiveStacks& stacks, const core::Ladder& ladder,
                       const ErrorBudget& budget, unsigned threads, std::span<double> equities);

}  // namespace payjump::approx
