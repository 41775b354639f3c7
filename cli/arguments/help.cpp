#include "cli/arguments/help.hpp"

#include <algorithm>
#include <sstream>

namespace payjump::cli {
namespace {

constexpr std::size_t kPageWidth = 80;
constexpr std::size_t kOptionIndent = 26;
constexpr std::size_t kCommandIndent = 12;

/// A term, and its meaning wrapped in a column beside it.
void write_entry(io::Output& out, const std::string& term, const std::string& meaning,
                 std::size_t indent) {
  std::string line = "  " + term + ' ';
  line.resize(std::max(line.size(), indent - 1), ' ');
  std::istringstream words(meaning);
  for (std::string word; words >> word;) {
    if (line.size() + 1 + word.size() > kPageWidth) {
      out << line << '\n';
      line.assign(indent - 1, ' ');
    }
    line.append(" ").append(word);
  }
  out << line << '\n';
}

}  // namespace

void write_program_help(io::Output& out, std::span<const std::unique_ptr<Command>> commands) {
  out << "Poker tournament equity (ICM), from a final table to a million players.\n\n"
      << "Usage: payjump COMMAND [SPOT] [options]\n\nCommands:\n";
  for (const auto& command : commands) {
    const CommandHelp help = command->help();
    write_entry(out, help.name, help.summary, kCommandIndent);
  }
  out << "\nOptions:\n";
  write_entry(out, "--help", "Show this, or after a command, its options", kCommandIndent + 1);
  write_entry(out, "--version", "Show the release and the vector target", kCommandIndent + 1);
  out << "\nExamples:\n";
  for (const auto& command : commands) {
    const CommandHelp help = command->help();
    if (!help.examples.empty()) out << "  " << help.examples.front() << '\n';
  }
}

void write_command_help(io::Output& out, const CommandHelp& help, const OptionList& options) {
  out << help.summary << ".\n\nUsage: payjump " << help.name;
  std::vector<std::string> headings;
  for (const Option& option : options.options()) {
    if (option.name[0] != '-') out << " [" << option.name << ']';
    if (std::find(headings.begin(), headings.end(), option.heading) == headings.end()) {
      headings.push_back(option.heading);
    }
  }
  out << " [options]\n";

  for (const std::string& heading : headings) {
    out << '\n' << heading << ":\n";
    for (const Option& option : options.options()) {
      if (option.heading != heading) continue;
      write_entry(out, option.name + ' ' + option.placeholder, option.help, kOptionIndent);
    }
  }
  out << "\nExamples:\n";
  for (const std::string& example : help.examples) out << "  " << example << '\n';
}

}  // namespace payjump::cli
