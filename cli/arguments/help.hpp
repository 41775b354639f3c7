#pragma once

#include <memory>
#include <span>

#include "cli/command.hpp"

namespace payjump::cli {

void write_program_help(Output& out, std::span<const std::unique_ptr<Command>> commands);

void write_command_help(Output& out, const CommandHelp& help, const OptionList& options);

}  // namespace payjump::cli
