// Equities and places: a row for each player of the whole field.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "analysis/spot/spot.hpp"
#include "app/report/columns.hpp"
#include "app/report/reports.hpp"
#include "core/amounts.hpp"
#include "core/ladder.hpp"
#include "core/numeric/scaled_sum.hpp"
#include "core/wording.hpp"
#include "io/text/number_format.hpp"

namespace payjump::app {
namespace {

auto shares_of(std::span<const double> whole, std::span<const double> amounts) {
  return [amounts, sum = core::ScaledSum(whole)](std::size_t at) { return sum.share(amounts[at]); };
}

std::string how_sampled(const SamplingSummary& run) {
  const char* const stop =
      run.stopped_by == StopReason::target_error  ? ", stopped at the target error"
      : run.stopped_by == StopReason::time_limit  ? ", stopped at the time limit"
      : run.stopped_by == StopReason::interrupted ? ", interrupted"
                                                  : "";
  return fmt::format("ICM from {} ({} estimator, seed {}){}.", core::counted(run.samples, "sample"),
                     to_string(run.estimator), run.seed, stop);
}

/// Says how a SpotEquities or a SpotPlaces was computed.
void add_method(const Reply& reply, Report& report, const auto& result, bool is_icm = true) {
  Sheet& keys = report.keys;
  const std::optional<SamplingSummary>& run = result.sampled;
  keys.set_if(is_icm, "method", run ? "montecarlo" : to_string(result.method));
  keys.set_if(is_icm && !run, "tolerance", result.tolerance);
  const SamplingSummary summary = run.value_or(SamplingSummary());
  keys.set_if(run.has_value(), "estimator", to_string(summary.estimator));
  keys.set_if(run.has_value(), "samples", summary.samples);
  keys.set_if(run.has_value(), "seed", summary.seed);
  keys.set_if(run.has_value(), "stopped_by", to_string(summary.stopped_by));
  if (reply.is_keys_only()) return;
  const std::string sentence =
      run ? how_sampled(*run)
          : fmt::format("ICM by the {} method, {}.", to_string(result.method),
                        result.tolerance ? fmt::format("to a tolerance of {}", *result.tolerance)
                                         : "which promises no accuracy");
  keys.set({"how"}, sentence).for_page();
  if (is_icm) report.remarks.push_back({sentence});
}

void send_players(Reply& reply, Report& report, const Sheet& players,
                  std::span<const double> stacks) {
  const Spot& spot = *report.spot;
  report.keys.set_if(!spot.names.empty(), "names", spot.names);
  if (reply.front_end.is_page()) report.keys.set({"chips"}, stacks).for_page();
  report.keys.add_lists(players);
  report.rows = &players;
  report.layout = [&](Output& out) { write_players(out, players, spot, stacks, reply.all_rows); };
  reply.send(report);
}

}  // namespace

void report_equities(Reply& reply, const Spot& spot, const SpotEquities& result) {
  const std::vector<double> stacks = analysis::all_stacks(spot);
  const EquityParts& values = result.values;
  const auto chip_share = shares_of(stacks, stacks);
  const auto prize_share = shares_of(core::open_prizes(spot.payouts, stacks.size()), values.prizes);
  const auto icm = [&](std::size_t player) { return result.icm.value().total(player); };
  const bool looks_ahead = result.icm.has_value();
  const auto unless_ahead = [&](const char* heading) {
    return looks_ahead ? std::nullopt : std::optional<std::string>(heading);
  };
  const int decimals = io::decimals_for(100.0 / stacks.size(), 3, 2);
  const EquityColumns equities(values);

  const bool is_shown = !reply.is_keys_only();
  Sheet players = is_shown ? player_sheet(spot, stacks) : Sheet{stacks.size()};
  if (is_shown) {
    players.add({"chip_shares", "chip_share", "chip share"}, chip_share, io::as_percent(decimals))
        .for_page();
  }
  equities.add_to(players);
  const double worst_error = core::summarize(result.standard_errors).largest;
  players.add_if(result.sampled.has_value(), {"standard_errors", "standard_error", "std. error"},
                 result.standard_errors, io::as_amount(io::decimals_for(worst_error, 2, 2)));
  if (is_shown) {
    const auto difference = [&](std::size_t at) { return prize_share(at) - chip_share(at); };
    players
        .add({"prize_shares", "prize_share", unless_ahead("prize share")}, prize_share,
             io::as_percent(decimals))
        .for_page();
    players.add({"", "difference", unless_ahead("difference")}, difference,
                io::as_points(decimals));
  }
  const auto gain = [&](std::size_t player) { return values.total(player) - icm(player); };
  players.add_if(looks_ahead, {"icm_equities", "icm_equity", "by ICM"}, icm,
                 io::as_amount(equities.decimals));
  players.add_if(looks_ahead, {"differences_from_icm", "difference_from_icm", "vs ICM"}, gain,
                 io::as_change(equities.decimals));

  Report report{.spot = &spot,
                .future_hands = result.future_hands,
                .with_skill = !spot.skill.empty() && !looks_ahead};
  add_method(reply, report, result, !looks_ahead);
  send_players(reply, report, players, stacks);
}

void report_places(Reply& reply, const Spot& spot, const Seats& seats, const SpotPlaces& result) {
  const std::vector<double> stacks = analysis::all_stacks(spot);
  const std::size_t top = result.top;
  const bool sampled = result.sampled.has_value();
  const auto of_place = [top](const std::vector<double>& matrix, std::size_t place) {
    return [&matrix, top, place](std::size_t player) { return matrix[player * top + place]; };
  };
  const io::Style chance = io::as_percent(io::decimals_for(100.0 / stacks.size(), 2, 2));

  Sheet players = player_sheet(spot, stacks, seats);
  players.add({"", "in_the_money", "in the money"}, result.in_the_money, io::as_percent());
  players.add_if(!seats.empty(), {"standard_deviations", "standard_deviation", "prize's std. dev."},
                 result.standard_deviations,
                 io::as_amount(io::money_decimals(result.standard_deviations)));
  for (std::size_t place = 0; place < top; ++place) {
    players.add({"places[]", fmt::format("place_{}", place + 1), core::ordinal(place)},
                of_place(result.values, place), chance);
  }
  players.add({"in_the_money"}, result.in_the_money);
  players.add_if(sampled, {"", "in_the_money_error"}, result.in_the_money_errors);
  for (std::size_t place = 0; sampled && place < top; ++place) {
    players.add({"standard_errors[]", fmt::format("place_{}_error", place + 1)},
                of_place(result.standard_errors, place));
  }
  players.add_if(sampled, {"in_the_money_errors"}, result.in_the_money_errors);

  Report report{.spot = &spot, .with_skill = !spot.skill.empty()};
  add_method(reply, report, result);
  if (sampled) {
    const double largest = std::max(core::summarize(result.standard_errors).largest,
                                    core::summarize(result.in_the_money_errors).largest);
    report.remarks.push_back({"The largest standard error is " +
                              io::percent(largest, io::decimals_for(100 * largest, 2)) + "."});
  }
  if (top < stacks.size()) {
    report.remarks.push_back(
        {fmt::format("Showing {} of {}; --top chooses how many.", core::grouped(top),
                     core::counted(stacks.size(), "place"))});
  }
  if (seats.empty()) return send_players(reply, report, players, stacks);
  set_seats(report.keys, spot, seats);
  report.keys.add_lists(players);
  report.rows = &players;
  reply.send(report);
}

}  // namespace payjump::app
