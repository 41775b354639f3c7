#pragma once

#include <optional>
#include <string>

#include <payjump/spot.hpp>
#include "io/read/formats/json.hpp"

// The files of HoldemResources Calculator.

namespace payjump::io {

/// Whether the JSON is a hand's settings.json, or a file of payout structures.
bool is_hrc_file(const Json& json);

/// A hand gives a whole spot, and a structure its payouts and kind of bounty. `structure` picks one
/// of several, by name or by position from 1.
Spot spot_from_hrc(const Json& json, const std::optional<std::string>& structure,
                   DiagnosticSink sink);

/// A plain knockout's structure gives its one bounty as the others'. The stacks then have it too.
void put_plain_bounty_on_all(Spot& spot);

}  // namespace payjump::io
