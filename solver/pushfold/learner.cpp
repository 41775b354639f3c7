#include "solver/pushfold/learner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/platform/parallel.hpp"

namespace payjump::solver {
namespace {

PerHand best_hands(double share) { return PerHand(cards::best_hands(share).data()); }

/// What a seat would hold if it went all in though no hand gains by it.
Choice slip_by(const PerHand& gains) {
  constexpr std::size_t kHandsThatSlip = 5;
  PerHand sorted = gains;
  std::nth_element(sorted.begin(), sorted.begin() + kHandsThatSlip, sorted.end(), std::greater());
  return {(gains > sorted[kHandsThatSlip]).cast<double>(), true};
}

template <class Work>
void for_each_node(const Game& game, unsigned threads, const Work& work) {
  constexpr std::size_t kNodesInTask = 16;
  const std::vector<Node>& nodes = game.nodes();
  core::for_each_task(core::pieces(nodes.size(), kNodesInTask), threads, [&](std::size_t task) {
    const std::size_t end = std::min(nodes.size(), (task + 1) * kNodesInTask);
    for (std::size_t at = task * kNodesInTask; at < end; ++at) work(nodes[at]);
  });
}

double deviation(const Eigen::ArrayXd& draws) {
  return std::sqrt((draws - draws.mean()).square().mean());
}

}  // namespace

Learner::Learner(const Game& game, Measure& measure, FixedRanges fixed, unsigned threads)
    : game_(game),
      measure_(measure),
      fixed_(std::move(fixed)),
      threads_(threads),
      choices_(game.node_limit()),
      records_(game.node_limit()) {
  const PerHand opening = best_hands(0.25);
  const PerHand calling = best_hands(0.05);
  for (const Node node : game.nodes()) {
    const PerHand play = !learns(node)          ? average_play(node)
                         : in_before(node) == 0 ? opening
                                                : calling;
    choices_[node] = play.any() ? Choice{play} : Choice{calling, true};
  }
}

void Learner::play_round() {
  // Later rounds count for more, since the first were far from the end.
  ++rounds_;
  const double weight = measure_.add({choices_, rounds_ * rounds_, 0.05 / rounds_});
  weight_ += weight;
  for_each_node(game_, threads_, [&](Node node) {
    if (learns(node)) learn(node, weight);
  });
}

void Learner::learn(Node node, double weight) {
  Record& record = records_[node];
  Choice& choice = choices_[node];
  if (!choice.never) record.play += weight * choice.play;
  const std::uint64_t additions = additions_at(node);
  if (std::exchange(record.additions, additions) == additions) return;
  PerHand gain = PerHand::Zero();
  for (const Estimate& estimate : measure_.estimates()) gain += estimate[node].gain;

  // Expecting the last round again damps the swings between shovers and callers.
  const PerHand play = (2 * gain > std::exchange(record.gain, gain)).cast<double>();
  if (play.any()) {
    choice = {play};
  } else if (const Yield mean = mean_yield(node); mean.reach.any()) {
    choice = slip_by((mean.reach > 0).select(mean.gain / mean.reach, -HUGE_VAL));
  }
}

std::uint64_t Learner::additions_at(Node node) const {
  std::uint64_t additions = 0;
  for (const Estimate& estimate : measure_.estimates()) additions += estimate[node].additions;
  return additions;
}

PerHand Learner::average_play(Node node) const {
  if (!game_.has_choice(node)) return PerHand::Ones();
  if (const auto& range = fixed_[node]) return PerHand(range->data());
  return (records_[node].play * (1000 / weight_)).round() / 1000;
}

Yield Learner::mean_yield(Node node) const {
  Yield mean;
  const double share = 1 / (weight_ * measure_.estimates().size());
  for (const Estimate& estimate : measure_.estimates()) {
    mean.reach += share * estimate[node].reach;
    mean.gain += share * estimate[node].gain;
    mean.folded += share * estimate[node].folded;
  }
  return mean;
}

// A best reply judged on the deals that chose it looks too good. So each estimate's distance from
// the mean, scaled and taken either way, stands for an error that the mean may have, and the play
// is judged against each such set of gains.
Standing Learner::standing() const {
  const std::span<const Estimate> estimates = measure_.estimates();
  const Eigen::Index count = std::ssize(estimates);
  const double to_error = count > 1 ? 1 / std::sqrt(count - 1) : 0;
  // A column for each node.
  Eigen::ArrayXXd regrets = Eigen::ArrayXXd::Zero(2 * count, game_.node_limit());
  Eigen::ArrayXXd values = Eigen::ArrayXXd::Zero(count, game_.node_limit());
  Eigen::ArrayXXd reaches = values;
  Eigen::ArrayXXd squares = values;
  for_each_node(game_, threads_, [&](Node node) {
    if (additions_at(node) == 0) return;
    const Yield mean = mean_yield(node);
    const PerHand play = average_play(node);
    const PerHand per_reach = (mean.reach > 0).select(mean.reach.inverse(), 0);
    const auto regret = [&](const PerHand& gain) { return (gain.max(0) - play * gain).sum(); };
    for (Eigen::Index index = 0; index < count; ++index) {
      const Yield& sum = estimates[index][node];
      const PerHand error = (sum.gain - mean.gain * per_reach * sum.reach) * (to_error / weight_);
      values(index, node) = sum.folded + (play * sum.gain).sum();
      reaches(index, node) = sum.reach.sum();
      squares(index, node) = (error * per_reach * error).sum();
      if (!learns(node)) continue;
      regrets(2 * index, node) = regret(mean.gain + error);
      regrets(2 * index + 1, node) = regret(mean.gain - error);
    }
  });

  const Eigen::ArrayXd regret = regrets.rowwise().sum();
  const Eigen::Index turns = game_.turns();
  Standing standing{regret.mean(), deviation(regret), std::sqrt(squares.sum() / count / turns),
                    Eigen::ArrayXd(turns), Eigen::ArrayXd(turns)};
  for (Eigen::Index turn = 0; turn < turns; ++turn) {
    const Node first = node_of(turn, 0);  // and as many nodes as that
    const Eigen::ArrayXd value = values.middleCols(first, first).rowwise().sum();
    const Eigen::ArrayXd reach = reaches.middleCols(first, first).rowwise().sum();
    standing.values[turn] = value.sum() / reach.sum();
    standing.value_errors[turn] = deviation(value / reach) * to_error;
  }
  return standing;
}

Learner::Result Learner::result(Node node) const {
  const Yield mean = mean_yield(node);
  const PerHand gain = mean.gain / mean.reach;
  PerHand squares = PerHand::Zero();
  PerHand met = PerHand::Zero();
  for (const Estimate& estimate : measure_.estimates()) {
    squares += (estimate[node].gain - gain * estimate[node].reach).square();
    met += (estimate[node].reach > 0).cast<double>();
  }
  const double count = measure_.estimates().size();
  const PerHand error =
      (squares / (count * std::max(count - 1, 1.0))).sqrt() / (weight_ * mean.reach);
  // A gain from a deal or two is worse than none, and nothing would show how wrong it is.
  const auto known = 2 * met > count;
  bool is_slip = false;
  for (std::size_t turn = 0; turn < turn_of(node); ++turn)
    is_slip |= (average_play(node_on_way(turn, node)) == ((node >> turn & 1) != 0 ? 0 : 1)).all();
  return {is_slip ? 0 : mean.reach.sum(), average_play(node), known.select(gain, NAN),
          known.select(count > 1 ? error : PerHand::Zero(), NAN)};
}

}  // namespace payjump::solver
