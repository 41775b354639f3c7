#pragma once

#include <payjump/payouts.hpp>

#include <span>
#include <vector>

namespace payjump::engine {

/// The baseline that calculators used before large fields could be solved: squeeze the field into
/// at most 20 stacks with a ladder to match, and solve that exactly. Its makers never published
/// their details, so this is a reconstruction. It promises no accuracy beyond 20 players.
std::vector<double> compressed_equities(std::span<const double> live_stacks, const Payouts& payouts,
                                        unsigned threads);

}  // namespace payjump::engine
