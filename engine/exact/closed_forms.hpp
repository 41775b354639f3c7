#pragma once

#include <span>

#include "core/ladder.hpp"
#include "core/live_stacks.hpp"

namespace payjump::engine {

/// Where at most first place is raced for, or all stacks are equal.
inline bool has_closed_form(const core::LiveStacks& stacks, const core::Ladder& ladder) {
  return ladder.paid() <= 1 || stacks.smallest == stacks.largest;
}

/// In both cases, each player gets their share of the chips of what is raced for.
void closed_form_equities(const core::LiveStacks& stacks, const core::Ladder& ladder,
                          std::span<double> equities);

}  // namespace payjump::engine
