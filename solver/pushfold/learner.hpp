#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "cards/range.hpp"
#include "solver/pushfold/measure.hpp"

namespace payjump::solver {

/// For each node, its range if that is not to be learnt.
using FixedRanges = std::vector<std::optional<cards::HandRange>>;

/// Where the play stands, in big blinds.
struct Standing {
  double exploitability = 0;
  double doubt = 0;  ///< Its standard deviation, given the deals seen.

  double gain_error = 0;  ///< The standard error of a gain, at the root of its mean square.

  /// What the hand is worth to each turn, as a payoff, and its standard error.
  Eigen::ArrayXd values;
  Eigen::ArrayXd value_errors;
};

/// Fictitious play: each round plays the best reply to the average of the rounds so far, and that
/// average approaches an equilibrium. A gain is linear in each other seat's play, and the rounds
/// differ only in hands near the line, so the average of their gains is the gain against it.
class Learner {
 public:
  /// The game and the measure must outlive this.
  Learner(const Game& game, Measure& measure, FixedRanges fixed, unsigned threads);

  [[nodiscard]] bool learns(Node node) const { return game_.has_choice(node) && !fixed_[node]; }

  void play_round();

  [[nodiscard]] Standing standing() const;

  /// A node's average play, and its gains in big blinds, as PushFoldNode has them.
  struct Result {
    double reach = 0;
    PerHand play, gain, gain_error;
  };
  [[nodiscard]] Result result(Node node) const;

 private:
  /// Weighted sums over the rounds.
  struct Record {
    PerHand play = PerHand::Zero();
    PerHand gain = PerHand::Zero();
    std::uint64_t additions = 0;
  };

  void learn(Node node, double weight);
  [[nodiscard]] std::uint64_t additions_at(Node node) const;
  [[nodiscard]] PerHand average_play(Node node) const;
  [[nodiscard]] Yield mean_yield(Node node) const;

  const Game& game_;
  Measure& measure_;
  FixedRanges fixed_;
  unsigned threads_;
  std::vector<Choice> choices_;
  std::vector<Record> records_;
  double rounds_ = 0;
  double weight_ = 0;
};

}  // namespace payjump::solver
