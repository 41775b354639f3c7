#include "app/request/json_request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/request/commands.hpp"
#include "core/platform/files.hpp"
#include "core/platform/parallel.hpp"
#include "io/read/spot_loader.hpp"
#include "io/text/scanning.hpp"
#include "io/write/diagnostic_json.hpp"

namespace payjump::app {
namespace {

/// A number with no point in it, so that no decimal mark can misread it: 1.234 is "1234e-3".
std::string without_point(double value) {
  std::string shortest = fmt::format("{}", value);
  std::string_view exponent = shortest;
  std::string_view decimals = io::take_until(exponent, 'e');
  const std::string_view whole = io::take_until(decimals, '.');
  if (decimals.empty()) return shortest;
  std::string digits = std::string(whole).append(decimals);
  const std::size_t sign = value < 0 ? 1 : 0;
  digits.erase(sign, digits.find_first_not_of('0', sign) - sign);
  const int power = exponent.empty() ? 0 : std::stoi(std::string(exponent));
  return fmt::format("{}e{}", digits, power - static_cast<int>(decimals.size()));
}

Input input_in(const io::Json& value, const Setting& setting) {
  if (value.is_string()) return value.get_ref<const std::string&>();
  if (value.is_number_float()) return without_point(value.get<double>());
  const io::Json* const file = value.size() == 1 ? io::member(value, "file") : nullptr;
  if (file == nullptr) return value.dump();
  refuse_if(!setting.takes_files(), in_message(setting.name) + " takes no file");
  return core::path_of(io::text_of(*file, "'file'"));
}

Arguments arguments_among(std::string_view text, const Settings& settings) {
  const io::Json json = io::parse_json(text);
  std::vector<std::string_view> names;
  for (const Setting& setting : settings.all()) names.push_back(setting.name);
  io::check_keys(json, "the set of options", names);
  Arguments arguments;
  for (const auto& entry : json.items()) {
    const std::string& name = entry.key();
    const io::Json& value = entry.value();
    if (value.is_null()) continue;
    const Setting& setting = settings.all()[std::ranges::find(names, name) - names.begin()];
    if (setting.is_flag() != value.is_boolean()) {
      throw InvalidInput(in_message(name) + (setting.is_flag()
                                                 ? " must be true or false"
                                                 : " takes a value, not true or false"));
    }
    if (setting.repeats && value.is_array()) {
      for (const std::string& each : io::texts_of(value, in_message(name)))
        arguments.push_back({name, each});
    } else if (value != false) {
      arguments.push_back({name, input_in(value, setting)});
    }
  }
  return arguments;
}

io::SpotLine read_line(const ReadOptions& options, std::string_view line, DiagnosticSink sink) {
  refuse_if(options.file.has_value(), "give a spot or a `file`, not both");
  return io::SpotLineReader(options, sink).read(line, sink);
}

io::SpotLine load(const Request& request, LastReading* last, DiagnosticSink sink) {
  if (last == nullptr || !request.command().takes_spots()) return request.load(sink);
  if (last->options != request.reading()) {
    Diagnostics said;
    io::SpotLine line = request.load(said);
    *last = {request.reading(), std::move(line), std::move(said)};
  }
  sink.add(last->said);
  return last->line;
}

const Command& command_named(std::string_view name) {
  std::string names;
  for (const Command& command : all_commands()) {
    if (command.about.name == name) return command;
    names.append(names.empty() ? "" : ", ").append(command.about.name);
  }
  throw InvalidInput("there is no command " + io::cited(name) + " among " + names);
}

}  // namespace

Arguments arguments_in(std::string_view settings, const Command& command) {
  Request blank(command);
  Settings known;
  blank.declare(known);
  blank.declare_input(known);
  return arguments_among(settings, known);
}

ReadOptions read_options_in(std::string_view settings) {
  ReadOptions options;
  Settings known;
  declare_spot(known, options);
  declare_hero(known, options);
  known.add("pot CHIPS", &options.pot, "");
  known.take(arguments_among(settings, known));
  return options;
}

Spot read_spot_as_asked(std::string_view settings, std::optional<std::string_view> line,
                        DiagnosticSink sink) {
  const ReadOptions options = read_options_in(settings);
  return line ? read_line(options, *line, sink).spot : read_spot(options, sink);
}

std::string answer_in_json(std::string_view command, std::string_view settings,
                           std::optional<std::string_view> line, const FrontEnd& front_end,
                           LastReading* last) {
  Request request(command_named(command));
  Arguments arguments = arguments_in(settings, request.command());
  if (line && !request.command().takes_spots()) {
    for (Argument& argument : arguments_in(*std::exchange(line, {}), request.command())) {
      refuse_if(argument.name == "file" || argument.value.is_file,
                "a spot names no file; give it among the options");
      arguments.push_back(std::move(argument));
    }
  }
  request.settle(std::move(arguments), "json", line.has_value());

  Output out;
  Diagnostics said;
  core::within_threads(request.threads(), [&] {
    Reply reply(front_end, out, said);
    request.respond(line ? read_line(request.reading(), *line, said) : load(request, last, said),
                    reply);
  });

  std::string text = out.take();
  Sheet keys;
  keys.add({"result"}, [&](std::size_t) -> io::Value {
    if (request.format() == "json") return io::Verbatim{std::string(io::trimmed(text))};
    return text;
  });
  keys.set_if(front_end.is_page(), "said", io::value_of_diagnostics(said));
  keys.set_if(!front_end.is_page(), "warnings", io::messages_of(said, Diagnostic::Kind::warning));
  keys.set_if(!front_end.is_page(), "notes", io::messages_of(said, Diagnostic::Kind::note));
  return io::in_json(std::move(keys).record());
}

std::string refusal_in_json(const InvalidInput& refusal) {
  const Diagnostics fault{refusal.fault()};
  Sheet keys;
  keys.set({"error"}, refusal.what());
  keys.add_keys(io::diagnostic_sheet(fault));
  return io::in_json(std::move(keys).record());
}

}  // namespace payjump::app
