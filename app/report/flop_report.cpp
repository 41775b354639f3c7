// What a solver of the play after the flop needs.
#include <fmt/format.h>

#include "app/report/reports.hpp"
#include "app/report/solved_report.hpp"
#include "cards/range.hpp"
#include "core/wording.hpp"
#include "io/read/values/seat_names.hpp"
#include "io/text/number_format.hpp"

namespace payjump::app {
namespace {

Sheet flop_players(const SolvedReport& all, const Flop& flop) {
  Sheet players{flop.seats.size()};
  players.add({"seats", "seat"}, io::from_one(flop.seats));
  players.add({.table = "player"}, io::each(flop.seats, [&all](std::size_t seat) {
                return all.positions().player(seat);
              }));
  players.add({"positions", "position"},
              io::each(flop.seats, [&all](std::size_t seat) { return all.positions().of(seat); }));
  players.set({.csv = "pot"}, flop.pot);
  players.add({"behind", "behind", "behind"}, flop.behind,
              io::as_amount(io::chip_decimals(flop.behind)));
  players.add({.table = "hands"}, io::each(flop.ranges, cards::share_of), io::as_percent(1));
  players.add({"ranges", "range"}, io::each(flop.ranges, pio_range));
  return players;
}

}  // namespace

void report_flop(Reply& reply, const SolvedReport& all, Report& report, const Flop& flop) {
  refuse_if(reply.format == "svg",
            "`format='svg'` is the chart of a decision, but `line` ends at a flop");
  refuse_if(all.hand.has_value(), "`cards` is for a decision, but `line` ends at a flop");
  const Sheet players = flop_players(all, flop);
  const Sheet points = flop.map ? map_sheet(all.spot, flop.seats, *flop.map) : Sheet();
  Sheet keys;
  keys.set({"path"}, flop.path);
  keys.set({"reach"}, flop.reach);
  keys.set({"pot"}, flop.pot);
  keys.add_lists(players);
  if (flop.map) {
    keys.set({"max_error"}, flop.map->max_error);
    keys.set({"pot_values"}, flop.map->pot_values);
    keys.set({"points"}, points.records());
  }
  report.keys.set_if(true, "flop", std::move(keys).record());
  report.rows = &players;

  report.layout = [&](Output& out) {
    out << fmt::format(
        "{}\n\nAfter {}: a pot of {}, in {} of hands. The first to act is first.\n\n", all.stakes,
        flop.path.substr(0, flop.path.rfind(", ")), core::in_full(flop.pot, 1),
        io::percent(flop.reach));
    io::write_table(out, players);
    for (std::size_t at = 0; at < flop.seats.size(); ++at)
      out << fmt::format("\n{}\n{}\n", all.positions().player(flop.seats[at]),
                         pio_range(flop.ranges[at]));
    if (!flop.map) return;
    if (reply.all_rows) return io::write_table(out << '\n', points);
    out << "\nTheir equity map has " << core::counted(points.rows, "point")
        << ", which --all, JSON and --format pio give.\n";
  };
  report.own_format = [&] { return pio_script(flop); };
  reply.send(report);
}

}  // namespace payjump::app
