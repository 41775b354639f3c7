#include "cli/arguments/command_line.hpp"

#include <algorithm>
#include <limits>
#include <payjump/error.hpp>

#include "io/text/scanning.hpp"
#include "io/text/setting_names.hpp"

namespace payjump::cli {
namespace {

class WrappingFormatter : public CLI::Formatter {
 public:
  WrappingFormatter() {
    column_width(kIndent);
    label("Positionals", "Arguments");
    label("SUBCOMMAND", "COMMAND");
  }

  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_type_name().empty() ? "" : ' ' + option->get_type_name();
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    std::string lines;
    std::size_t line_start = 0;
    for (std::string_view rest = option->get_description(); !rest.empty();) {
      const std::string_view word = io::take_word(rest);
      const bool fits = kIndent + lines.size() - line_start + word.size() < kPageWidth;
      if (!lines.empty()) lines += fits ? ' ' : '\n';
      if (!fits) line_start = lines.size();
      lines += word;
    }
    return lines;
  }

  std::string make_subcommand(const CLI::App* command) const override {
    std::string name = "  " + command->get_name();
    name.resize(kCommandIndent, ' ');
    return name + command->get_description() + '\n';
  }

 private:
  static constexpr std::size_t kPageWidth = 80;
  static constexpr std::size_t kIndent = 26;
  static constexpr std::size_t kCommandIndent = 12;
};

}  // namespace

void set_up_help(CLI::App& program) {
  program.formatter(std::make_shared<WrappingFormatter>());
  program.set_help_flag("-h,--help", "Show this help");
  program.allow_windows_style_options(false);  // /a is a path there too
  program.allow_extras()->require_subcommand(0, 1)->group("Commands");
}

void add_options(CLI::App& command, std::span<const app::Setting> settings, app::Arguments& given) {
  for (const app::Setting& setting : settings) {
    const std::string name =
        setting.is_positional() ? std::string(setting.placeholder) : io::option_for(setting.name);
    const auto take = [name, setting, &given](const CLI::results_t& values) {
      app::refuse_if(values.size() > 1 && !setting.repeats, name + " is given more than once");
      for (const std::string& value : values) given.push_back({std::string(setting.name), value});
      return true;
    };
    CLI::Option* const option = command.add_option(name, take, io::with_options(setting.help()));
    option->group(std::string(setting.heading))->take_all();
    if (setting.is_flag()) {
      option->expected(0)->disable_flag_override();
    } else if (!setting.is_positional()) {
      option->type_name(std::string(setting.placeholder));
    } else if (setting.repeats) {
      // It takes arguments until it has its least. With allow_extra_args, CLI11 would also split
      // one in square brackets into several.
      option->expected(std::numeric_limits<short>::max(), -1);
    }
  }
}

std::vector<app::Setting> settings_at_stake(const app::Settings& settings,
                                            std::span<const std::string> arguments) {
  const auto is_given = [&](std::string_view option) {
    return std::ranges::any_of(
        arguments, [&](const std::string& argument) { return argument.starts_with(option); });
  };
  const bool asks_for_help = is_given("-h") || is_given("--help");
  std::vector<app::Setting> at_stake = settings.listed();
  std::erase_if(at_stake, [&](const app::Setting& setting) {
    return !asks_for_help && !setting.is_positional() && !is_given(io::option_for(setting.name));
  });
  return at_stake;
}

bool parse(CLI::App& program, const std::vector<std::string>& arguments, io::Output& out) {
  try {
    program.parse(std::vector(arguments.rbegin(), arguments.rend()));
    return true;
  } catch (const CLI::CallForHelp&) {
    out << program.help();
  } catch (const CLI::CallForVersion& version) {
    out << version.what() << '\n';
  } catch (const CLI::ParseError& error) {
    throw InvalidInput(error.what());
  }
  return false;
}

void refuse_extras(const std::vector<std::string>& arguments) {
  for (const std::string& argument : arguments) {
    if (argument == "--") continue;
    throw InvalidInput(
        argument.starts_with("--")
            ? "there is no option " + argument + "; --help lists those there are"
            : io::cited(argument) +
                  " belongs to no option; a list with spaces needs quotes around it");
  }
}

}  // namespace payjump::cli
