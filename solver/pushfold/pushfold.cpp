// The public call: it seats a spot, finds the decisions that the options name, and runs the
// learner.
#include <fmt/format.h>

#include <algorithm>
#include <payjump/error.hpp>
#include <payjump/pushfold.hpp>

#include "analysis/spot/seating.hpp"
#include "analysis/spot/spot.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"
#include "solver/future/future_leaf.hpp"
#include "solver/future/quick_game.hpp"
#include "solver/pushfold/learner.hpp"
#include "solver/pushfold/solve.hpp"
#include "solver/pushfold/table_game.hpp"

namespace payjump {
namespace solver {
namespace {

/// Every chip is worth 1.
class ChipLeaf final : public analysis::Leaf {
 public:
  explicit ChipLeaf(std::vector<double> seats) : seats_(std::move(seats)) {}

  [[nodiscard]] std::span<const double> seats() const override { return seats_; }
  [[nodiscard]] bool has_bounties() const override { return false; }
  [[nodiscard]] analysis::SeatEquities price(const analysis::Ending& ending) const override {
    return {ending.stacks};
  }
  [[nodiscard]] double least_difference(double /*equity*/) const override { return 0; }

 private:
  std::vector<double> seats_;
};

struct Stakes {
  std::unique_ptr<analysis::Leaf> leaf;
  double big_blind = 0;   ///< In the leaf's money.
  bool is_closed = true;  ///< No money can leave the table, or come to it.
  analysis::SeatEquities before = {};
  std::size_t future_hands = 0;
};

Stakes stakes_of(const Spot& spot, const TableGame& table, const PushFoldOptions& options,
                 const FutureOptions& future, DiagnosticSink sink) {
  const analysis::Ending start(table.stacks());
  if (options.for_chips) {
    if (future.hands > 0) throw InvalidInput("give `chips` or `future`, not both");
    analysis::warn_of_unused_skill(spot, sink);
    table.warn_of_depth(sink, options.focus);
    return {std::make_unique<ChipLeaf>(table.stacks()), spot.blinds.big, true, {start.stacks}};
  }
  Diagnostics said;
  const analysis::Seating seating = analysis::seating_of(spot, table.seats(), 0, said);
  Stakes stakes{nullptr, spot.blinds.big * analysis::money_per_chip(seating, spot.payouts),
                core::total(seating.others) == 0};
  if (!std::isnormal(stakes.big_blind)) {
    throw InvalidInput(
        "nothing is left to play for, since every place pays the same; `chips` plays for chips");
  }
  if (future.hands == 0) {
    sink.add(said);
    table.warn_of_depth(sink, options.focus);
    stakes.leaf = std::make_unique<analysis::IcmLeaf>(seating, Payouts(spot.payouts),
                                                      core::kFullTolerance, approx::Outcomes::many);
    stakes.before = stakes.leaf->price(start);
    return stakes;
  }
  FutureLeaf leaf(spot, options.seats, future, sink);
  leaf.show_those_dealt_in();
  const QuickGame likely(table.game(), leaf.has_bounties() ? 4 : 3);
  stakes.leaf = leaf.prepared_for(likely.outcomes.size(), [&](std::size_t at) {
    return table.game().ending(likely.outcomes[at].places);
  });
  stakes.before = leaf.price_by_icm(start);
  stakes.future_hands = leaf.hands();
  return stakes;
}

FixedRanges fixed_ranges(const TableGame& table, std::span<const FixedRange> given) {
  FixedRanges fixed(table.game().node_limit());
  for (const auto& [decision, text] : given) {
    std::optional<cards::HandRange>& range = fixed[table.node_for(decision)];
    const std::string seat = "the " + core::ordinal(decision.seat) + " seat";
    if (range) throw InvalidInput("one decision of " + seat + " is given two ranges");
    range = cards::by_hands(cards::range_in(text));
    if (!range)
      throw InvalidInput("the range of " + seat +
                         " names suits that it weighs unlike the rest of their hand; give whole "
                         "hands, as AKs or AKo");
  }
  return fixed;
}

/// A seat that is away folds, unless a range says otherwise.
void fold_those_away(const Spot& spot, const TableGame& table, FixedRanges& fixed) {
  if (table.has_all_in_from_posting(spot.away)) {
    throw InvalidInput(Diagnostic::refusal(
        "away_and_all_in",
        "a player who is away is all in from posting, and a room may fold such a hand, which "
        "push/fold cannot; to keep it live, take the seat out of the JSON spot's 'away'"));
  }
  for (const Node node : table.decisions()) {
    if (!fixed[node] && std::ranges::count(spot.away, table.decision_at(node).seat) > 0)
      fixed[node] = cards::HandRange{};
  }
}

void remark_on_focus(const PushFold& solution, DiagnosticSink sink) {
  const PushFoldNode& node = solution.nodes[solution.focus.value()];
  if (const PushFoldNode* shover = unplayed_all_in(solution, node.decision)) {
    sink.warn("unplayed_line",
              fmt::format("the {} seat goes all in with no hand in the solution, so this is the "
                          "reply to {}; `range` can say what it really holds",
                          core::ordinal(shover->decision.seat),
                          cards::notation(cards::best_hands(kTremblingShare))),
              {{"range"}});
  } else if (node.reach == 0) {
    sink.note("unplayed_fold",
              "an earlier seat folds no hand in the solution, so it is taken to have folded any");
  }
  if (typical_error(node.gain_error) > kRoughError * solution.big_blind) {
    sink.note(
        "rough_gains",
        "this decision's gains are rough or withheld; a finer `accuracy` gives it more deals, "
        "and `range` settles what an earlier seat holds");
  }
}

/// Whether some hand makes each of the moves that lead to a node.
bool is_played(Node node, const Charts& play) {
  for (std::size_t turn = 0; turn < turn_of(node); ++turn) {
    if ((play.col(node_on_way(turn, node)) == ((node >> turn & 1) != 0 ? 0 : 1)).all())
      return false;
  }
  return true;
}

PushFoldNode node_result(const TableGame& table, const Learner& learner, const FixedRanges& fixed,
                         const Assessment& shown, Node node, double big_blind) {
  PushFoldNode result{table.decision_at(node), !learner.learns(node),
                      is_played(node, shown.play) ? learner.reach(node) : 0};
  PerHand::Map(result.play.data()) = (1000 * shown.play.col(node).cast<double>()).round() / 1000;
  result.play = fixed[node].value_or(result.play);
  PerHand::Map(result.gain.data()) = shown.gain.col(node).cast<double>() * big_blind;
  PerHand::Map(result.gain_error.data()) = shown.error.col(node).cast<double>() * big_blind;
  result.share = cards::share_of(result.play);
  return result;
}

}  // namespace
}  // namespace solver

std::string hand_name(std::size_t hand) {
  if (hand >= cards::kHands)
    throw InvalidInput(fmt::format("there is no hand {}: they run from 0 to 168", hand));
  return cards::hand_name(hand);
}

std::string range_notation(const HandChart& play) {
  if (!std::ranges::all_of(play, [](double chance) { return chance >= 0 && chance <= 1; }))
    throw InvalidInput("a hand's chance of being played must be from 0 to 1");
  return cards::notation(play);
}

PushFold push_fold(const Spot& spot, const PushFoldOptions& options, DiagnosticSink sink) {
  using namespace solver;
  const StopRule rule(options);
  const TableGame table(spot, options.seats);
  const Game& game = table.game();
  FixedRanges fixed = fixed_ranges(table, options.ranges);
  fold_those_away(spot, table, fixed);
  const auto focus = options.focus ? std::optional(table.node_for(*options.focus)) : std::nullopt;
  FutureOptions future = options.future;
  future.threads = options.threads;
  future.observer = options.observer;
  if (options.time_limit) future.time_limit = *options.time_limit / 2;
  const auto [leaf, big_blind, is_closed, start, future_hands] =
      stakes_of(spot, table, options, future, sink);
  analysis::PerSeat<double> before{};
  std::ranges::transform(start.prizes, start.bounties, before.begin(), std::plus());

  const Payoffs payoffs(game, *leaf, before, big_blind);
  const auto measure = game.turns() == 2
                           ? heads_up_measure(game, payoffs)
                           : dealing_measure(game, payoffs, focus, options.seed, options.threads);
  Learner learner(game, *measure, fixed, options.threads);
  const auto [shown, standing, stopped_by] =
      rule.run(learner, *measure, payoffs, focus, game.deepest_stack() / spot.blinds.big);

  // Each seat's value is sampled apart, so they miss the pool by their noise.
  Eigen::ArrayXd values = standing.values;
  const Eigen::ArrayXd noise = standing.value_errors.square() + 1e-30;
  if (is_closed) values -= values.sum() * noise / noise.sum();

  PushFold result;
  result.order = table.order();
  result.equities_before.assign(before.begin(), before.begin() + table.seats().size());
  result.equities = result.equities_before;
  for (std::size_t turn = 0; turn < game.turns(); ++turn)
    result.equities[game.order()[turn]] += big_blind * values[turn];
  for (const Node node : table.decisions()) {
    if (node == focus) result.focus = result.nodes.size();
    result.nodes.push_back(node_result(table, learner, fixed, shown, node, big_blind));
  }
  result.big_blind = big_blind;
  result.exploitability = standing.exploitability;
  result.samples = measure->deals();
  result.future_hands = future_hands;
  result.stopped_by = stopped_by;
  if (result.focus) remark_on_focus(result, sink);
  return result;
}

}  // namespace payjump
