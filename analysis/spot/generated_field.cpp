#include <boost/math/distributions/normal.hpp>
#include <cmath>
#include <payjump/error.hpp>
#include <payjump/spot.hpp>
#include <string>

#include "core/limits.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"

namespace payjump {
namespace {

/// The standard normal quantile at (rank + 1/2) / players.
double normal_score(std::size_t rank, std::size_t players) {
  namespace policies = boost::math::policies;
  using InDoubles = policies::policy<policies::promote_double<false>>;
  return quantile(boost::math::normal_distribution<double, InDoubles>(), (rank + 0.5) / players);
}

void check_generated(std::size_t players, double total_chips, double spread) {
  core::check_count(players, core::kMaxPlayers, "other player");
  if (!(total_chips > 0 && std::isfinite(total_chips))) {
    throw InvalidInput("the other players have " + core::spelled(total_chips) +
                       " chips between them, but that must be finite and above 0");
  }
  if (!(spread >= 0 && std::isfinite(spread))) {
    throw InvalidInput("the spread is " + core::spelled(spread) +
                       ", but it must be finite and not negative");
  }
  if (-2 * spread * normal_score(0, players) > std::log(core::kMaxStackRatio)) {
    throw InvalidInput("the spread is " + core::spelled(spread) +
                       ", which puts the other stacks over " +
                       core::as_power(core::kMaxStackRatio) + " apart; 0.6 is typical");
  }
}

}  // namespace

std::vector<double> generated_stacks(std::size_t players, double average, double spread) {
  if (players == 0) return {};
  const double total_chips = average * players;
  check_generated(players, total_chips, spread);

  std::vector<double> stacks(players, 1.0);
  for (std::size_t rank = 0; rank < players / 2; ++rank) {
    stacks[rank] = std::exp(spread * normal_score(rank, players));
    stacks[players - 1 - rank] = 1 / stacks[rank];
  }
  const double unscaled = core::total(stacks);
  for (double& stack : stacks) stack = total_chips / unscaled * stack;
  return stacks;
}

}  // namespace payjump
