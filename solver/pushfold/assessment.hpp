#pragma once

#include <vector>

#include "solver/pushfold/gain_model.hpp"

namespace payjump::solver {

/// What the rounds have found, in big blinds.
struct Evidence {
  Charts play;         ///< The average of all rounds.
  Charts recent_play;  ///< That of the last fifth to third of them.
  Charts gain;

  /// One for each dealer: an error that the gains may have, with all of its correlations.
  std::vector<Charts> noise;
  Charts deals;  ///< The effective number behind each gain.

  std::vector<bool> learnt;  ///< By node.
};

/// What can be shown of it.
struct Assessment {
  Charts play;  ///< It follows each gain that is clear.
  Charts gain;  ///< NaN where it is withheld, as is its error.
  Charts error;
  Charts shift;  ///< How far each gain moves from the average play to this one.
};

/// Finds how far another seed could move each gain: by its own deals, and through the play that
/// they lead the other seats to.
Assessment assess(const Game& game, const Payoffs& payoffs, const Evidence& evidence,
                  unsigned threads);

}  // namespace payjump::solver
