#pragma once

#include <payjump/options.hpp>
#include <span>

#include "core/ladder.hpp"
#include "core/live_stacks.hpp"
#include "engine/guarantee.hpp"

namespace payjump::engine {

/// The equities of players who all have chips, for checked options of any method but `compressed`.
Guarantee live_equities(const core::LiveStacks& stacks, const core::Ladder& ladder,
                        const Options& options, std::span<double> equities);

}  // namespace payjump::engine
