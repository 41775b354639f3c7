#include "app/report/solved_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/spot/seating.hpp"
#include "app/report/columns.hpp"
#include "app/report/decisions.hpp"
#include "app/report/spot_summary.hpp"
#include "cards/cards.hpp"
#include "core/wording.hpp"
#include "io/read/values/seat_names.hpp"
#include "io/text/number_format.hpp"

namespace payjump::app {
namespace {

/// How near to an equilibrium the run came.
std::string reached_line(const SolvedHand& solution) {
  const double figure = solution.exploitability;
  return fmt::format(
      "Exploitability: {} big blinds a hand, {}.",
      figure < 1e-6 ? "under 0.000001" : core::grouped(figure, io::decimals_for(figure, 2)),
      solution.order.size() == 2 ? "with every deal counted"
      : solution.samples == 0    ? "estimated without deals"
                                 : "estimated from " + core::counted(solution.samples, "deal"));
}

}  // namespace

SolvedReport::SolvedReport(const Spot& of, const Seats& chosen, bool for_chips, std::uint64_t seed,
                           const SolvedHand& solved, std::string_view game,
                           std::optional<std::size_t> asked)
    : spot(of),
      solution(solved),
      hand(asked),
      seats_(analysis::dealt_seats(spot, chosen)),
      for_chips_(for_chips),
      seed_(seed),
      seat_sheet_(player_sheet(spot, spot.stacks, seats_)) {
  const double big_blind = solution.big_blind;
  stakes = fmt::format("{} for {}, at {}.", game, unit(), blinds_text(spot));
  if (!for_chips) {
    stakes += fmt::format(" A big blind is worth {}.",
                          core::grouped(big_blind, io::decimals_for(big_blind, 3, 2)));
  }

  const int decimals = gain_decimals(big_blind);
  Sheet& seats = seat_sheet_;
  seats
      .add({"positions", "", "position"},
           [this](std::size_t at) { return positions().of(seats_[at]); })
      .to_the_right();
  seats
      .add(
          {"big_blinds", "", "big blinds"},
          [this](std::size_t at) { return spot.stacks[seats_[at]] / spot.blinds.big; },
          io::as_amount(1))
      .for_page();
  seats.add({.table = "before"}, solution.equities_before, io::as_amount(decimals));
  seats.add({"equities", "", "after"}, solution.equities, io::as_amount(decimals));
  seats.add({"equities_before"}, solution.equities_before);
  seats.add(
      {.table = "change"},
      [this](std::size_t at) { return solution.equities[at] - solution.equities_before[at]; },
      io::as_change(decimals));
}

Report SolvedReport::report() const {
  Report report{.spot = &spot};
  if (for_chips_) report.model = "chips";
  report.remarks = {{reached_line(solution), "accuracy"}};
  Sheet& keys = report.keys;
  set_seats(keys, spot, seats_);
  keys.add_lists(seat_sheet_);
  keys.set({"big_blind"}, solution.big_blind);
  keys.set({"exploitability"}, solution.exploitability);
  keys.set({"samples"}, solution.samples);
  keys.set({"seed"}, seed_);
  keys.set({"stopped_by"}, to_string(solution.stopped_by));
  keys.set_if(solution.focus.has_value(), "decision", solution.focus.value_or(0));
  keys.set_if(hand.has_value(), "cards", hand_name(hand.value_or(0)));
  keys.set({"stakes"}, stakes).for_page();
  keys.set({"reached"}, reached_line(solution)).for_page();
  keys.set({"decimals"}, gain_decimals(solution.big_blind)).for_page();
  keys.set({"order"}, io::from_one(solution.order)).for_page();
  keys.set({"hands"}, io::list_of(cards::kHands, hand_name));
  return report;
}

void SolvedReport::write_seats(Output& out) const {
  io::Excerpt in_order;
  for (const std::size_t seat : solution.order) in_order.rows.push_back(row_of(seat));
  io::write_table(out, seat_sheet_, in_order);
}

std::size_t SolvedReport::row_of(std::size_t seat) const {
  return std::ranges::find(seats_, seat) - seats_.begin();
}

}  // namespace payjump::app
