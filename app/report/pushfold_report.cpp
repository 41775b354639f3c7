#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/report/decisions.hpp"
#include "app/report/hand_chart.hpp"
#include "app/report/reports.hpp"
#include "app/report/solved_report.hpp"
#include "cards/cards.hpp"
#include "core/wording.hpp"

namespace payjump::app {
namespace {

/// The nodes at which those who are in before a decision chose to be.
std::vector<const PushFoldNode*> choices_before(const PushFold& solution,
                                                const Decision& decision) {
  std::vector<const PushFoldNode*> choices;
  for (auto seat = decision.all_in.begin(); seat != decision.all_in.end(); ++seat) {
    const Decision theirs{*seat, Seats(decision.all_in.begin(), seat)};
    const auto found = std::ranges::find(solution.nodes, theirs, &PushFoldNode::decision);
    if (found != solution.nodes.end()) choices.push_back(&*found);
  }
  return choices;
}

struct ShownSolution : SolvedReport {
  ShownSolution(const Spot& of, const PushFoldOptions& options, const PushFold& solved,
                std::optional<std::size_t> asked)
      : SolvedReport(of, options, solved, "All in or fold", asked), push_fold(solved) {}

  [[nodiscard]] ShownDecision shown(const PushFoldNode& node) const {
    return {positions(), node, solution.big_blind, equity_of(node.decision.seat)};
  }

  const PushFold& push_fold;
};

/// A row for each decision, whose lists are by hand.
Sheet node_sheet(const ShownSolution& all) {
  const auto shown = [&](std::size_t row) { return all.shown(all.push_fold.nodes[row]); };
  const auto by_hand = [shown](auto value) {
    return [=](std::size_t row) {
      return io::list_of(cards::kHands,
                         [value, at = shown(row)](std::size_t hand) { return value(at, hand); });
    };
  };

  using Shown = const ShownDecision&;
  Sheet nodes = decision_sheet(all.push_fold.nodes.size(), shown);
  nodes.set({.csv = "hand"}, io::list_of(cards::kHands, hand_name));
  nodes.add_if(all.hand.has_value(), {"verdict"},
               [&all, shown](std::size_t row) { return shown(row).verdict(all.hand.value()); });
  nodes.add({"play", "play"},
            by_hand([](Shown at, std::size_t hand) { return at.node.play[hand]; }));
  nodes.add({"gain", "gain"},
            by_hand([](Shown at, std::size_t hand) { return at.node.gain[hand]; }));
  nodes.add({.csv = "gain_big_blinds"},
            by_hand([](Shown at, std::size_t hand) { return at.node.gain[hand] / at.big_blind; }));
  nodes.add({"gain_error", "gain_error"},
            by_hand([](Shown at, std::size_t hand) { return at.node.gain_error[hand]; }));
  nodes.add({"verdicts", "verdict"}, by_hand(std::mem_fn(&ShownDecision::verdict))).for_page();
  return nodes;
}

/// The turns that chose to go in before a decision, and then its own.
std::vector<std::size_t> line_of_play(const PushFold& solution, const Decision& decision) {
  const auto turn = [&](std::size_t seat) -> std::size_t {
    return std::ranges::find(solution.order, seat) - solution.order.begin();
  };
  std::vector<std::size_t> turns;
  for (const PushFoldNode* choice : choices_before(solution, decision))
    turns.push_back(turn(choice->decision.seat));
  turns.push_back(turn(decision.seat));
  return turns;
}

/// Each shove, with the calls against it indented below.
void write_decisions(Output& out, const ShownSolution& all, bool all_rows) {
  const PushFold& solution = all.push_fold;
  std::vector<std::vector<std::size_t>> lines;
  io::Excerpt listed;
  for (const PushFoldNode& node : solution.nodes) {
    lines.push_back(line_of_play(solution, node.decision));
    if (lines.back().size() <= 2 || node.fixed || all_rows) listed.rows.push_back(lines.size() - 1);
  }
  if (listed.rows.empty()) return void(out << "Nobody has a choice to make.\n");
  std::ranges::stable_sort(listed.rows,
                           [&](std::size_t a, std::size_t b) { return lines[a] < lines[b]; });
  if (const std::size_t more = lines.size() - listed.rows.size(); more > 0) {
    listed.notes.emplace_back(listed.rows.size(),
                              "... and " + core::counted(more, "overcall") + ", which --all shows");
  }

  const auto at = [&](std::size_t row) { return all.shown(solution.nodes[row]); };
  const auto gain = [&](std::size_t row) { return solution.nodes[row].gain[all.hand.value()]; };
  Sheet nodes{lines.size()};
  nodes.add({.table = "decision"}, [&](std::size_t row) {
    const std::size_t in = lines[row].size() - 1;
    return fmt::format("{:{}}{} {}{}", "", 2 * in, at(row).player(),
                       in == 0   ? "shoves"
                       : in == 1 ? "calls"
                                 : "calls " + at(row).situation(),
                       at(row).node.fixed ? " (fixed)" : "");
  });
  nodes.add(
      {.table = "share"}, [&](std::size_t row) { return at(row).node.share; }, io::as_percent(1));
  if (all.hand) {
    nodes
        .add({.table = hand_name(*all.hand)},
             [&](std::size_t row) { return at(row).verdict(*all.hand); })
        .to_the_right();
    nodes.add({.table = "gain"}, gain, io::as_change(gain_decimals(solution.big_blind)));
    nodes.add(
        {.table = "big blinds"}, [&](std::size_t row) { return gain(row) / solution.big_blind; },
        io::as_change(2));
  } else {
    nodes.add({.table = "range"}, [&](std::size_t row) { return at(row).usual_range(); });
  }
  io::write_table(out, nodes, listed);
}

void write_focus(Output& out, const ShownSolution& all, const PushFoldNode& node) {
  const double big_blind = all.solution.big_blind;
  for (const PushFoldNode* rival : choices_before(all.push_fold, node.decision))
    out << all.shown(*rival).in_two_lines();
  out << all.shown(node).in_two_lines() << '\n';
  if (all.hand) return void(out << all.shown(node).reason(*all.hand, all.unit()));
  out << "What all in gains over folding, in big blinds. Suited hands are above the diagonal.\n";
  write_gain_chart(out, node, big_blind, big_blind, 2);
  out << "\nThe same in " << all.unit() << '\n';
  write_gain_chart(out, node, big_blind, 1, gain_decimals(big_blind));
}

}  // namespace

void report_push_fold(Reply& reply, const Spot& spot, const PushFoldOptions& options,
                      const PushFold& solution, std::optional<std::size_t> hand) {
  const ShownSolution all(spot, options, solution, hand);
  const std::optional<std::size_t> focus = solution.focus;
  const Sheet nodes = node_sheet(all);

  Report report = all.report();
  report.future_hands = solution.future_hands;
  report.rows = &nodes;
  report.items = {cards::kHands, [&](std::size_t node, std::size_t each) {
                    return focus.value_or(node) == node && hand.value_or(each) == each;
                  }};
  report.keys.set({"nodes"}, nodes.records());
  report.layout = [&](Output& out) {
    out << all.stakes << "\n\n";
    if (focus) return write_focus(out, all, solution.nodes[*focus]);
    all.write_seats(out);
    write_decisions(out << '\n', all, reply.all_rows);
  };
  report.own_format = [&] {
    const PushFoldNode& node = solution.nodes[focus.value()];
    return chart_in_svg(node, solution.big_blind, all.shown(node).title(), all.stakes, all.unit());
  };
  reply.send(report);
}

}  // namespace payjump::app
