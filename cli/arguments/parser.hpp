#pragma once

#include <span>
#include <string>

#include "cli/arguments/option_list.hpp"

namespace payjump::cli {

/// Hands each argument to its option. Throws InvalidInput for one that is unknown, repeated or
/// short of its value.
void parse_arguments(const OptionList& options, std::span<const std::string> arguments);

}  // namespace payjump::cli
