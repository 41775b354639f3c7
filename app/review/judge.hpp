#pragma once

#include <optional>
#include <payjump/review.hpp>

#include "solver/learn/solve.hpp"

namespace payjump::app {

/// The verdict on the last move of a line, made with this hand at the spot. It fills in all that
/// does not come from the history. Nothing if the effort stopped it first.
std::optional<ReviewedHand> judge(const Spot& spot, const Line& line, std::size_t hand,
                                  const ReviewOptions& options, const solver::Effort& effort,
                                  DiagnosticSink sink);

}  // namespace payjump::app
