#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/questions/solving.hpp"
#include "app/report/action_chart.hpp"
#include "app/report/decisions.hpp"
#include "app/report/reports.hpp"
#include "app/report/solved_report.hpp"
#include "app/report/spot_summary.hpp"
#include "core/wording.hpp"
#include "io/read/values/seat_names.hpp"
#include "io/text/number_format.hpp"

namespace payjump::app {
namespace {

io::Value value_of_action(const Action& action) {
  if (action.kind == Action::Kind::raise) return action.amount;
  return std::string(action == kFold ? "fold" : "call");
}

std::size_t best_action(const PreflopNode& node, std::size_t hand) {
  return std::ranges::max_element(node.gain, {}, [&](const HandChart& of) { return of[hand]; }) -
         node.gain.begin();
}

/// A bit for each action that a hand's best is not clearly better than, itself included.
unsigned best_actions(const PreflopNode& node, std::size_t hand, double big_blind) {
  const std::size_t best = best_action(node, hand);
  unsigned actions = 0;
  for (std::size_t other = 0; other < node.actions.size(); ++other) {
    const double error = std::hypot(node.gain_error[best][hand], node.gain_error[other][hand]);
    if (is_close(node.gain[best][hand] - node.gain[other][hand], error, big_blind))
      actions |= 1U << other;
  }
  return actions;
}

/// Of those actions, from the best.
std::vector<std::string> best_labels(const PreflopNode& node, std::size_t hand, double big_blind) {
  const std::size_t best = best_action(node, hand);
  const unsigned close = best_actions(node, hand, big_blind);
  std::vector<std::string> labels{node.labels[best]};
  for (std::size_t other = 0; other < node.actions.size(); ++other) {
    if (other != best && (close >> other & 1) != 0) labels.push_back(node.labels[other]);
  }
  return labels;
}

std::string verdict(const PreflopNode& node, std::size_t hand, double big_blind) {
  const std::vector<std::string> labels = best_labels(node, hand, big_blind);
  return labels.size() > 1 ? "close" : labels.front();
}

/// The hands that are held, and take this action more often than any other.
std::string usual_range(const PreflopNode& node, std::size_t action) {
  HandChart range{};
  for (std::size_t hand = 0; hand < range.size(); ++hand) {
    const auto usual =
        std::ranges::max_element(node.play, {}, [&](const HandChart& of) { return of[hand]; });
    const double held = node.held[hand];
    range[hand] = node.fixed ? held * node.play[action][hand]
                             : double(held >= 0.05 && usual == node.play.begin() + action);
  }
  if (node.actions[action] == kFold && !node.fixed && node.shares[action] > 0) return "the rest";
  const bool is_mixed = node.shares[action] > 0 && cards::share_of(range) == 0;
  return is_mixed ? "(a small part of a few hands)" : cards::notation(range);
}

/// "BB (Ana) after CO raises".
std::string title_of(const PreflopNode& node, const Positions& positions) {
  const std::size_t last = node.path.rfind(", ");
  return positions.player(node.seat) +
         (last == std::string::npos ? " first in" : " after " + node.path.substr(0, last)) +
         (node.fixed ? ", as fixed" : "");
}

bool is_rough(const PreflopNode& node, double big_blind) {
  return !node.fixed && std::ranges::any_of(node.gain_error, [&](const HandChart& errors) {
    return typical_error(errors) > kRoughError * big_blind;
  });
}

/// A row for each action, from the boldest.
Sheet action_rows(const PreflopNode& node) {
  Sheet actions{node.actions.size()};
  actions.add({.table = ""}, [&](std::size_t row) { return "  " + node.labels.rbegin()[row]; });
  return actions;
}

class ShownPreflop : public SolvedReport {
 public:
  ShownPreflop(const Spot& of, const PreflopOptions& options, const Preflop& solved,
               std::optional<std::size_t> asked)
      : SolvedReport(of, options, solved, "Raises, calls and all-ins", asked),
        nodes_(solved.nodes) {}

  /// A row for each action of the focus, or of every decision, whose lists are by hand.
  [[nodiscard]] Sheet action_sheet() const {
    std::vector<Choice> rows;
    for (std::size_t at = 0; at < nodes_.size(); ++at) {
      for (std::size_t action = 0; action < nodes_[at].actions.size(); ++action) {
        if (solution.focus.value_or(at) == at) rows.push_back({&nodes_[at], action});
      }
    }
    Sheet sheet{rows.size()};
    const auto shared = std::make_shared<const std::vector<Choice>>(std::move(rows));
    const auto add = [&](const char* name, auto value) {
      sheet.add({.csv = name}, [=](std::size_t row) {
        return value(*(*shared)[row].node, (*shared)[row].action);
      });
    };
    const auto by_hand = [&](const char* name, std::vector<HandChart> PreflopNode::*member,
                             double unit) {
      add(name, [=](const PreflopNode& node, std::size_t action) {
        return io::list_of(cards::kHands, [&of = (node.*member)[action], unit](std::size_t at) {
          return of[at] / unit;
        });
      });
    };
    using Shown = const PreflopNode&;
    add("seat", [](Shown node, std::size_t) { return node.seat + 1; });
    add("name", [this](Shown node, std::size_t) { return player_name(spot, node.seat); });
    add("position", [this](Shown node, std::size_t) { return positions().of(node.seat); });
    add("path", [](Shown node, std::size_t) { return node.path; });
    add("fixed", [](Shown node, std::size_t) { return node.fixed; });
    add("reach", [](Shown node, std::size_t) { return node.reach; });
    add("action", [](Shown node, std::size_t action) { return node.labels[action]; });
    add("share", [](Shown node, std::size_t action) { return node.shares[action]; });
    sheet.set({.csv = "hand"}, io::list_of(cards::kHands, hand_name));
    add("held", [](Shown node, std::size_t) { return io::value_of(node.held); });
    by_hand("play", &PreflopNode::play, 1);
    by_hand("gain", &PreflopNode::gain, 1);
    by_hand("gain_big_blinds", &PreflopNode::gain, solution.big_blind);
    by_hand("gain_error", &PreflopNode::gain_error, 1);
    return sheet;
  }

  /// Each seat's first in, or with `all`, every decision.
  void write_decisions(Output& out, bool all) const {
    std::vector<const PreflopNode*> listed;
    for (const PreflopNode& node : nodes_) {
      const auto folds = [](const Move& move) { return move.action == kFold; };
      if (all || node.fixed || std::ranges::all_of(node.line, folds)) listed.push_back(&node);
    }
    if (listed.empty()) return void(out << "Nobody has a choice to make.\n");
    for (const PreflopNode* node : listed) write_decision(out << '\n', *node);
    if (const std::size_t more = nodes_.size() - listed.size(); more > 0)
      out << "\n... and " << core::counted(more, "decision")
          << ", which --line walks to and --all lists\n";
  }

  /// What each seat holds that chose to go on, on the way to a decision.
  void write_way_to(Output& out, const Line& line) const {
    for (auto move = line.begin(); move != line.end(); ++move) {
      if (move->action == kFold) continue;
      const PreflopNode& node =
          *std::ranges::find(nodes_, Line(line.begin(), move), &PreflopNode::line);
      const std::size_t action =
          std::ranges::find(node.actions, move->action) - node.actions.begin();
      out << fmt::format("{}: {} with {} of hands\n  {}\n", title(node), node.labels[action],
                         io::percent(node.shares[action], 1),
                         node.shares[action] > 0
                             ? usual_range(node, action)
                             : "(taken to be those that would lose least by it)");
    }
  }

  /// Its actions from the boldest, each with its range, or with what it gains for the hand.
  void write_decision(Output& out, const PreflopNode& node) const {
    const double big_blind = solution.big_blind;
    out << title(node) << (is_rough(node, big_blind) ? " (rough)" : "");
    if (hand) {
      const std::vector<std::string> best = best_labels(node, *hand, big_blind);
      out << fmt::format(", with {}: {}{}\n", hand_name(*hand), fmt::join(best, " or "),
                         best.size() > 1 ? ", too close to tell" : "");
      return write_actions(out, node, *hand, big_blind, unit());
    }
    Sheet actions = action_rows(node);
    actions.add(
        {.table = ""}, [&](std::size_t row) { return node.shares.rbegin()[row]; },
        io::as_percent(1));
    actions.add({.table = ""},
                [&](std::size_t row) { return usual_range(node, node.actions.size() - 1 - row); });
    io::write_table(out << '\n', actions);
  }

  [[nodiscard]] std::string title(const PreflopNode& node) const {
    return title_of(node, positions());
  }

 private:
  struct Choice {
    const PreflopNode* node;
    std::size_t action;
  };

  const std::vector<PreflopNode>& nodes_;
};

}  // namespace

Sheet preflop_sheet(std::span<const PreflopNode> nodes, const Positions& positions,
                    double big_blind) {
  Sheet sheet{nodes.size()};
  const auto add = [&](const char* key, auto value) { sheet.add({key}, io::each(nodes, value)); };
  const auto charts = [&](const char* key, std::vector<HandChart> PreflopNode::*member) {
    add(key, [member](const PreflopNode& node) {
      return io::list_of(node.actions.size(),
                         [&all = node.*member](std::size_t at) { return io::value_of(all[at]); });
    });
  };
  add("seat", [](const PreflopNode& node) { return node.seat + 1; });
  add("position", [positions](const PreflopNode& node) { return positions.of(node.seat); });
  add("line", [](const PreflopNode& node) {
    return io::list_of(node.line.size(), [&node](std::size_t at) {
      const Move& move = node.line[at];
      return std::array{io::value_of(move.seat + 1), value_of_action(move.action)};
    });
  });
  add("path", &PreflopNode::path);
  add("actions", [](const PreflopNode& node) {
    return io::list_of(node.actions.size(), io::each(node.actions, value_of_action));
  });
  add("labels", &PreflopNode::labels);
  add("fixed", &PreflopNode::fixed);
  add("reach", &PreflopNode::reach);
  add("shares", &PreflopNode::shares);
  add("held", &PreflopNode::held);
  charts("play", &PreflopNode::play);
  charts("gain", &PreflopNode::gain);
  charts("gain_error", &PreflopNode::gain_error);
  const auto for_page = [&](const char* key, auto value) {
    sheet.add({key}, io::each(nodes, value)).for_page();
  };
  for_page("title", [positions](const PreflopNode& node) { return title_of(node, positions); });
  for_page("rough", [big_blind](const PreflopNode& node) { return is_rough(node, big_blind); });
  for_page("ranges", [](const PreflopNode& node) {
    return io::list_of(node.actions.size(),
                       [&node](std::size_t at) { return usual_range(node, at); });
  });
  for_page("ends", [](const PreflopNode& node) {
    return io::list_of(node.ends.size(), [&node](std::size_t at) -> bool { return node.ends[at]; });
  });
  for_page("best", [big_blind](const PreflopNode& node) {
    return io::list_of(cards::kHands, [&node, big_blind](std::size_t hand) {
      return best_actions(node, hand, big_blind);
    });
  });
  return sheet;
}

void write_actions(Output& out, const PreflopNode& node, std::size_t hand, double big_blind,
                   std::string_view unit) {
  Sheet actions = action_rows(node);
  const auto add = [&](const std::string& name, const std::vector<HandChart>& charts, double per,
                       io::Style style) {
    actions.add(
        {.table = name}, [&, per](std::size_t row) { return charts.rbegin()[row][hand] / per; },
        std::move(style));
  };
  add("played", node.play, 1, io::as_percent(0));
  add("gain in " + std::string(unit), node.gain, 1, io::as_change(gain_decimals(big_blind)));
  add("in big blinds", node.gain, big_blind, io::as_change(2));
  add("standard error", node.gain_error, big_blind, io::as_amount(2));
  io::write_table(out, actions);
}

void report_preflop(Reply& reply, const Spot& spot, const PreflopOptions& options,
                    const Preflop& solution, std::optional<std::size_t> hand) {
  const ShownPreflop all(spot, options, solution, hand);
  Report report = all.report();
  Sheet nodes = preflop_sheet(solution.nodes, all.positions(), solution.big_blind);
  nodes.add_if(hand.has_value(), {"verdict"},
               io::each(solution.nodes, [&](const PreflopNode& node) {
                 return verdict(node, hand.value(), solution.big_blind);
               }));
  report.keys.set({"nodes"}, nodes.records());
  if (solution.flop) return report_flop(reply, all, report, *solution.flop);
  refuse_if(reply.format == "pio",
            "`format='pio'` needs a `line` that ends at a flop, as 'CO raises, BB calls'");

  const PreflopNode* const focus = solution.focus ? &solution.nodes[*solution.focus] : nullptr;
  const Sheet actions = all.action_sheet();
  report.rows = &actions;
  report.items = {cards::kHands,
                  [&](std::size_t, std::size_t each) { return hand.value_or(each) == each; }};
  report.layout = [&](Output& out) {
    out << all.stakes << "\n\n";
    if (focus == nullptr) {
      all.write_seats(out);
      return all.write_decisions(out, reply.all_rows);
    }
    all.write_way_to(out, focus->line);
    all.write_decision(out, *focus);
    if (!hand) write_action_chart(out << "\nSuited hands are above the diagonal.\n", *focus);
  };
  report.own_format = [&] {
    return action_chart_in_svg(*focus, solution.big_blind, all.title(*focus), all.stakes);
  };
  reply.send(report);
}

}  // namespace payjump::app
