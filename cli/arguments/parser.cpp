#include "cli/arguments/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <payjump/error.hpp>
#include <vector>

namespace payjump::cli {
namespace {

bool is_flag(const Option& option) { return option.name[0] == '-' && option.placeholder.empty(); }

[[noreturn]] void refuse_extra(const std::string& argument) {
  if (argument.starts_with("--")) {
    throw InvalidInput("there is no option " + argument + "; --help lists those there are");
  }
  throw InvalidInput("'" + argument +
                     "' belongs to no option; a list with spaces needs quotes around it");
}

void hand_over(const Option& option, const std::vector<std::string>& values) {
  if (values.size() > 1) throw InvalidInput(option.name + " is given more than once");
  for (const std::string& value : values) option.take(value);
}

}  // namespace

void parse_arguments(const OptionList& options, std::span<const std::string> arguments) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  for (const Option& option : options.options()) {
    if (is_flag(option)) {
      parser.add_flag(option.name)->disable_flag_override();
    } else {
      parser.add_option(option.name)->type_name(option.placeholder)->take_all();
    }
  }
  try {
    parser.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    throw InvalidInput(error.what());
  }
  for (const std::string& extra : parser.remaining()) {
    if (extra != "--") refuse_extra(extra);
  }
  for (const Option& option : options.options()) {
    hand_over(option, parser.get_option(option.name)->results());
  }
}

}  // namespace payjump::cli
