#include "analysis/hand/bubble.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/amounts.hpp"

namespace payjump::analysis {
namespace {

/// An all-in for the smaller stack. A seat against itself leaves the stacks alone.
Ending all_in(std::span<const double> seats, std::size_t winner, std::size_t loser) {
  Ending ending(seats);
  if (winner == loser) return ending;
  const double stake = std::min(seats[winner], seats[loser]);
  ending.stacks[winner] += stake;
  ending.stacks[loser] -= stake;
  ending.knocked_out_by[loser][winner] = true;
  return ending;
}

/// `values` has a row of seats for the all-in of each winner and loser.
BubbleFactors factors_from(std::span<const double> values, const Leaf& leaf) {
  const std::size_t seats = leaf.seats().size();
  const std::vector<std::optional<double>> absent(seats * seats);
  BubbleFactors result{seats, absent, absent, absent};
  for (std::size_t hero = 0; hero < seats; ++hero) {
    const auto value_after = [&](std::size_t winner, std::size_t loser) {
      return values[(winner * seats + loser) * seats + hero];
    };
    const double now = value_after(hero, hero);
    for (std::size_t villain = 0; villain < seats; ++villain) {
      const double gain = value_after(hero, villain) - now;
      const double loss = now - value_after(villain, hero);
      if (!stands_out(gain, now, leaf)) continue;
      const std::size_t entry = hero * seats + villain;
      result.factors[entry] = loss / gain;
      // On a ladder that rises, losing may pay as well as winning.
      if (!stands_out(loss + gain, now, leaf)) continue;
      result.break_even[entry] = loss / (loss + gain);
      result.risk_premiums[entry] = loss / (loss + gain) - 0.5;
    }
  }
  return result;
}

}  // namespace

Bubble bubble_of(const Leaf& leaf) {
  const std::size_t seats = leaf.seats().size();
  const auto ending = [&](std::size_t index) {
    return all_in(leaf.seats(), index / seats, index % seats);
  };
  Bubble bubble{price_endings(leaf, seats * seats, ending).values, {}, {}};
  bubble.all_in = factors_from(bubble.values.totals(), leaf);
  if (leaf.has_bounties()) {
    bubble.for_prizes_alone = factors_from(bubble.values.prizes, leaf);
    bubble.values.bounties.resize(seats);
  }
  bubble.values.prizes.resize(seats);
  return bubble;
}

Bubble bubble_of(Seating seating, const Payouts& payouts, double tolerance) {
  // The factors have no unit, so stacks that would overflow on doubling up can be halved first.
  const core::AmountSummary seats = core::summarize(seating.seats);
  const bool halves = seats.valid && std::isinf(2 * seats.largest);
  if (halves) {
    for (double& stack : seating.seats) stack /= 2;
    for (double& stack : seating.others) stack /= 2;
  }
  const IcmLeaf leaf(seating, payouts, tolerance);
  Bubble bubble = bubble_of(leaf);
  bubble.chip_values = leaf.chip_values();
  for (double& value : bubble.chip_values) value /= halves ? 2 : 1;
  return bubble;
}

}  // namespace payjump::analysis

namespace payjump {

BubbleFactors bubble_factors(const std::vector<double>& seats, const std::vector<double>& others,
                             const Payouts& payouts, const BubbleOptions& options) {
  return analysis::bubble_of({seats, others, options.bounties}, payouts, options.tolerance).all_in;
}

}  // namespace payjump
