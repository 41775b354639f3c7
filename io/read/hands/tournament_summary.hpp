#pragma once

#include <payjump/read.hpp>
#include <string_view>

#include "io/read/formats/json.hpp"
#include "io/read/reading.hpp"
#include "io/read/source.hpp"

// The prizes of a finished tournament, from its summary.

namespace payjump::io {

/// As PokerStars writes them.
bool is_tournament_summary(std::string_view text);
Reading read_tournament_summary(const Source& source, const ReadOptions& options);

/// The Open Tournament Summary that the JSON is or wraps, or null.
const Json* open_summary_in(const Json& json);
Reading read_open_summary(const Source& source, const Json& summary);

}  // namespace payjump::io
