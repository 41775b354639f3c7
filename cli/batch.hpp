#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <payjump/spot.hpp>
#include "io/write/output.hpp"

namespace payjump::cli {

/// Writes one line of JSON in answer to one, or throws InvalidInput. Called from many threads.
using LineAnswerer = std::function<void(std::string_view line, io::Output& out, Diagnostics& said)>;

/// Answers every line in order, with {"error": ...} for a bad one, and returns the exit status.
/// What has been answered is flushed before more input is awaited.
int run_batch(const std::string& path, const LineAnswerer& answer, io::Output& out);

}  // namespace payjump::cli
