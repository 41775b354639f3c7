#pragma once

// How the options override and complete a spot that has been read.

#include <payjump/read.hpp>
#include <string>

#include "analysis/spot/spot.hpp"

namespace payjump::io {

/// How far a table's chips may be from all that are said to be in play, and still be all. A lobby
/// rounds its average, and small chips are raced off.
inline constexpr double kChipsRounded = 0.01;

/// All the chips in play, where the options say.
std::optional<double> stated_chips(const ReadOptions& options, double big_blind);

/// From "200/400" or "200/400/50".
analysis::WrittenLevel typed_level(const std::string& setting, const std::string& text,
                                   const ReadOptions& options);

/// Bare numbers are new stacks for the same players. Other names are other players.
void override_stacks(Spot& spot, Spot given, const ReadOptions& options, DiagnosticSink sink);

void override_payouts(Spot& spot, const Spot& given);

/// Applies all the other options, and checks the spot that results. Stacks that are `in_big_blinds`
/// become chips if the blinds are known. Returns whether they are still in big blinds.
bool complete(Spot& spot, const ReadOptions& options, DiagnosticSink sink,
              bool in_big_blinds = false);

}  // namespace payjump::io
