#include "io/read/spot_loader.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <payjump/error.hpp>
#include <utility>

#include "core/platform/files.hpp"
#include "io/read/formats/hrc.hpp"
#include "io/read/hands/hand_history.hpp"
#include "io/read/hands/rooms.hpp"
#include "io/read/spot_options.hpp"
#include "io/read/spot_part.hpp"
#include "io/read/values/numeral.hpp"

namespace payjump::io {
namespace {

/// Returns the spot of a reading, and passes on all else that it holds.
Spot taken(Reading reading, Reading& whole, DiagnosticSink sink) {
  sink.add(reading.said);
  std::ranges::move(reading.account, back_inserter(whole.account));
  if (!reading.hands.empty()) whole.hands = std::move(reading.hands);
  if (!reading.spot.stacks.empty()) whole.in_big_blinds = reading.in_big_blinds;
  if (!reading.spot.payouts.empty()) {
    whole.currency = std::move(reading.currency);
    whole.if_ladder_is_short = std::move(reading.if_ladder_is_short);
  }
  return std::move(reading.spot);
}

void check_ladder_is_whole(const Reading& whole, const Spot& spot) {
  // A knockout's pool takes in its bounties.
  if (whole.if_ladder_is_short && spot.players() > spot.payouts.size() && spot.bounties.empty() &&
      !spot.bounties_unknown)
    throw ReadError(*whole.if_ladder_is_short);
}

/// Completes the spot, in the light of how its parts were written.
void finish(Reading& whole, const ReadOptions& options, DiagnosticSink sink) {
  Spot& spot = whole.spot;
  whole.in_big_blinds = complete(spot, options, sink, whole.in_big_blinds);
  if (whole.currency.empty() && options.prize_pool)
    whole.currency = currency_in(*options.prize_pool);
  check_ladder_is_whole(whole, spot);
}

std::optional<Spot> given_part(const ReadOptions& options, Part part, Reading& whole,
                               DiagnosticSink sink) {
  const auto& value = part == Part::stacks ? options.stacks : options.payouts;
  if (!value) return std::nullopt;
  return taken(read_option_part(*value, part, options), whole, sink);
}

void check_standard_input_is_read_once(const ReadOptions& options) {
  if (readers_of_standard_input(options) > 1) {
    throw InvalidInput("only one of the spot, `stacks` and `payouts` can come from standard input");
  }
}

Source read_files(const ReadOptions& options) {
  return read_source(core::text_of(options.file.value()), options.encoding, options.more_files);
}

Reading read_whole(const ReadOptions& options, DiagnosticSink sink) {
  if (!options.file && !options.stacks && !options.payouts) {
    throw InvalidInput(
        "there is no spot: give a file, - for standard input, or `stacks` and `payouts`");
  }
  check_standard_input_is_read_once(options);
  Reading whole;
  Spot& spot = whole.spot;
  if (options.file) {
    const Part missing = options.stacks    ? Part::payouts
                         : options.payouts ? Part::stacks
                                           : Part::any;
    spot = taken(read_part(read_files(options), missing, options), whole, sink);
  }
  if (auto given = given_part(options, Part::stacks, whole, sink)) {
    if (spot.payouts.empty()) spot.payouts = std::move(given->payouts);
    override_stacks(spot, std::move(*given), options, sink);
  }
  if (const auto given = given_part(options, Part::payouts, whole, sink)) {
    if (!spot.payouts.empty() && spot.payouts != given->payouts)
      sink.note("overridden", "`payouts` replaces the input's own prizes");
    override_payouts(spot, *given);
  }
  const auto [blinds, button] = std::pair(spot.blinds, spot.button);
  finish(whole, options, sink);
  if ((blinds.big > 0 && blinds != spot.blinds) || (button && button != spot.button))
    sink.note("overridden", "`blinds`, an ante or `button` replaces the input's own");
  return whole;
}

std::pair<Source, std::vector<Hand>> read_history(const ReadOptions& options, DiagnosticSink sink) {
  if (options.file.has_value() == options.stacks.has_value())
    Source().refuse(0, "give one hand history, as a file or as `stacks`");
  Source source = options.file ? read_files(options)
                               : read_input(*options.stacks, "`stacks`", options.encoding);
  std::vector<Hand> hands = hands_in(source, options, sink);
  if (hands.empty()) {
    refuse_foreign_kinds(source);
    source.refuse(0, "it is no hand history");
  }
  return {std::move(source), std::move(hands)};
}

/// Every refusal while reading is a ReadError, though it may be of no one source.
template <class Read>
auto with_read_errors(const Read& read) try {
  return read();
} catch (const InvalidInput& refusal) {
  throw ReadError(refusal.fault());
}

}  // namespace

int readers_of_standard_input(const ReadOptions& options) {
  const Input standard(std::filesystem::path("-"));
  return (options.file == "-") + std::ranges::count(options.more_files, "-") +
         (options.stacks == standard) + (options.payouts == standard);
}

SpotLine load_spot(const ReadOptions& options, DiagnosticSink sink) {
  return with_read_errors([&] { return SpotLine{read_whole(options, sink)}; });
}

SpotLine load_history(const ReadOptions& options, DiagnosticSink sink) {
  auto [source, hands] = read_history(options, sink);
  SpotLine line;
  std::ranges::move(chosen_hands(source, hands, options), back_inserter(line.hands));
  return line;
}

SpotLine load_tournament(const ReadOptions& options, bool in_field, DiagnosticSink sink) {
  return with_read_errors([&] {
    check_standard_input_is_read_once(options);
    auto [source, hands] = read_history(options, sink);
    SpotLine line;
    const Spot prizes = given_part(options, Part::payouts, line, sink).value_or(Spot());
    const std::span<Hand> chosen = chosen_hands(source, hands, options);
    if (in_field && !options.payouts) {
      throw InvalidInput(Diagnostic::refusal(
          "no_payouts",
          "a hand history has no prizes; give `payouts`, or `chips` to play for chips",
          {{"payouts"}, {"chips", "true"}}));
    }
    complete_tournament(hands, chosen, prizes, options, in_field);
    std::ranges::move(chosen, back_inserter(line.hands));
    for (const Hand& hand : line.hands) {
      if (in_field && !hand.fault) check_ladder_is_whole(line, hand.table);
    }
    return line;
  });
}

SpotLineReader::SpotLineReader(ReadOptions options, DiagnosticSink sink)
    : options_(std::move(options)) {
  check_standard_input_is_read_once(options_);
  given_stacks_ = given_part(options_, Part::stacks, given_, sink);
  given_payouts_ = given_part(options_, Part::payouts, given_, sink);
}

SpotLine SpotLineReader::read(std::string_view line, DiagnosticSink sink) const {
  return with_read_errors([&] {
    SpotLine result;
    if (const Json json = parse_json(line); is_hrc_file(json)) {
      result.spot = spot_from_hrc(json, options_.structure, sink);
    } else {
      result = spot_line_from_json(json);
    }
    if (given_stacks_) override_stacks(result.spot, *given_stacks_, options_, sink);
    if (given_payouts_) override_payouts(result.spot, *given_payouts_);
    result.in_big_blinds = given_.in_big_blinds;
    result.if_ladder_is_short = given_.if_ladder_is_short;
    finish(result, options_, sink);
    return result;
  });
}

}  // namespace payjump::io

payjump::Spot payjump::read_spot(const ReadOptions& options, DiagnosticSink sink) {
  return io::load_spot(options, sink).spot;
}
