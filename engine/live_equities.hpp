#pragma once

#include <payjump/equities.hpp>

#include "core/ladder.hpp"
#include "core/live_stacks.hpp"

namespace payjump {

/// The equities of players who all have chips, for checked options of any method but `compressed`.
Equities live_equities(const LiveStacks& stacks, const Ladder& ladder, const Options& options);

}  // namespace payjump
