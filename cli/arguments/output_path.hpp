#pragma once

#include <optional>
#include <string>

namespace payjump::cli {

/// Throws InvalidInput if `option` was given a path that cannot be a file's. It is for runs so long
/// that the user should hear of it first.
void check_output_path(const std::string& option, const std::optional<std::string>& path);

}  // namespace payjump::cli
