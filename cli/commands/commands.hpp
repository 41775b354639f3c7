#pragma once

#include <memory>
#include <vector>

#include "cli/command.hpp"

namespace payjump::cli {

std::unique_ptr<Command> validate_command();
std::unique_ptr<Command> bench_command();

/// Every command, in the order of --help.
std::vector<std::unique_ptr<Command>> all_commands();

}  // namespace payjump::cli
