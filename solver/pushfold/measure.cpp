#include "solver/pushfold/measure.hpp"

#include "cards/range.hpp"

namespace payjump::solver {

const PerHand& trembling_hands() {
  static const PerHand kBest(cards::best_hands(kTremblingShare).data());
  return kBest;
}

Choice::Choice(const PerHand& all_in)
    : never(all_in.maxCoeff() == 0),
      always(all_in.minCoeff() == 1),
      play(never ? trembling_hands() : all_in) {
  static const PerHand kShares = PerHand::NullaryExpr(
      [](Eigen::Index hand) { return cards::combos_of(hand) / double{cards::kCombos}; });
  share = (play * kShares).sum();
}

std::vector<Reach> reaches_of(const Game& game, std::span<const Choice> choices) {
  std::vector<Reach> reach(2 * game.node_limit());
  for (const Node node : game.nodes()) {
    const auto [folds, all_ins] = reach[node];
    reach[after_fold(node)] = {folds * choices[node].chance_of_fold(), all_ins};
    reach[after_all_in(node)] = {folds, all_ins * choices[node].chance_of_all_in()};
  }
  return reach;
}

}  // namespace payjump::solver
