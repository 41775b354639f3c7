#include "io/read/spot_part.hpp"

#include <nlohmann/json.hpp>
#include <payjump/error.hpp>

#include "io/read/formats/hrc.hpp"
#include "io/read/formats/spot_json.hpp"
#include "io/read/hands/hand_history.hpp"
#include "io/read/hands/rooms.hpp"
#include "io/read/hands/tournament_summary.hpp"
#include "io/read/sheet/table_reader.hpp"
#include "io/read/sheet/vocabulary.hpp"
#include "io/read/values/line_list.hpp"
#include "io/read/values/prize_tiers.hpp"
#include "io/read/values/typed_list.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

constexpr std::size_t kCurrencySample = 40;

/// JSON below a comment is bad JSON, and must not be tried as a table.
bool is_meant_as_json(std::string_view text) {
  const std::string_view start = text.substr(0, 1024);
  return starts_as_json(text) || start.find("\n{\"") != kNowhere || start.find("\n{\n") != kNowhere;
}

Reading read_json_part(const Source& source, Part part, const ReadOptions& options) try {
  const Json json = parse_json(source.text);
  if (const Json* summary = open_summary_in(json)) return read_open_summary(source, *summary);
  Reading reading;
  if (is_hrc_file(json)) {
    reading.spot = spot_from_hrc(json, options.structure, reading.said);
  } else if (!json.is_array() || part == Part::any) {
    reading.spot = spot_from_json(json);
  } else {
    (part == Part::stacks ? reading.spot.stacks : reading.spot.payouts) =
        numbers_of(json, "the list");
  }
  return reading;
} catch (const InvalidInput& error) {
  source.refuse(0, error);
}

Reading read_list_part(const Source& source, Part part, const ReadOptions& options) {
  if (part == Part::any)
    source.refuse(0, "it is a list of numbers; give it as `stacks` or `payouts`");
  Reading reading;
  Spot& spot = reading.spot;
  auto [amounts, style] =
      read_typed_list(source, part == Part::stacks ? "stack" : "prize", options.decimal);
  (part == Part::stacks ? spot.stacks : spot.payouts) = std::move(amounts);
  reading.in_big_blinds = part == Part::stacks && style.measure == Measure::big_blinds;
  if (part == Part::payouts) {
    reading.currency = currency_in(source.text.substr(0, kCurrencySample));
    apply_prize_pool(source, spot.payouts, style, options, reading.said);
  }
  return reading;
}

/// "1 $500" is first place and its prize, and not a ladder that rises.
bool is_list_of(Part part, std::string_view text) {
  text = trimmed(text);
  if (!is_typed_list(text)) return false;
  if (part == Part::payouts && text.starts_with("1\t") && numeral_in(text.substr(2))) return false;
  std::string_view prize = text;
  return part != Part::payouts || !skip_prefix(prize, {"1 ", "1;"}) || !has_currency_sign(prize) ||
         !numeral_in(prize) || is_stray_group(prize) || leading_digits(prize) == 3;
}

/// Whether an option's value is a table in small: "1st 500, 2nd 300", "alfa 5000, bravo 3000".
bool has_labels(std::string_view value) {
  value = trimmed(value);
  const std::string_view first = value.substr(0, value.find_first_of(" ,;/"));
  return value.find('\n') != kNowhere ||
         (!is_typed_list(value) && !numeral_in(first) && !is_placeholder(first) &&
          value.substr(first.size()).starts_with(' '));
}

/// Nothing for a table.
std::optional<Reading> read_other_kinds(const Source& source, Part part,
                                        const ReadOptions& options) {
  Diagnostics said;
  if (auto hands = hands_in(source, options, said); !hands.empty()) {
    Reading reading = chosen_hand(source, hands, options);
    DiagnosticSink(reading.said).add(said);
    return reading;
  }
  if (is_meant_as_json(source.text)) return read_json_part(source, part, options);
  if (is_tournament_summary(source.text)) return read_tournament_summary(source, options);
  refuse_foreign_kinds(source);
  if (is_list_of(part, source.text)) return read_list_part(source, part, options);
  return std::nullopt;
}

void check_no_lines_are_named(const Source& source, Part part, const ReadOptions& options) {
  if (part == Part::payouts || !(options.skip_lines || options.keep_lines)) return;
  const std::string setting = options.skip_lines ? "skip_lines" : "keep_lines";
  source.refuse(0, "it is no table of chip counts, which `" + setting + "` is for", {{setting}});
}

}  // namespace

Reading read_part(const Source& source, Part part, const ReadOptions& options) {
  if (auto reading = read_other_kinds(source, part, options)) {
    check_no_lines_are_named(source, part, options);
    return std::move(*reading);
  }
  const auto content = part == Part::any      ? content_of_table(source, options)
                       : part == Part::stacks ? Content::chips
                                              : Content::prizes;
  if (!content)
    source.refuse(
        0, "it is no JSON spot; if it lists chips or prizes, give it as `stacks` or `payouts`");
  if (content == Content::prizes) {
    check_no_lines_are_named(source, part, options);
    return read_table(source, Content::prizes, options);
  }
  const LineList skipped("skip_lines", options.skip_lines);
  const LineList kept("keep_lines", options.keep_lines);
  skipped.check(source, kept);
  kept.check(source, skipped);
  if (!options.skip_lines) return read_table(source, Content::chips, options);
  return read_table(skipped.blanked_in(source), Content::chips, options);
}

Reading read_option_part(const Input& input, Part part, const ReadOptions& options) {
  const Source source =
      read_input(input, part == Part::stacks ? "`stacks`" : "`payouts`", options.encoding);
  // What is no table is held to be a list, whose refusal names the piece at fault.
  const bool is_list = !input.is_file && !starts_as_json(input.value) && !has_labels(source.text);
  if (is_list) check_no_lines_are_named(source, part, options);
  Reading reading =
      is_list ? read_list_part(source, part, options) : read_part(source, part, options);
  if (part == Part::stacks && reading.spot.stacks.empty()) source.refuse(0, "it holds no stacks");
  if (part == Part::payouts && reading.spot.payouts.empty())
    source.refuse(0, "it holds no payouts");
  return reading;
}

}  // namespace payjump::io
