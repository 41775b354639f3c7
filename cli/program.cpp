#include "cli/program.hpp"

#include <new>
#include <payjump/error.hpp>
#include <payjump/version.hpp>

#include "cli/arguments/command_line.hpp"
#include "cli/commands/commands.hpp"
#include "io/text/scanning.hpp"

namespace payjump::cli {
namespace {

void add_command(CLI::App& program, Command& command, const std::vector<std::string>& arguments,
                 app::Arguments& given) {
  const app::About& about = command.about();
  std::string examples = "\nExamples:";
  for (const std::string_view example : about.examples) examples.append("\n  ").append(example);
  CLI::App* const subcommand =
      program.add_subcommand(std::string(about.name), std::string(about.summary))->footer(examples);
  // Only the command that runs pays for its options.
  subcommand->preparse_callback([&, subcommand](std::size_t /*left*/) {
    app::Settings settings;
    command.declare(settings);
    add_options(*subcommand, settings_at_stake(settings, arguments), given);
  });
}

int dispatch(std::vector<std::string> arguments, io::Output& out) {
  CLI::App program("Poker tournament equity (ICM), from a final table to ten million players.",
                   "payjump");
  set_up_help(program);
  program.set_version_flag(
      "--version", std::string("payjump ") + version() + " (vector target " + vector_target() + ")",
      "Show the release and the vector target");
  const auto commands = all_commands();
  app::Arguments given;
  std::string names;
  std::string examples = "\nExamples:";
  for (const auto& command : commands) {
    add_command(program, *command, arguments, given);
    names.append(command->about().name).append(", ");
    examples.append("\n  ").append(command->about().examples.front());
  }
  program.footer(examples);

  if (!arguments.empty() && arguments.front() == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  if (!parse(program, arguments, out)) return kSuccess;
  for (const auto& command : commands) {
    if (arguments.empty() || command->about().name != arguments.front()) continue;
    refuse_extras(program.remaining(true));
    return command->run(std::move(given), out);
  }
  throw InvalidInput((arguments.empty() ? "no command was given"
                                        : "there is no command " + io::cited(arguments.front())) +
                     "; start with one of " + names + "--help or --version");
}

}  // namespace

int run_program(const std::vector<std::string>& arguments) {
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

}  // namespace payjump::cli
