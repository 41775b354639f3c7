#pragma once

// How the options override and complete a spot that has been read.

#include <payjump/read.hpp>
#include <string>
#include <vector>

namespace payjump::io {

/// The two or three amounts of "200/400/50".
std::vector<double> typed_blinds(const std::string& setting, const std::string& text,
                                 const ReadOptions& options, DiagnosticSink sink);

/// Bare numbers are new stacks for the same players. Other names are other players.
void override_stacks(Spot& spot, Spot given, DiagnosticSink sink);

void override_payouts(Spot& spot, const Spot& given);

/// Applies all the other options, and checks the spot that results.
void complete(Spot& spot, const ReadOptions& options, DiagnosticSink sink);

}  // namespace payjump::io
