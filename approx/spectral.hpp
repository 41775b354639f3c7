#pragma once

#include <vector>

#include "approx/error_budget.hpp"
#include "core/ladder.hpp"
#include "core/live_stacks.hpp"

namespace payjump {

/// Equities from a condensed field and a few frequencies of its count, in time linear in the field.
std::vector<double> spectral_equities(const LiveStacks& stacks, const Ladder& ladder,
                                      const ErrorBudget& budget, unsigned threads);

}  // namespace payjump
