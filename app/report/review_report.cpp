#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analysis/spot/spot.hpp"
#include "app/report/decisions.hpp"
#include "app/report/reports.hpp"
#include "app/report/shown_verdict.hpp"
#include "app/report/spot_summary.hpp"
#include "app/review/review.hpp"
#include "cards/range.hpp"
#include "core/wording.hpp"
#include "io/read/values/seat_names.hpp"
#include "io/text/number_format.hpp"

namespace payjump::app {
namespace {

using Judged = const ShownVerdict&;
using Verdict = ReviewedHand::Verdict;

Sheet rival_sheet(Judged shown) {
  const std::vector<Rival>& rivals = shown.hand.rivals;
  Sheet sheet{rivals.size()};
  const auto add = [&](const char* key, auto value) { sheet.add({key}, io::each(rivals, value)); };
  add("seat", [](const Rival& rival) { return rival.decision.seat + 1; });
  add("position",
      [shown](const Rival& rival) { return shown.positions().of(rival.decision.seat); });
  add("all_in", [](const Rival& rival) { return io::from_one(rival.decision.all_in); });
  add("action", &Rival::deed);
  add("fixed", &Rival::fixed);
  add("guessed", &Rival::guessed);
  add("reach", &Rival::reach);
  add("share", [](const Rival& rival) { return cards::share_of(rival.range); });
  add("range", [](const Rival& rival) { return cards::notation(rival.range); });
  return sheet;
}

Sheet shown_cards(Judged shown) {
  const Seats seats = shown.who_showed();
  Sheet sheet{seats.size()};
  sheet.add({"seat"}, io::from_one(seats));
  sheet.add({"cards"}, [shown, seats](std::size_t at) { return shown.hand.shown[seats[at]]; });
  return sheet;
}

Sheet judged_sheet(std::span<const ShownVerdict> rows, bool for_chips, int decimals) {
  Sheet sheet{rows.size()};
  const auto add = [&](io::Names names, auto value, io::Style style = nullptr) -> io::Column& {
    return sheet.add(std::move(names), io::each(rows, value), std::move(style));
  };
  const auto own = [&](io::Names names, auto member, io::Style style = nullptr) -> io::Column& {
    return add(
        std::move(names), [member](Judged row) { return row.hand.*member; }, std::move(style));
  };
  const auto count = [&](const char* name, std::size_t PlayersLeft::*member) {
    sheet.add_if(!for_chips, {name, name},
                 io::each(rows, [member](Judged row) { return row.hand.players_left.*member; }));
  };
  add({"hand", "hand", "hand"}, [](Judged row) { return row.hand.position + 1; });
  own({"id", "id"}, &ReviewedHand::id);
  own({"tournament", "tournament"}, &ReviewedHand::tournament);
  sheet.set({.csv = "passed_over"}, "");
  if (!for_chips) add({.table = "left"}, &ShownVerdict::players_left).to_the_right();
  count("players_left", &PlayersLeft::likely);
  count("players_left_least", &PlayersLeft::least);
  count("players_left_most", &PlayersLeft::most);
  own({"cards", "cards", "cards"}, &ReviewedHand::cards);
  add({"position", "position"}, &ShownVerdict::position);
  own({"kind", "kind"}, &ReviewedHand::kind);
  add({"path", "decision"}, [](Judged row) { return row.hand.node.path; });
  add({.table = "decision"},
      [](Judged row) { return fmt::format("{} {}", row.position(), row.hand.kind); });
  add({.csv = "stack_big_blinds"}, &ShownVerdict::own_stack);
  own({"effective_stack", "effective_stack", "effective"}, &ReviewedHand::effective_stack,
      io::as_amount(1));
  add({"played", "played", "played"}, [](Judged row) { return row.move(row.hand.played); });
  add({"best", "best", "best"}, &ShownVerdict::best_move);
  add({"verdict", "verdict"}, &ShownVerdict::verdict);
  add({"gain", "gain"}, [](Judged row) { return row.hand.node.gain[row.bold()][row.hand.hand]; });
  add({"gain_error", "gain_error"},
      [](Judged row) { return row.hand.node.gain_error[row.bold()][row.hand.hand]; });
  own({"cost", "cost", for_chips ? std::nullopt : std::optional("cost")}, &ReviewedHand::cost,
      io::as_amount(decimals));
  own({"cost_error", "cost_error"}, &ReviewedHand::cost_error);
  add(
      {"cost_big_blinds", "cost_big_blinds", for_chips ? "cost in big blinds" : "in big blinds"},
      [](Judged row) { return weight_of(row.hand, true); }, io::as_amount(2));
  own({"big_blind"}, &ReviewedHand::big_blind);
  own({"exploitability"}, &ReviewedHand::exploitability);
  add({"seat", "seat"}, [](Judged row) { return row.hand.node.seat + 1; });
  add({.csv = "name"}, [](Judged row) { return player_name(row.hand.spot, row.hand.node.seat); });
  add({"all_in"}, [](Judged row) { return io::from_one(row.those_in()); });
  add({"fixed", "fixed"}, [](Judged row) { return row.hand.node.fixed; });
  add({"reach", "reach"}, [](Judged row) { return row.hand.node.reach; });
  add({"share", "share"}, [](Judged row) { return row.hand.node.shares[row.bold()]; });
  add({"range"}, [](Judged row) { return cards::notation(row.hand.node.play[row.bold()]); });
  add({"rivals"}, [](Judged row) { return rival_sheet(row).records(); });
  add({"shown"}, [](Judged row) { return shown_cards(row).records(); });
  add({"generated_others"}, [](Judged row) { return generated_others(row.hand.spot); });
  add({"scene"}, &ShownVerdict::scene).for_page();
  add({"judgement"}, &ShownVerdict::judgement).for_page();
  add({"assumptions"}, &ShownVerdict::assumptions).for_page();
  add({"left"}, &ShownVerdict::players_left).for_page();
  add({"depth"}, &ShownVerdict::depth).for_page();
  add({"lean"}, &ShownVerdict::lean).for_page();
  own({"held"}, &ReviewedHand::hand).for_page();
  sheet.set({"hands"}, io::list_of(cards::kHands, hand_name)).for_page();
  add({"decimals"}, [](Judged row) { return gain_decimals(row.hand.big_blind); }).for_page();
  add({"chips"}, [](Judged row) { return analysis::chips_in_play(row.hand.spot, 0); }).for_page();
  add({"chart"}, [](Judged row) {
    return preflop_sheet({&row.hand.node, 1}, row.positions(), row.hand.big_blind).record();
  }).for_page();
  return sheet;
}

/// The mistakes' count and cost for each value of `group`, and which way they leant.
Sheet totals_by(const char* name, std::span<const ShownVerdict> rows, auto group, bool for_chips,
                int decimals) {
  struct Total {
    std::string group;
    std::size_t decisions = 0;
    std::size_t mistakes = 0;
    std::map<std::string_view, double> by_lean = {};
    double cost = 0;
  };
  const auto totals = std::make_shared<std::vector<Total>>();
  for (Judged row : rows) {
    const std::string key(std::invoke(group, row));
    if (std::ranges::count(*totals, key, &Total::group) == 0) totals->push_back({key});
    Total& total = *std::ranges::find(*totals, key, &Total::group);
    ++total.decisions;
    if (row.hand.verdict != Verdict::mistake) continue;
    ++total.mistakes;
    total.cost += weight_of(row.hand, for_chips);
    total.by_lean[row.lean()] += weight_of(row.hand, for_chips);
  }
  std::ranges::stable_sort(*totals, std::greater(), &Total::cost);
  Sheet sheet{totals->size()};
  const auto add = [&](io::Names names, auto value, io::Style style = nullptr) {
    sheet.add(
        std::move(names), [=](std::size_t row) { return std::invoke(value, (*totals)[row]); },
        std::move(style));
  };
  const io::Style amount = io::as_amount(for_chips ? 2 : decimals);
  add({name, "", name}, &Total::group);
  add({"decisions", "", "decisions"}, &Total::decisions);
  add({"mistakes", "", "mistakes"}, &Total::mistakes);
  add({for_chips ? "cost_big_blinds" : "cost", "", "cost"}, &Total::cost, amount);
  add(
      {"too_tight", "", "too tight"}, [](Total& of) { return of.by_lean["too tight"]; }, amount);
  add(
      {"too_loose", "", "too loose"}, [](Total& of) { return of.by_lean["too loose"]; }, amount);
  return sheet;
}

void write_verdict(Output& out, Judged shown) {
  out << shown.scene() << '\n' << shown.judgement() << '\n';
  for (const std::string& line : shown.assumptions()) out << "  " << line << '\n';
}

void write_summary(Output& out, std::span<const ShownVerdict> rows, bool for_chips, int decimals) {
  const auto count = [&](Verdict verdict) -> std::size_t {
    return std::ranges::count(rows, verdict, [](Judged row) { return row.hand.verdict; });
  };
  double cost = 0;
  for (Judged row : rows.first(count(Verdict::mistake))) cost += weight_of(row.hand, for_chips);
  out << core::counted(count(Verdict::mistake), "mistake") << " in "
      << core::counted(rows.size(), "decision");
  if (cost > 0)
    out << ", at a cost of " << core::grouped(cost, for_chips ? 2 : decimals)
        << (for_chips ? " big blinds" : "");
  out << fmt::format("; {} right, {} close", count(Verdict::right), count(Verdict::close));
  if (const std::size_t doubted = count(Verdict::depends_on_field); doubted > 0)
    out << fmt::format(", {} depending on the players left", doubted);
  if (const std::size_t doubted = count(Verdict::depends_on_range); doubted > 0)
    out << fmt::format(", {} depending on a guessed range", doubted);
  out << ".\n";
}

void write_reasons(Output& out, const std::vector<PassedHand>& hands) {
  std::map<std::string, std::size_t> counts;
  for (const PassedHand& hand : hands) ++counts[hand.reason];
  std::vector<std::pair<std::string, std::size_t>> reasons(counts.begin(), counts.end());
  std::ranges::stable_sort(reasons, std::greater(),
                           [](const auto& reason) { return reason.second; });
  Sheet sheet{reasons.size()};
  sheet.add(
      {.table = ""}, [&](std::size_t row) { return reasons[row].second; }, io::as_amount(0));
  sheet.add({.table = ""}, [&](std::size_t row) { return reasons[row].first; });
  io::write_table(out << "\nPassed over: " << core::counted(hands.size(), "hand") << '\n', sheet);
}

}  // namespace

void report_verdict(const Reply& reply, const ReviewedHand& hand, bool for_chips) {
  const ShownVerdict shown{hand, for_chips};
  reply.front_end.write_piece(judged_sheet({&shown, 1}, for_chips, 0).record());
}

void report_review(Reply& reply, const Review& review, const ReviewOptions& options) {
  constexpr std::size_t kExplained = 3;
  const bool for_chips = options.for_chips;
  std::vector<ShownVerdict> rows;
  int decimals = 0;
  for (const ReviewedHand& hand : review.decisions) {
    rows.push_back({hand, for_chips});
    decimals = std::max(decimals, io::decimals_for(hand.big_blind, 2, 2));
  }
  const std::vector<PassedHand>& others = review.passed_over;
  const Sheet judged = judged_sheet(rows, for_chips, decimals);
  const Sheet by_kind = totals_by(
      "kind", rows, [](Judged row) { return row.hand.kind; }, for_chips, decimals);
  const Sheet by_depth = totals_by("depth", rows, &ShownVerdict::depth, for_chips, decimals);
  Sheet passed{others.size()};
  passed.add({"hand", "hand"}, [&](std::size_t row) { return others[row].position + 1; });
  passed.add({"id", "id"}, io::each(others, &PassedHand::id));
  passed.add({"reason", "passed_over"}, io::each(others, &PassedHand::reason));
  const Sheet both = io::stacked(judged, passed);

  Report report{.future_hands = options.future.hands, .rows = &both};
  if (for_chips) report.model = "chips";
  report.keys.set({"decisions"}, judged.records());
  report.keys.set({"by_kind"}, by_kind.records());
  report.keys.set({"by_depth"}, by_depth.records());
  report.keys.set({"passed_over"}, passed.records());
  const auto write_many = [&](Output& out) {
    write_summary(out, rows, for_chips, decimals);
    std::vector<ShownVerdict> listed;
    std::ranges::copy_if(rows, back_inserter(listed), [&](Judged row) {
      return reply.all_rows || row.hand.verdict >= Verdict::mistake;
    });
    if (!listed.empty()) io::write_table(out << '\n', judged_sheet(listed, for_chips, decimals));
    if (listed.size() < rows.size())
      out << "\n--all lists the other decisions, and --hand explains any one.\n";
    for (Judged row : std::span(rows).first(std::min(kExplained, rows.size()))) {
      if (row.hand.verdict == Verdict::mistake) write_verdict(out << '\n', row);
    }
    io::write_table(out << '\n', by_kind);
    io::write_table(out << '\n', by_depth);
  };
  const bool is_one_hand = std::ranges::all_of(
      rows, [&](Judged row) { return row.hand.position == rows.front().hand.position; });
  report.layout = [&](Output& out) {
    if (rows.empty()) {
      out << "No decision was judged.\n";
    } else if (is_one_hand) {
      if (!for_chips) write_heading(out, rows.front().hand.spot);
      for (Judged row : rows) {
        write_verdict(out << (for_chips && &row == rows.data() ? "" : "\n"), row);
        write_actions(out << '\n', row.hand.node, row.hand.hand, row.hand.big_blind, row.unit());
      }
    } else {
      write_many(out);
    }
    if (!others.empty()) write_reasons(out, others);
  };
  if (reply.format == "csv" && !rows.empty() && is_one_hand) report.spot = &rows.front().hand.spot;
  reply.send(report);
}

}  // namespace payjump::app
