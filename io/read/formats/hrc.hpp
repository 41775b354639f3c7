#pragma once

#include <optional>
#include <string>

#include "io/read/formats/json_value.hpp"
#include "io/spot.hpp"

// The files of HoldemResources Calculator.

namespace payjump::io {

/// Whether the JSON is a hand's settings.json, or a file of payout structures.
bool is_hrc_file(const JsonValue& json);

/// A hand gives a whole spot, and a structure its payouts and kind of bounty. `structure` picks one
/// of several, by name or by position from 1.
Spot spot_from_hrc(const JsonValue& json, const std::optional<std::string>& structure);

}  // namespace payjump::io
