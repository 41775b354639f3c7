// The deals of every rule, side by side.
#include <fmt/format.h>

#include <algorithm>

#include "app/report/columns.hpp"
#include "app/report/reports.hpp"
#include "core/ladder.hpp"
#include "core/numeric/decimal.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"
#include "io/write/diagnostic_json.hpp"

namespace payjump::app {

void report_deals(Reply& reply, const Spot& spot, const DealTerms& terms,
                  std::span<const RuledDeal> deals) {
  const Field field = whole_field(spot);
  const Deal& icm = deals.front().deal;
  const double paid = core::without_noise(core::total(icm.amounts));
  int decimals = core::decimals_in(terms.unit);
  for (const RuledDeal& each : deals) {
    if (each.rule != DealRule::agreed) continue;
    for (const double amount : each.deal.amounts)
      decimals = std::max(decimals, core::decimals_in(amount));
  }
  if (decimals == 1) decimals = 2;
  const auto over_icm = [&icm](const Deal& deal) {
    return [&](std::size_t player) {
      const double amount = deal.amounts[player];
      return core::without_noise(amount - icm.amounts[player],
                                 std::max(amount, icm.amounts[player]));
    };
  };

  Sheet players = player_sheet(spot, field.stacks());
  for (const auto& [rule, deal, objections] : deals) {
    const std::string name(to_string(rule));
    players.add({"deals." + name, name, name}, deal.amounts, io::as_amount(decimals));
    players.add_if(&deal != &icm, {.table = "vs icm"}, over_icm(deal), io::as_change(decimals));
  }
  for (const auto& [rule, deal, objections] : deals.subspan(1)) {
    const std::string name(to_string(rule));
    players.add({"differences_from_icm." + name, name + "_vs_icm"}, over_icm(deal));
  }

  // What the deals cover, and what they leave out.
  std::vector<std::string> notes{
      fmt::format("Each deal splits {} among all {}{}, and leaves {} to play for.",
                  core::in_full(paid, terms.unit),
                  core::counted(field.live_players(), "live player"),
                  spot.other_players() > 0 ? ", the others included" : "",
                  core::in_full(icm.left_to_play_for, terms.unit)),
      "Deals split prizes only, not bounties."};
  if (!terms.leave_below.empty()) {
    std::string parts = "1st place plays for " + core::in_full(terms.leave, terms.unit);
    for (std::size_t at = 0; at < terms.leave_below.size(); ++at)
      parts += fmt::format(", {} for {}", core::ordinal(at + 1),
                           core::in_full(terms.leave_below[at], terms.unit));
    notes.push_back(parts + '.');
  }
  if (field.live_players() < field.players())
    notes.emplace_back("A player with no chips takes the prize of their place, outside the deal.");

  const LadderSheet ladder(
      core::open_prizes(spot.payouts, reply.front_end.is_page() ? field.live_players() : 0));
  Report report{.spot = &spot, .future_hands = deals.back().deal.future_hands, .rows = &players};
  for (const std::string& note : notes) report.remarks.push_back({note, "terms"});
  Sheet& keys = report.keys;
  keys.set_if(!spot.names.empty(), "names", spot.names);
  keys.add_lists(players);
  keys.set({"left_to_play_for"}, icm.left_to_play_for);
  keys.set({"unit"}, terms.unit);
  keys.set({"notes"}, notes);
  keys.set({"chips"}, field.stacks()).for_page();
  keys.set({"total"}, paid).for_page();
  keys.set({"prizes"}, prizes_left(field, Payouts(spot.payouts))).for_page();
  keys.set({"ladder"}, ladder.runs.records()).for_page();
  keys.set({"decimals"}, decimals).for_page();
  for (const RuledDeal& each : deals) {
    keys.set({fmt::format("objections.{}", to_string(each.rule))},
             io::value_of_diagnostics(each.objections))
        .for_page();
  }
  report.layout = [&](Output& out) {
    write_players(out, players, spot, field.stacks(), reply.all_rows);
  };
  reply.send(report);
}

}  // namespace payjump::app
