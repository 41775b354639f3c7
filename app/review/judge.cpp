#include "app/review/judge.hpp"

#include <algorithm>
#include <cmath>

#include "app/lines/shaped_tree.hpp"
#include "app/questions/solving.hpp"
#include "solver/tree/push_fold_tree.hpp"

namespace payjump::app {
namespace {

using solver::Betting;
using solver::Node;
using solver::State;
using Verdict = ReviewedHand::Verdict;

/// How far the small game after the flop is from a large one, as a part of the pot that goes there.
constexpr double kFlopError = 0.015;

/// What that does to the ranges that meet an all-in, as a part of the chips at stake.
constexpr double kRangeError = 0.003;

/// In big blinds.
double model_error(const Node& node, std::size_t action) {
  const Betting& betting = node.betting();
  const Action& taken = node.menu()[action];
  if (taken == kFold) return 0;
  const Betting after = betting.after(taken);
  const double bet = after.bet(betting.turn());
  const bool is_all_in = betting.is_all_in(bet) || (taken == kCall && betting.faces_all_in());
  return (is_all_in ? kRangeError * bet : kFlopError * after.pot()) / betting.posting().blinds.big;
}

/// One hand's choice at a solved decision, in big blinds.
class Weighing {
 public:
  Weighing(const State& state, std::size_t hand, std::size_t played)
      : at_stake_(std::abs(state.gain(played)[hand])) {
    for (std::size_t action = 0; action < state.branches.size(); ++action) {
      if (action == played) continue;
      others_.push_back(
          {action, state.gain(action)[hand] - state.gain(played)[hand],
           std::hypot(state.errors[action][hand], state.errors[played][hand]),
           std::hypot(model_error(state.node, action), model_error(state.node, played))});
    }
    std::ranges::stable_sort(others_, std::greater(), &Other::lead);
    const auto clearly_better = std::ranges::find_if(others_, &Other::is_clearly_better);
    rival_ = clearly_better != others_.end() ? *clearly_better : others_.front();
  }

  [[nodiscard]] Verdict verdict() const {
    if (rival_.is_clearly_better()) return Verdict::mistake;
    return -rival_.lead > 2 * rival_.noise ? Verdict::right : Verdict::close;
  }

  /// Whether more solving could add anything. A mistake is ranked by its cost, so that is found to
  /// a tenth. Two ways to play a strong hand are told apart to a twentieth of its worth.
  [[nodiscard]] bool is_settled(double accuracy) const {
    if (verdict() == Verdict::mistake) return rival_.noise <= std::max(accuracy, rival_.lead / 10);
    return std::ranges::all_of(others_, [&](const Other& other) {
      // What the game after the flop leaves in doubt, no more solving would settle.
      const double harmless = other.noise < other.model ? 2 * other.model : 0;
      return other.noise <= accuracy + at_stake_ / 20 || other.lead + 2 * other.noise < harmless;
    });
  }

  void write(ReviewedHand& result) const {
    result.verdict = verdict();
    result.best = rival_.lead > 0 ? rival_.action : result.played;
    result.cost = std::max(rival_.lead, 0.0) * result.big_blind;
    result.cost_error = std::hypot(rival_.noise, rival_.model) * result.big_blind;
  }

 private:
  /// An action that was not played.
  struct Other {
    std::size_t action = 0;
    double lead = 0;   ///< Over the one that was.
    double noise = 0;  ///< Its standard error, from the solver and from the game after the flop.
    double model = 0;

    [[nodiscard]] bool is_clearly_better() const { return lead > 2 * std::hypot(noise, model); }
  };

  double at_stake_;
  std::vector<Other> others_;
  Other rival_;
};

std::string kind_of(const Betting& betting) {
  if (betting.faces_all_in() || (betting.raises() > 0 && !betting.can_raise()))
    return "against an all-in";
  if (betting.raises() > 0) return betting.raises() == 1 ? "against a raise" : "against a reraise";
  return betting.entered() == 0 ? "first in" : "against a limp";
}

/// The node after the action that a range is for.
const Node& after_fixed(ShapedTree& tree, const solver::TableGame& table, const Line& line,
                        const Decision& decision, DiagnosticSink sink) {
  const auto enters = [&](const Move& move) {
    return move.seat == decision.seat && move.action != kFold;
  };
  if (const auto real = std::find_if(line.begin(), line.end() - 1, enters); real != line.end() - 1)
    return tree.follow({line.begin(), real + 1});
  sink.note("range_unplayed",
            "a `range` is for a seat that had put no chips in before the hero, so it is taken for "
            "the hands with which that seat goes all in");
  Node all_in_or_fold = solver::push_fold_tree(table.posting());
  const Node& node = solver::node_for(table, all_in_or_fold, decision);
  Line pushed = line_to(node, table);
  pushed.push_back({decision.seat, node.menu()[solver::kEnters]});
  return tree.follow(pushed);
}

/// Who folds before anyone has entered only takes cards out of the deck. A usual opening range says
/// which, and saves solving all that they might have done.
void fix_early_folds(const Node& focus, solver::Game& game) {
  for (const Node* step : focus.way()) {
    const Node& node = *step->parent();
    if (step->betting().entered() != 0) return;
    if (solver::is_among(node.turn(), game.away) || node.menu().front() != kFold) continue;
    const double behind = node.betting().posting().turns() - 1 - node.turn();
    std::vector<cards::HandRange> ranges(node.menu().size());
    ranges.back() = cards::best_hands(1.1 / (behind + 0.5));
    std::ranges::transform(ranges.back(), ranges.front().begin(), [](double in) { return 1 - in; });
    game.fixed.try_emplace(&node, std::move(ranges));
  }
}

std::vector<Rival> rivals_at(const solver::TableGame& table, State& root, const Node& focus) {
  std::vector<Rival> rivals;
  for (const Node* step : focus.way()) {
    const Node& node = *step->parent();
    const std::size_t seat = table.seat_at(node.turn());
    std::erase_if(rivals, [&](const Rival& earlier) { return earlier.decision.seat == seat; });
    if (node.turn() == focus.turn() || node.menu()[step->came_by()] == kFold) continue;
    const State& state = solver::arrive_at(root, node).state;
    const solver::Branch& branch = state.branches[step->came_by()];
    rivals.push_back({solver::decision_at(table, node.betting()),
                      deed_of(node, step->came_by(), true), state.is_fixed,
                      branch.share < (state.is_fixed ? 1e-9 : solver::kTrembleOnTheWay / 2),
                      state.reach, range_chart(&branch.range)});
  }
  return rivals;
}

}  // namespace

std::optional<ReviewedHand> judge(const Spot& spot, const Line& line, std::size_t hand,
                                  const ReviewOptions& options, const solver::Effort& effort,
                                  DiagnosticSink sink) {
  // 1. The tree, with the actions that were really taken.
  const solver::TableGame table(spot, {});
  const Sizes sizes;
  Diagnostics of_menus;
  ShapedTree tree(spot, table, sizes, {}, of_menus);
  const Node& after = tree.follow(line);
  const Node& focus = *after.parent();
  ActionRanges ranges;
  for (const auto& [decision, range] : options.ranges) {
    ranges.emplace_back(&after_fixed(tree, table, line, decision, sink),
                        fixed_range(range, solver::nth_seat(decision.seat)));
  }

  // 2. As much of its solution as the verdict needs.
  const Leaves leaves(spot, table, {}, options.for_chips, options.future, effort, sink);
  if (leaves.future_hands() < options.future.hands) return std::nullopt;
  solver::Game game{.root = tree.root(),
                    .stakes = leaves.stakes(),
                    .fixed = fixed_play(ranges, tree.positions()),
                    .away = turns_away(spot, table),
                    .is_kept = [&](const Node& node) { return tree.is_named(node); },
                    .focus = &focus};
  fix_early_folds(focus, game);
  const std::size_t played = after.came_by();
  const solver::Solution solution = solver::solve_focus(game, effort, [&](const State& state) {
    return Weighing(state, hand, played).is_settled(effort.accuracy);
  });
  if (solution.stopped_by != StopReason::target_error) return std::nullopt;

  const solver::Arrival arrival = solver::arrive_at(*solution.root, focus);
  ReviewedHand result;
  result.spot = spot;
  result.order = table.order();
  result.big_blind = game.stakes.big_blind;
  result.exploitability = solution.exploitability;
  result.node = node_result(table, tree.positions(), game, arrival);
  result.node.path = path_to(focus, tree.positions(), true);
  result.kind = kind_of(focus.betting());
  result.effective_stack = depth_at(focus.betting());
  result.rivals = rivals_at(table, *solution.root, focus);
  result.hand = hand;
  result.played = played;
  Weighing(arrival.state, hand, played).write(result);
  return result;
}

}  // namespace payjump::app
