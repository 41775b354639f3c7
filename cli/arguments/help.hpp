#pragma once

#include <memory>
#include <span>

#include "cli/command.hpp"

namespace payjump::cli {

void write_program_help(io::Output& out, std::span<const std::unique_ptr<Command>> commands);

void write_command_help(io::Output& out, const CommandHelp& help, const OptionList& options);

}  // namespace payjump::cli
