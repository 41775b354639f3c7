#pragma once

#include <payjump/review.hpp>
#include <span>

#include "io/read/hands/hand.hpp"

namespace payjump::io {

inline constexpr char kRangesAreForOneHand[] = "`range` is for one hand; choose it with `hand`";

/// As payjump::review, for the hands that load_tournament gave.
Review review_of(std::span<const Hand> hands, const PushFoldOptions& options, DiagnosticSink sink);

}  // namespace payjump::io
