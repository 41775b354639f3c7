// Equities over every result of a pot, or after each of a list of hands.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/hand/contest.hpp"
#include "app/report/columns.hpp"
#include "app/report/reports.hpp"
#include "app/report/spot_summary.hpp"
#include "core/wording.hpp"
#include "io/text/number_format.hpp"
#include "io/write/svg_plot.hpp"

namespace payjump::app {
namespace {

std::string map_title(const Spot& spot, const Seats& two, double pot) {
  std::string title = fmt::format("Equity map of {} against {}", seat_label(spot, two[0]),
                                  seat_label(spot, two[1]));
  if (pot == 0) return title;
  return title + ", for a pot of " +
         (pot == std::floor(pot) ? core::grouped(pot) : core::spelled(pot));
}

std::string pot_values_line(const Spot& spot, const Seats& two, const EquityMap& map) {
  const io::Style money = io::as_amount(io::decimals_for(std::ranges::max(map.pot_values), 4, 2));
  return fmt::format("The pot is worth {} to {} and {} to {}", money(map.pot_values[0]),
                     seat_label(spot, two[0]), money(map.pot_values[1]), seat_label(spot, two[1]));
}

/// Enough to tell the closest points apart.
int stack_decimals(const EquityMap& map) {
  const int decimals = io::chip_decimals(map.stacks);
  if (decimals == 0) return 0;
  double closest = map.stacks[2] - map.stacks[0];
  for (std::size_t index = 2; index < map.stacks.size(); index += 2)
    closest = std::min(closest, map.stacks[index] - map.stacks[index - 2]);
  return io::decimals_for(closest, 1, decimals);
}

/// `rate` is what equities were scaled by, if they are in chips.
void add_units(Report& report, std::optional<double> rate) {
  report.keys.set({"units"}, rate ? "chips" : "money");
  report.keys.set_if(rate.has_value(), "chips_per_prize", rate.value_or(1));
  if (!rate) return;
  report.remarks.push_back({fmt::format("Equities are in chips, at {} for each unit of money.",
                                        core::grouped(*rate, io::decimals_for(*rate, 6)))});
}

/// Both equities against the first player's stack.
std::string map_in_svg(const Spot& spot, const Seats& two, double pot, const EquityMap& map) {
  const std::string others =
      generated_notice(spot) ? "; " + core::counted(spot.other_players(), "stack") + " generated"
                             : "";
  io::LinePlot plot{map_title(spot, two, pot),
                    totals_line(spot, pot) + others,
                    {"chips of " + seat_label(spot, two[0]) + " after the hand" +
                     (map.chip_unit == 1 ? "" : ", in units of " + core::spelled(map.chip_unit)) +
                     (pot > 0 ? ". " + pot_values_line(spot, two, map) : "")},
                    {map.chips_per_prize ? "equity, scaled to chips" : "equity"},
                    {}};
  const auto add_curve = [&](int player, const std::vector<double>& values, bool is_part) {
    const std::string name = seat_label(spot, two[player]) + (is_part ? ", prizes alone" : "");
    io::LinePlot::Series curve{.name = name, .points = {}, .dashed = is_part, .colour = player};
    for (std::size_t point = 0; point < map.points(); ++point)
      curve.points.push_back({map.stacks[2 * point], values[2 * point + player]});
    plot.series.push_back(std::move(curve));
  };
  for (const int player : {0, 1}) {
    add_curve(player, map.values.totals(), false);
    if (map.values.has_bounties()) add_curve(player, map.values.prizes, true);
  }
  return io::to_svg(plot);
}

/// A line for each hand's chips, and under it one for each part of its equities.
void write_hand_lines(Output& out, const Spot& spot, const Seats& seats, const PricedHands& priced,
                      const char* noun) {
  static constexpr std::array kLines{"chips", "equity", "prizes", "bounties"};
  const std::vector<double> totals = priced.values.totals();
  const std::array numbers{&priced.stacks, &totals, &priced.values.prizes, &priced.values.bounties};
  const std::array decimals{io::chip_decimals(priced.stacks), io::money_decimals(totals)};
  const std::size_t each = priced.values.has_bounties() ? 4 : 2;
  Sheet lines{totals.size() / seats.size() * each};
  lines.add({.table = noun}, [&](std::size_t line) {
    return line % each == 0 ? io::value_of(line / each + 1) : io::Value();
  });
  lines.add({.table = ""}, [&](std::size_t line) { return kLines[line % each]; }).to_the_right();
  for (std::size_t at = 0; at < seats.size(); ++at) {
    lines
        .add({.table = seat_label(spot, seats[at])},
             [&, at](std::size_t line) {
               return core::grouped((*numbers[line % each])[line / each * seats.size() + at],
                                    decimals[line % each == 0 ? 0 : 1]);
             })
        .to_the_right();
  }
  io::write_table(out, lines);
}

}  // namespace

Sheet map_sheet(const Spot& spot, const Seats& two, const EquityMap& map) {
  EquityColumns equities(map.values);
  if (map.max_error) equities.decimals = io::decimals_for(*map.max_error, 1, equities.decimals);
  const io::Style chips = io::as_amount(stack_decimals(map));
  Sheet points{map.points()};
  for (const std::size_t player : {0, 1}) {
    const std::string suffix = player == 0 ? "_a" : "_b";
    points.add(
        {"stacks[]", "stack" + suffix, seat_label(spot, two[player]) + " chips"},
        [&map, player](std::size_t point) { return map.stacks[2 * point + player]; }, chips);
    equities.add_to(points, player, 2, "{}[]", suffix);
  }
  return points;
}

void report_map(Reply& reply, const Spot& spot, const MapOptions& options, const EquityMap& map) {
  const Seats two{options.first, options.second};
  Sheet points = map_sheet(spot, two, map);
  points.set({.csv = "pot_value_a"}, map.pot_values[0]);
  points.set({.csv = "pot_value_b"}, map.pot_values[1]);
  Report report{
      .spot = &spot, .pot = options.pot, .future_hands = map.future_hands, .rows = &points};
  if (map.max_error) {
    const bool is_whole = analysis::Contest{map.behind, map.pot}.in_whole_chips();
    report.remarks.push_back({fmt::format(
        "Straight lines between these {} are within {}{}.", core::counted(map.points(), "point"),
        core::spelled(*map.max_error), is_whole ? " at every whole chip" : "")});
  }
  set_seats(report.keys, spot, two);
  if (map.pot > 0) {
    report.remarks.push_back({pot_values_line(spot, two, map) + "."});
    report.remarks.push_back({"Stop a solver at its share of that, and not of the pot in chips."});
  }
  if (options.chip_unit)
    report.remarks.push_back(
        {"Stacks are in units of " + core::spelled(map.chip_unit) + " chips.", "chip_unit"});
  report.keys.set({"pot"}, map.pot);
  report.keys.set({"pot_values"}, map.pot_values);
  report.keys.set({"behind"}, map.behind);
  report.keys.set_if(options.chip_unit.has_value(), "chip_unit", map.chip_unit);
  report.keys.set({"pot_line"}, map.pot > 0 ? pot_values_line(spot, two, map) + '.' : "")
      .for_page();
  add_units(report, map.chips_per_prize);
  report.keys.set_if(map.max_error.has_value(), "max_error", map.max_error.value_or(0));
  report.keys.set({"points"}, points.records());
  report.layout = [&](Output& out) {
    io::write_table(out << map_title(spot, two, options.pot) << "\n\n", points);
  };
  report.own_format = [&] {
    return reply.format == "pio" ? pio_script(map) : map_in_svg(spot, two, options.pot, map);
  };
  reply.send(report);
}

void report_hands(Reply& reply, const Spot& spot, const Seats& seats, const PricedHands& priced,
                  bool are_showdowns) {
  const std::size_t count = seats.size();
  const auto suffix = [&](std::size_t at) {
    return std::string("_").append(std::to_string(seats[at] + 1));
  };
  Sheet hands{priced.stacks.size() / count};
  for (std::size_t at = 0; at < count; ++at) {
    hands.add({are_showdowns ? "stacks[]" : "", "stack" + suffix(at)},
              [&, at](std::size_t hand) { return priced.stacks[hand * count + at]; });
  }
  const EquityColumns equities(priced.values);
  for (std::size_t at = 0; at < count; ++at) equities.add_to(hands, at, count, "{}[]", suffix(at));

  Report report{.spot = &spot, .future_hands = priced.future_hands, .rows = &hands};
  set_seats(report.keys, spot, seats);
  add_units(report, priced.chips_per_prize);
  report.keys.add_lists(hands);
  report.layout = [&](Output& out) {
    write_hand_lines(out, spot, seats, priced, are_showdowns ? "showdown" : "outcome");
  };
  reply.send(report);
}

}  // namespace payjump::app
