#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "cards/cards.hpp"
#include "solver/pushfold/game.hpp"
#include "solver/pushfold/payoffs.hpp"

namespace payjump::solver {

using PerHand = Eigen::Array<double, cards::kHands, 1>;

/// How one node is played.
struct Choice {
  PerHand play = PerHand::Zero();  ///< The chance of going all in.

  /// No hand goes all in, and `play` holds those that would lose least by it.
  bool never = false;
};

struct Round {
  std::span<const Choice> choices;  ///< By node.
  double weight = 1;

  /// Later seats need a reply to a move that no hand makes. They learn it as if it were made this
  /// often: an all-in by the hands that would lose least, and a fold by any.
  double slip = 0;
};

/// What a node gives in an average deal, or a weighted sum of that. A seat with no choice counts as
/// one that could fold for a payoff of 0, but never does.
struct Yield {
  PerHand reach = PerHand::Zero();  ///< The chance of being here with each hand.
  PerHand gain = PerHand::Zero();   ///< That, times what all in is worth over folding.
  double folded = 0;                ///< The chance of being here, times the payoff of folding.
  std::uint64_t additions = 0;
};

/// A Yield for each node.
using Estimate = std::vector<Yield>;

/// Finds what a strategy yields, and keeps a weighted sum over all that it has been given.
class Measure {
 public:
  virtual ~Measure() = default;

  /// Returns the weight given: the round's, times more for more deals.
  virtual double add(const Round& round) = 0;

  /// Independent sums, whose spread shows their noise. An exact measure has one.
  [[nodiscard]] virtual std::span<const Estimate> estimates() const = 0;

  [[nodiscard]] virtual std::uint64_t deals() const = 0;
};

/// Two seats, from the table of all-ins.
std::unique_ptr<Measure> heads_up_measure(const Game& game, const Payoffs& payoffs);

/// Any number of seats, by dealing from one deck. It scores every visit to the `focus`.
std::unique_ptr<Measure> dealing_measure(const Game& game, const Payoffs& payoffs,
                                         std::optional<Node> focus, std::uint64_t seed,
                                         unsigned threads);

}  // namespace payjump::solver
