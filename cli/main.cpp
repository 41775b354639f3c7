#include <algorithm>
#include <iostream>
#include <new>
#include <payjump/error.hpp>
#include <payjump/version.hpp>

#include "cli/arguments/help.hpp"
#include "cli/arguments/parser.hpp"
#include "cli/commands/commands.hpp"
#include "core/platform/process.hpp"

namespace payjump::cli {
namespace {

using Arguments = std::span<const std::string>;
using Commands = std::span<const std::unique_ptr<Command>>;

bool asks_for_help(const std::string& argument) { return argument == "--help" || argument == "-h"; }

[[noreturn]] void refuse_command(const std::string& fault, Commands commands) {
  std::string names;
  for (const auto& command : commands) names += command->help().name + ", ";
  throw InvalidInput(fault + "; start with one of " + names + "--help or --version");
}

Command& command_named(const std::string& name, Commands commands) {
  for (const auto& command : commands) {
    if (command->help().name == name) return *command;
  }
  refuse_command("there is no command '" + name + "'", commands);
}

int run_command(Command& command, Arguments arguments, io::Output& out) {
  OptionList options;
  command.declare(options);
  if (std::any_of(arguments.begin(), arguments.end(), asks_for_help)) {
    write_command_help(out, command.help(), options);
    return kSuccess;
  }
  parse_arguments(options, arguments);
  return command.run(out);
}

int dispatch(Arguments arguments, io::Output& out) {
  const auto commands = all_commands();
  if (arguments.empty()) refuse_command("no command was given", commands);
  const std::string& first = arguments.front();
  if (first == "--version") {
    out << "payjump " << version() << " (vector target " << vector_target() << ")\n";
  } else if (first == "help" && arguments.size() > 1) {
    return run_command(command_named(arguments[1], commands), {{"--help"}}, out);
  } else if (first == "help" || asks_for_help(first)) {
    write_program_help(out, commands);
  } else {
    return run_command(command_named(first, commands), arguments.subspan(1), out);
  }
  return kSuccess;
}

/// The one place where exceptions become messages and exit statuses.
int run_program(Arguments arguments) {
  try {
    io::Output out(stdout, "standard output");
    const int status = dispatch(arguments, out);
    out.flush();
    return status;
  } catch (const InvalidInput& error) {
    complain(error.what());
    return kBadInput;
  } catch (const core::WriteError& error) {
    // A reader that has seen enough, such as head, needs no telling.
    if (error.code() != std::errc::broken_pipe) complain(error.what());
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return kFailure;
}

}  // namespace
}  // namespace payjump::cli

int main(int count, char** words) {
  payjump::core::prepare_standard_streams();
  std::ios::sync_with_stdio(false);  // so that --batch can ask std::cin how much has arrived
  return payjump::cli::run_program(
      std::vector<std::string>(words + std::min(count, 1), words + count));
}
