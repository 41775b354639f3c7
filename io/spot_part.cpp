#include "io/spot_part.hpp"

#include <unistd.h>

#include <payjump/error.hpp>

#include "io/hrc.hpp"
#include "io/ladder.hpp"
#include "io/scanning.hpp"
#include "io/spot_json.hpp"
#include "io/typed_list.hpp"

namespace payjump {
namespace {

Spot read_json_part(const Source& source, Part part, const ReadOptions& options) {
  try {
    const JsonValue json = JsonValue::parse(source.text);
    if (is_hrc_file(json)) return spot_from_hrc(json, options.structure);
    if (!json.is_list() || part == Part::any) return spot_from_json(json);
    Spot spot;
    (part == Part::stacks ? spot.stacks : spot.payouts) = json.numbers("the list");
    return spot;
  } catch (const InvalidInput& error) {
    source.refuse(0, error.what());
  }
}

Spot read_list_part(const Source& source, Part part, const ReadOptions& options,
                    Warnings& warnings) {
  if (part == Part::any)
    source.refuse(0, "it is a list of numbers; give it as --stacks or --payouts");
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

/// Whether a value that is no list of numbers was meant as a path.
bool is_meant_as_path(const std::string& value) {
  if (::access(value.c_str(), F_OK) == 0) return true;
  if (value.find('\n') != kNowhere || starts_as_json(value) || value.empty()) return false;
  const std::size_t dot = value.rfind('.');
  const bool has_extension = dot != kNowhere && dot + 1 < value.size() && is_letter(value[dot + 1]);
  return has_extension || (value.find_first_of(", ;") == kNowhere && !is_digit(value.front()) &&
                           !has_currency_sign(value));
}

}  // namespace

Spot read_part(const Source& source, Part part, const ReadOptions& options, Warnings& warnings) {
  if (starts_as_json(source.text)) return read_json_part(source, part, options);
  return read_list_part(source, part, options, warnings);
}

Spot read_option_part(const std::string& value, Part part, const ReadOptions& options,
                      Warnings& warnings) {
  const bool in_file = value == "-" || (!is_typed_list(value) && is_meant_as_path(value));
  const Source source = in_file ? read_source(value)
                                : source_of(part == Part::stacks ? "--stacks" : "--payouts", value);
  Spot spot = read_part(source, part, options, warnings);
  if (part == Part::stacks && spot.stacks.empty()) source.refuse(0, "it holds no stacks");
  if (part == Part::payouts && spot.payouts.empty()) source.refuse(0, "it holds no payouts");
  return spot;
}

}  // namespace payjump
