#include <algorithm>
#include <cmath>

#include "core/platform/parallel.hpp"
#include "solver/pushfold/dealer.hpp"

namespace payjump::solver {
namespace {

/// Shares each round among independent dealers.
class Dealing final : public Measure {
 public:
  Dealing(const Game& game, const Payoffs& payoffs, std::optional<Node> focus, std::uint64_t seed,
          unsigned threads)
      : game_(game),
        focus_(focus),
        threads_(threads),
        plan_{std::vector<ChanceAtNodes>(cards::kHands), std::vector<Rivals>(game.node_limit()),
              std::vector<Plan::Branches>(game.node_limit()),
              std::vector<float>(game.node_limit())},
        planned_(game.node_limit(), PerHand::Zero()),
        estimates_(kDealers, Estimate(game.node_limit())) {
    for (std::size_t dealer = 0; dealer < kDealers; ++dealer)
      dealers_.emplace_back(game, payoffs, cards::Random(seed, dealer));
  }

  double add(const Round& round) override {
    plan(round);
    // Early rounds are soon outdated, so they are small.
    const std::size_t batches = std::min<std::size_t>(1 + ++rounds_ / 14, 200);
    core::for_each_task(kDealers, threads_, [&](std::size_t dealer) {
      for (std::size_t batch = 0; batch < batches; ++batch)
        dealers_[dealer].deal_batch(plan_, round.weight, estimates_[dealer]);
    });
    deals_ += kDealers * batches * Dealer::kDealsInBatch;
    return round.weight * batches;
  }

  [[nodiscard]] std::span<const Estimate> estimates() const override { return estimates_; }
  [[nodiscard]] std::uint64_t deals() const override { return deals_; }

 private:
  static constexpr std::size_t kDealers = 8;

  void plan(const Round& round) {
    static const PerHand kShares = PerHand::NullaryExpr(
        [](Eigen::Index hand) { return cards::combos_of(hand) / double{cards::kCombos}; });
    // What follows a slip is visited as if that had been a real move.
    std::vector<float> reach(2 * game_.node_limit(), 1);
    std::vector<float> slips = reach;
    for (const Node node : game_.nodes()) {
      const auto& [play, never] = round.choices[node];
      plan_.enters[node] = never ? 0 : ~0;
      if (!(play == planned_[node]).all()) {
        planned_[node] = play;
        for (std::size_t hand = 0; hand < cards::kHands; ++hand)
          plan_.chances[hand][node] = std::lrint(play[hand] * kCertain);
      }

      // Seats that open have many hands near the line, so noise costs them most. Elsewhere, visits
      // in about the 0.6 power of the reach were measured to be best.
      const bool always = in_before(node) == 0 || node == focus_;
      plan_.attention[node] =
          always ? 1e30F : 1.4F / std::max(std::pow(reach[node], 0.4F) * slips[node], 1e-30F);

      const float slip = round.slip;
      const bool never_folds = game_.has_choice(node) && !never && play.minCoeff() == 1;
      plan_.branches[node] = {never || never_folds, never_folds ? slip : 1, never ? slip : 1};
      const Node after_fold = node_of(turn_of(node) + 1, in_before(node));
      const Node after_all_in = node_of(turn_of(node) + 1, node);
      const float share = (play * kShares).sum();
      reach[after_fold] = reach[node] * (never || never_folds ? 1 : 1 - share);
      reach[after_all_in] = reach[node] * share;
      slips[after_fold] = slips[node] * plan_.branches[node].fold;
      slips[after_all_in] = slips[node] * plan_.branches[node].all_in;
    }
  }

  const Game& game_;
  std::optional<Node> focus_;
  unsigned threads_;
  Plan plan_;
  std::vector<PerHand> planned_;
  std::vector<Estimate> estimates_;
  std::vector<Dealer> dealers_;
  std::size_t rounds_ = 0;
  std::uint64_t deals_ = 0;
};

}  // namespace

std::unique_ptr<Measure> dealing_measure(const Game& game, const Payoffs& payoffs,
                                         std::optional<Node> focus, std::uint64_t seed,
                                         unsigned threads) {
  return std::make_unique<Dealing>(game, payoffs, focus, seed, threads);
}

}  // namespace payjump::solver
