#include "io/read/spot_part.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>
#include <payjump/error.hpp>

#include "io/read/formats/hrc.hpp"
#include "io/read/formats/spot_json.hpp"
#include "io/read/hands/hand_history.hpp"
#include "io/read/hands/tournament_summary.hpp"
#include "io/read/sheet/chip_counts.hpp"
#include "io/read/sheet/pasted_table.hpp"
#include "io/read/sheet/payout_table.hpp"
#include "io/read/values/prize_tiers.hpp"
#include "io/read/values/typed_list.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// JSON below a comment is bad JSON, and must not be tried as a table.
bool is_meant_as_json(std::string_view text) {
  const std::string_view start = text.substr(0, 1024);
  return starts_as_json(text) || start.find("\n{\"") != kNowhere || start.find("\n{\n") != kNowhere;
}

Spot read_json_part(const Source& source, Part part, const ReadOptions& options) {
  try {
    const Json json = parse_json(source.text);
    if (is_hrc_file(json)) return spot_from_hrc(json, options.structure);
    if (!json.is_array() || part == Part::any) return spot_from_json(json);
    Spot spot;
    (part == Part::stacks ? spot.stacks : spot.payouts) = numbers_of(json, "the list");
    return spot;
  } catch (const InvalidInput& error) {
    source.refuse(0, error.what());
  }
}

Spot read_list_part(const Source& source, Part part, const ReadOptions& options,
                    Warnings& warnings) {
  if (part == Part::any)
    source.refuse(0, "it is a list of numbers; give it as `stacks` or `payouts`");
  Spot spot;
  NumberColumn column =
      read_typed_list(source, part == Part::stacks ? "stack" : "prize", options.decimal, warnings);
  (part == Part::stacks ? spot.stacks : spot.payouts) = column.settle();
  if (part == Part::payouts && column.measure() == Measure::percent) {
    apply_prize_pool(source, spot.payouts, column.coarsest_step(), options, warnings);
  } else if (part == Part::payouts) {
    check_prize_pool_is_idle(source, spot.payouts, options, warnings);
  }
  return spot;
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

/// For a table that nothing else says the purpose of.
Part part_shown_by(const Source& source, const ReadOptions& options) {
  const PastedTable table(source, Content::chips, options);
  const auto has = [&](auto test) { return !table.columns_where(test).empty(); };
  if (!table.columns_headed(Heading::chips).empty()) return Part::stacks;
  if (!table.columns_headed(Heading::prize).empty()) return Part::payouts;
  const bool has_names =
      has([](const ColumnProfile& column) { return column.words > column.marked_places; });
  const bool has_prizes =
      has([](const ColumnProfile& column) { return column.money + column.percentages > 0; });
  const bool has_places = has([](const ColumnProfile& column) { return column.marked_places > 0; });
  if (has_names && !has_prizes) return Part::stacks;
  if (has_places && !has_names) return Part::payouts;
  source.refuse(
      0, "it is no JSON spot; if it lists chips or prizes, give it as `stacks` or `payouts`");
}

/// Whether an option's value is a table in small: "1st 500, 2nd 300", "alfa 5000, bravo 3000".
bool has_labels(std::string_view value) {
  value = trimmed(value);
  const std::string_view first = value.substr(0, value.find_first_of(" ,;/"));
  return value.find('\n') != kNowhere ||
         (!is_typed_list(value) && !numeral_in(first) && !is_placeholder(first) &&
          value.substr(first.size()).starts_with(' '));
}

/// Whether a value that is no list of numbers was meant as a path.
bool is_meant_as_path(const std::string& value) {
  if (std::error_code unknown; std::filesystem::exists(value, unknown)) return true;
  if (value.find('\n') != kNowhere || starts_as_json(value) || value.empty()) return false;
  const std::size_t dot = value.rfind('.');
  const bool has_extension = dot != kNowhere && dot + 1 < value.size() && is_letter(value[dot + 1]);
  return has_extension || (value.find_first_of(", ;") == kNowhere && !is_digit(value.front()) &&
                           !has_currency_sign(value));
}

}  // namespace

Spot read_part(const Source& source, Part part, const ReadOptions& options, Warnings& warnings) {
  if (is_meant_as_json(source.text)) return read_json_part(source, part, options);
  Spot spot;
  if (is_hand_history(source.text)) return read_hand_history(source, options, warnings);
  if (is_tournament_summary(source.text)) {
    spot.payouts = read_tournament_summary(source, options, warnings);
    return spot;
  }
  if (is_list_of(part, source.text)) return read_list_part(source, part, options, warnings);
  if (part == Part::any) part = part_shown_by(source, options);
  if (part == Part::stacks) return read_chip_counts(source, options, warnings);
  spot.payouts = read_payout_table(source, options, warnings);
  return spot;
}

Spot read_option_part(const std::string& value, Part part, const ReadOptions& options,
                      Warnings& warnings) {
  const bool in_file = value == "-" || (!is_typed_list(value) && is_meant_as_path(value));
  const Source source = in_file ? read_source(value)
                                : source_of(part == Part::stacks ? "`stacks`" : "`payouts`", value);
  // What is no table is held to be a list, whose refusal names the piece at fault.
  const bool is_list = !in_file && !starts_as_json(value) && !has_labels(source.text);
  Spot spot = is_list ? read_list_part(source, part, options, warnings)
                      : read_part(source, part, options, warnings);
  if (part == Part::stacks && spot.stacks.empty()) source.refuse(0, "it holds no stacks");
  if (part == Part::payouts && spot.payouts.empty()) source.refuse(0, "it holds no payouts");
  return spot;
}

}  // namespace payjump::io
