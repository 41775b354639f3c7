#include "app/questions/solving.hpp"

#include <algorithm>
#include <cmath>
#include <payjump/error.hpp>

#include "analysis/spot/spot.hpp"
#include "app/lines/words.hpp"
#include "core/wording.hpp"
#include "solver/future/quick_game.hpp"
#include "solver/tree/push_fold_tree.hpp"

namespace payjump::app {
namespace {

HandChart chart_of(const solver::Hands& hands, double scale) {
  HandChart chart;
  for (std::size_t hand = 0; hand < chart.size(); ++hand) chart[hand] = scale * hands[hand];
  return chart;
}

/// In thousandths. What rounding leaves over goes to a hand's likeliest action.
HandChart play_of(const solver::State& state, std::size_t action) {
  HandChart play;
  for (std::size_t hand = 0; hand < play.size(); ++hand) {
    const auto chance = [&](const solver::Branch& branch) { return branch.play[hand]; };
    const solver::Branch& own = state.branches[action];
    double parts = std::round(1000.0 * chance(own));
    if (&own == &*std::ranges::max_element(state.branches, {}, chance)) {
      parts += 1000;
      for (const solver::Branch& branch : state.branches)
        parts -= std::round(1000.0 * chance(branch));
    }
    play[hand] = parts / 1000;
  }
  return play;
}

}  // namespace

double depth_at(const solver::Betting& betting) {
  const solver::Posting& posting = betting.posting();
  double rival = betting.raises() > 0 ? 0 : HUGE_VAL;
  for (std::size_t turn = 0; turn < posting.turns(); ++turn) {
    if (turn != betting.turn() && solver::is_among(turn, betting.entered()))
      rival = std::max(rival, posting.live[turn]);
  }
  return std::min(betting.effective_stack(), rival) / posting.blinds.big;
}

double typical_error(const HandChart& errors) {
  HandChart sorted = errors;
  std::ranges::sort(sorted);
  return sorted[sorted.size() / 2];
}

void check_effort(double accuracy, std::optional<double> time_limit) {
  core::check_time_limit(time_limit);
  if (accuracy >= 1e-6 && accuracy <= 1) return;
  throw InvalidInput("`accuracy` is " + core::spelled(accuracy) +
                     ", but it must be from 1e-6 to 1 big blind");
}

cards::HandRange fixed_range(const std::string& text, const std::string& whom) {
  if (const auto range = cards::by_hands(cards::range_in(text))) return *range;
  throw InvalidInput("the range of " + whom +
                     " names suits that it weighs unlike the rest of their hand; give whole "
                     "hands, as AKs or AKo");
}

solver::Turns turns_away(const Spot& spot, const solver::TableGame& table) {
  if (!table.has_all_in_from_posting(spot.away)) return table.turns_of(spot.away);
  throw InvalidInput(Diagnostic::refusal(
      "away_and_all_in",
      "a player who is away is all in from posting, and a room may fold such a hand, which the "
      "solver cannot; to keep it live, take the seat out of the JSON spot's 'away'"));
}

std::map<const solver::Node*, std::vector<cards::HandRange>> fixed_play(
    const ActionRanges& given, const Positions& positions) {
  std::map<const solver::Node*, std::vector<cards::HandRange>> fixed;
  for (const auto& [after, range] : given) {
    refuse_if(std::ranges::count(given, after, &ActionRanges::value_type::first) > 1,
              "one action at '" + path_to(*after->parent(), positions) + "' is given two ranges");
    const std::size_t actions = after->parent()->menu().size();
    fixed.try_emplace(after->parent(), actions).first->second[after->came_by()] = range;
  }
  for (auto& [node, ranges] : fixed) {
    std::size_t rest = 0;
    const auto is_for_rest = [&, at = node](const auto& one) {
      return one.first->parent() == at && one.first->came_by() == rest;
    };
    while (std::ranges::any_of(given, is_for_rest)) ++rest;
    for (std::size_t hand = 0; hand < cards::kHands; ++hand) {
      double left = 1;
      for (const cards::HandRange& range : ranges) left -= range[hand];
      if (left < -1e-9 || (left > 1e-9 && rest == ranges.size())) {
        throw InvalidInput(
            fmt::format("the ranges at '{}' play {} {} of the time, but a hand is played once",
                        path_to(*node, positions), cards::hand_name(hand),
                        core::grouped(100 * (1 - left)) + '%'));
      }
      if (left > 1e-9) ranges[rest][hand] = left;
    }
  }
  return fixed;
}

Leaves::Leaves(const Spot& spot, const solver::TableGame& table, const Seats& seats, bool for_chips,
               const FutureOptions& future, const solver::Effort& effort, DiagnosticSink sink) {
  const Sitting sitting{seats, table.seats()};
  Model model{.for_chips = for_chips, .outcomes = approx::Outcomes::many};
  Diagnostics said_twice;
  plain_ = make_leaf(spot, sitting, model, future.hands > 0 ? said_twice : sink);
  big_blind_ = spot.blinds.big * (for_chips ? 1 : analysis::money_per_chip(spot));
  refuse_if(
      !std::isnormal(big_blind_),
      "nothing is left to play for, since every place pays the same; `chips` plays for chips");
  const auto [prizes, bounties] = plain_->price(analysis::Ending(plain_->seats()));
  std::ranges::transform(prizes, bounties, before_.begin(), std::plus());
  if (future.hands == 0) return;

  model.future = future;
  model.future.threads = effort.threads;
  model.future.observer = effort.observer;
  if (effort.time_limit) model.future.time_limit = *effort.time_limit / 2;
  ahead_ = make_leaf(spot, sitting, model, sink);
  // The future is played from the likely endings of all in or fold, and prices the others by their
  // nearest.
  solver::Node root = solver::push_fold_tree(table.posting());
  const solver::QuickGame likely(root, ahead_->has_bounties() ? 4 : 3);
  prepared_ = ahead_->prepared_for(likely.outcomes.size(),
                                   [&](std::size_t at) { return likely.outcomes[at].ending(); });
}

solver::Solution solve_hand(const solver::TableGame& table, const solver::Game& game,
                            const solver::Effort& effort, SolvedHand& result, DiagnosticSink sink) {
  std::optional<solver::Solution> solution = solver::solve(game, effort);
  if (!solution) {
    throw TooLarge(
        "this tree would not fit in 2 GiB; it shrinks with fewer sizes in `open` and `reraise`, "
        "fewer `limps` or `callers`, or a coarser `accuracy`");
  }
  const auto& [leaf, before, big_blind] = game.stakes;
  result.order = table.order();
  result.equities_before.assign(before.begin(), before.begin() + table.seats().size());
  result.equities = result.equities_before;
  // The values are floats. Where they add up to 0 but for their rounding, that is taken out.
  const Eigen::ArrayXd values = solution->values.head(result.order.size()).cast<double>();
  const double rounding = std::abs(values.mean()) < 1e-5 ? values.mean() : 0;
  for (Eigen::Index turn = 0; turn < values.size(); ++turn)
    result.equities[table.posting().order[turn]] += big_blind * (values[turn] - rounding);
  result.big_blind = big_blind;
  result.exploitability = solution->exploitability;
  result.samples = solution->deals;
  result.stopped_by = solution->stopped_by;
  if (result.exploitability > effort.accuracy)
    sink.warn("stopped", "the run was stopped before it reached its `accuracy`");
  return std::move(*solution);
}

SolvedAction::SolvedAction(const solver::Game& game, const solver::State& state, std::size_t action)
    : play(play_of(state, action)),
      gain(chart_of(state.gain(action), game.stakes.big_blind)),
      gain_error(chart_of(state.errors[action], game.stakes.big_blind)) {
  if (const auto fixed = game.fixed.find(&state.node); fixed != game.fixed.end())
    play = fixed->second[action];
}

HandChart range_chart(const solver::Hands* range) {
  if (range == nullptr) return chart_of(solver::Hands::Ones(), 1);
  HandChart chart = chart_of(*range, 1000.0 / range->head<cards::kHands>().maxCoeff());
  for (double& chance : chart) chance = std::round(chance) / 1000;
  return chart;
}

Line line_to(const solver::Node& node, const solver::TableGame& table) {
  Line line;
  for (const solver::Node* step : node.way())
    line.push_back(
        {table.seat_at(step->parent()->turn()), step->parent()->menu()[step->came_by()]});
  return line;
}

PreflopNode node_result(const solver::TableGame& table, const Positions& positions,
                        const solver::Game& game, const solver::Arrival& arrival) {
  const auto& [state, ranges] = arrival;
  const solver::Node& node = state.node;
  PreflopNode result;
  result.seat = table.seat_at(node.turn());
  result.line = line_to(node, table);
  result.path = path_to(node, positions);
  result.fixed = state.is_fixed;
  result.reach = state.reach;
  result.held = range_chart(ranges[node.turn()]);
  result.actions = node.menu();
  for (std::size_t action = 0; action < node.menu().size(); ++action) {
    const SolvedAction solved(game, state, action);
    HandChart taking;
    std::ranges::transform(result.held, solved.play, taking.begin(), std::multiplies());
    result.labels.push_back(label_of(node, action));
    result.ends.push_back(node.betting().after(node.menu()[action]).is_over());
    result.shares.push_back(cards::share_of(taking) / cards::share_of(result.held));
    result.play.push_back(solved.play);
    result.gain.push_back(solved.gain);
    result.gain_error.push_back(solved.gain_error);
  }
  return result;
}

void remark_on_focus(const Positions& positions, const solver::Game& game, solver::State& root,
                     DiagnosticSink sink) {
  for (const solver::Node* step : game.focus->way()) {
    const solver::State& before = solver::arrive_at(root, *step->parent()).state;
    const solver::Branch& branch = before.branches[step->came_by()];
    if (branch.share > 0) continue;
    const std::string seat(positions.of(positions.order[before.node.turn()]));
    const Action& action = before.node.menu()[step->came_by()];
    if (action == kFold) {
      sink.note("unplayed_fold",
                seat + " folds no hand in the solution, so it is taken to have folded its worst");
      continue;
    }
    HandChart range = range_chart(&branch.range);
    for (double& chance : range) chance = std::round(chance);
    sink.warn("unplayed_line",
              fmt::format("{} {} with no hand in the solution, so this is the reply to those that "
                          "would lose least by it, {}; `range` can say what it really holds",
                          seat, deed_of(before.node, step->came_by()), cards::notation(range)),
              {{"range"}});
  }
  const auto is_rough = [](const solver::Hands& errors) {
    return typical_error(chart_of(errors, 1)) > kRoughError;
  };
  if (std::ranges::any_of(solver::arrive_at(root, *game.focus).state.errors, is_rough)) {
    sink.note("rough_gains",
              "this decision's gains are rough; a finer `accuracy` gives it more deals, and "
              "`range` settles what an earlier seat holds");
  }
}

}  // namespace payjump::app
