#pragma once

#include <string>
#include <vector>

#include <payjump/spot.hpp>
#include "validation/harness/harness.hpp"

namespace payjump::validation {

/// Reads a JSON spot from each line of a path or "-", or one spot that is spread over the lines.
/// Throws InvalidInput, naming the line, for any that is bad.
std::vector<NamedSpot> read_spot_file(const std::string& path, DiagnosticSink sink);

}  // namespace payjump::validation
