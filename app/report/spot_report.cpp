// What was read: a spot, or the hands of a history.
#include <algorithm>
#include <map>

#include "analysis/spot/spot.hpp"
#include "app/report/columns.hpp"
#include "app/report/reports.hpp"
#include "app/report/spot_summary.hpp"
#include "core/wording.hpp"
#include "io/read/formats/spot_json.hpp"
#include "io/text/number_format.hpp"
#include "io/text/safe_text.hpp"
#include "io/write/diagnostic_json.hpp"

namespace payjump::app {
namespace {

std::vector<std::string> heading_lines(const Spot& spot) {
  std::vector<std::string> lines{totals_line(spot)};
  if (spot.others_unknown)
    lines.emplace_back("Others may be playing; `players_left` says how many are left.");
  if (const auto notice = generated_notice(spot)) lines.push_back(*notice);
  return lines;
}

std::vector<std::string> closing_lines(const Spot& spot) {
  std::vector<std::string> lines;
  if (spot.blinds.big > 0) lines.push_back("The blinds are " + blinds_text(spot) + '.');
  if (spot.button && !spot.stacks.empty())
    lines.push_back("The button is on " + seat_label(spot, *spot.button) + '.');
  if (!spot.stacks.empty()) {
    for (const std::size_t seat : spot.not_dealt_in)
      lines.push_back("Not dealt in: " + seat_label(spot, seat) + '.');
    for (const std::size_t seat : spot.away)
      lines.push_back("Away, and so folded: " + seat_label(spot, seat) + '.');
  }
  if (spot.bounties_unknown) lines.emplace_back("It is a knockout, whose bounties are not known.");
  if (spot.others_bounty)
    lines.push_back("The others' bounties average " + core::spelled(*spot.others_bounty) + '.');
  if (spot.progressive) {
    lines.push_back("The share of a knockout that stays in play is " +
                    core::spelled(*spot.progressive) + '.');
  }
  return lines;
}

/// An empty cell past the end of a list.
auto padded(const std::vector<double>& list) {
  return
      [&list](std::size_t row) { return row < list.size() ? io::Value(list[row]) : io::Value(); };
}

void write_listed_players(Output& out, const Spot& spot, bool all_rows) {
  const std::vector<double> stacks = spot.unseen ? spot.stacks : analysis::all_stacks(spot);
  Sheet players = player_sheet(spot, stacks);
  const auto add = [&](const char* heading, const std::vector<double>& list, io::Style style) {
    players.add_if(!list.empty(), {.table = heading}, padded(list), std::move(style));
  };
  add("before the hand", spot.stacks_before, io::as_amount(io::chip_decimals(spot.stacks_before)));
  add("bounty", spot.bounties, io::as_amount(io::money_decimals(spot.bounties)));
  add("skill", spot.skill, nullptr);
  write_players(out << '\n', players, spot, stacks, all_rows);
}

void write_ladder(Output& out, const std::vector<double>& prizes, bool all_rows) {
  constexpr std::size_t kAtEachEnd = 20;
  const LadderSheet ladder(prizes);
  const std::size_t runs = ladder.runs.rows;
  if (all_rows || runs <= 3 * kAtEachEnd) return io::write_table(out << '\n', ladder.runs);
  io::Excerpt ends{
      {}, {{kAtEachEnd, more_rows(ladder.starts[runs - kAtEachEnd] - ladder.starts[kAtEachEnd])}}};
  for (std::size_t line = 0; line < 2 * kAtEachEnd; ++line)
    ends.rows.push_back(line < kAtEachEnd ? line : runs - 2 * kAtEachEnd + line);
  io::write_table(out << '\n', ladder.runs, ends);
}

void write_spot_table(Reply& reply, const io::Reading& reading) {
  const Spot& spot = reading.spot;
  Output& out = reply.out;
  for (const std::string& line : heading_lines(spot)) out << reply.front_end.worded(line) << '\n';
  if (!spot.stacks.empty()) write_listed_players(out, spot, reply.all_rows);
  if (!spot.payouts.empty()) write_ladder(out, spot.payouts, reply.all_rows);
  const std::vector<std::string> lines = closing_lines(spot);
  if (!lines.empty()) out << '\n';
  for (const std::string& line : lines) out << line << '\n';
  if (!reading.account.empty()) out << '\n';
  for (const Diagnostic& fact : reading.account)
    out << "Read " << io::printable(reply.front_end.worded(fact.message())) << '\n';
}

/// The whole field and the ladder side by side.
void send_spot_csv(Reply& reply, const Spot& spot) {
  const std::vector<double> stacks = analysis::all_stacks(spot);
  Sheet players = player_sheet(spot, stacks);
  players.add({.csv = "bounty"}, [&](std::size_t row) {
    return row < spot.bounties.size() ? spot.bounties[row] : spot.others_bounty;
  });
  Sheet both = io::stacked(players, {std::max(stacks.size(), spot.payouts.size()) - stacks.size()});
  both.add({.csv = "place"}, [&](std::size_t row) {
    return row < spot.payouts.size() ? io::value_of(row + 1) : io::Value();
  });
  both.add({.csv = "prize"}, padded(spot.payouts));
  Report report{.spot = &spot, .rows = &both};
  reply.send(report);
}

/// All that the table says.
void send_spot_to_page(Reply& reply, const io::Reading& reading) {
  const Spot& spot = reading.spot;
  const std::vector<std::string> heading = heading_lines(spot);
  const LadderSheet ladder(spot.payouts);
  Report report{.model = ""};
  Sheet& keys = report.keys;
  keys.set({"spot.stacks"}, spot.stacks);
  keys.set_if(!spot.names.empty(), "spot.names", spot.names);
  keys.set_if(!spot.skill.empty(), "spot.skill", spot.skill);
  keys.set({"spot.others_generated"}, spot.unseen.has_value());
  keys.set({"players"}, spot.players());
  keys.set({"heading"}, io::list_of(heading.size(), [&](std::size_t line) {
             return io::value_of_message(heading[line]);
           }));
  keys.set({"closing"}, closing_lines(spot));
  keys.set({"account"}, io::value_of_diagnostics(reading.account));
  keys.set({"is_history"}, !reading.hands.empty());
  keys.set({"currency"}, reading.currency);
  keys.set({"ladder"}, ladder.runs.records());
  reply.send(report);
}

io::Value actions_of(const io::Hand& hand) {
  const auto& actions = hand.actions;
  Sheet sheet{actions.size()};
  sheet.add({"seat"}, [&](std::size_t at) { return actions[at].seat + 1; });
  sheet.add({"move"}, [&](std::size_t at) {
    const io::Move move = actions[at].move;
    return move == io::Move::fold ? "fold" : move == io::Move::call ? "call" : "raise";
  });
  sheet.add({"bet"}, io::each(actions, &io::Hand::Action::bet));
  sheet.add({"all_in"}, io::each(actions, &io::Hand::Action::all_in));
  return sheet.records();
}

Sheet tournament_sheet(const std::vector<std::vector<const io::Hand*>>& tournaments) {
  using Hands = const std::vector<const io::Hand*>&;
  Sheet sheet{tournaments.size()};
  const auto add = [&](const char* key, const char* heading, auto value) {
    sheet.add({key, "", heading}, io::each(tournaments, value));
  };
  add("id", "tournament", [](Hands hands) { return hands.front()->tournament; });
  add("hands", "hands", [](Hands hands) { return hands.size(); });
  add("from", "from",
      [](Hands hands) { return std::ranges::min(hands, {}, &io::Hand::time)->time; });
  add("to", "to", [](Hands hands) { return std::ranges::max(hands, {}, &io::Hand::time)->time; });
  return sheet;
}

}  // namespace

void report_spot(Reply& reply, const io::Reading& reading) {
  if (reply.format == "csv") return send_spot_csv(reply, reading.spot);
  if (reply.format == "table") return write_spot_table(reply, reading);
  if (reply.front_end.is_page()) return send_spot_to_page(reply, reading);
  io::write_json(reply.out, io::value_of_spot(reading.spot));
}

void report_history(Reply& reply, std::span<const io::Hand> hands) {
  using Dealt = const io::Hand&;
  Sheet sheet{hands.size()};
  const auto add = [&](io::Names names, auto value) -> io::Column& {
    return sheet.add(std::move(names), io::each(hands, value));
  };
  const auto if_whole = [](auto value) {
    return [=](Dealt hand) { return hand.fault ? io::Value() : io::value_of(value(hand)); };
  };
  std::vector<std::vector<const io::Hand*>> tournaments;
  std::map<std::string_view, std::size_t> places;
  for (Dealt hand : hands) {
    const auto [place, is_new] = places.try_emplace(hand.tournament, tournaments.size());
    (is_new ? tournaments.emplace_back() : tournaments[place->second]).push_back(&hand);
  }
  const Sheet events = tournament_sheet(tournaments);
  add({"", "hand", "hand"}, [](Dealt hand) { return hand.position + 1; });
  add({"id", "id", "id"}, &io::Hand::id);
  add({"time", "time", "time"}, &io::Hand::time);
  add({"", "seats", "seats"}, if_whole([](Dealt hand) { return hand.table.stacks.size(); }));
  add({"", "blinds", "blinds"},
      [](Dealt hand) { return hand.fault ? "" : blinds_text(hand.table); });
  add({"", "hero", "hero"},
      [](Dealt hand) { return hand.hero && !hand.fault ? hand.table.names[*hand.hero] : ""; });
  add({"", "cards", "cards"},
      [](Dealt hand) { return hand.fault ? "damaged" : hand.hero_cards(); });
  add({"tournament", "tournament",
       tournaments.size() > 1 ? std::optional("tournament") : std::nullopt},
      &io::Hand::tournament);
  add({"error"},
      [](Dealt hand) { return hand.fault ? io::Value(hand.fault->fault().cause) : io::Value(); });
  add({"spot"}, if_whole([](Dealt hand) { return io::value_of_spot(hand.table); }));
  add({"hero"},
      if_whole([](Dealt hand) { return hand.hero ? io::value_of(*hand.hero + 1) : io::Value(); }));
  add({"cards"},
      if_whole([](Dealt hand) { return hand.hero ? io::Value(hand.hero_cards()) : io::Value(); }));
  add({"actions"}, if_whole(actions_of));

  Report report{.model = "", .rows = &sheet};
  report.keys.set({"hands"}, sheet.records());
  report.keys.set({"tournaments"}, events.records());
  report.layout = [&](Output& out) {
    io::write_table(out, sheet);
    io::write_table(out << '\n', events);
  };
  reply.send(report);
}

}  // namespace payjump::app
