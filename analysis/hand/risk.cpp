#include "analysis/hand/risk.hpp"

#include <algorithm>
#include <payjump/error.hpp>

#include "core/wording.hpp"

namespace payjump::analysis {
namespace {

/// Whether a difference between two values is large enough to divide by.
bool stands_out(double difference, double value, const ValuedTable& table) {
  constexpr double kLeastErrors = 10'000;
  return difference > 0 && difference >= kLeastErrors * table.error_in(value);
}

/// The outcome at `winner * seats + loser` is their all-in. The diagonal leaves the stacks alone.
Values after_every_all_in(const ValuedTable& table) {
  const std::span<const double> seats = table.seats();
  std::vector<double> outcomes;
  Winners winners(seats.size() * seats.size());
  for (std::size_t winner = 0; winner < seats.size(); ++winner) {
    for (std::size_t loser = 0; loser < seats.size(); ++loser) {
      const auto outcome = outcomes.insert(outcomes.end(), seats.begin(), seats.end());
      const double stake = std::min(seats[winner], seats[loser]);
      if (winner == loser || stake == 0) continue;
      outcome[winner] += stake;
      outcome[loser] -= stake;
      winners[winner * seats.size() + loser] = {winner};
    }
  }
  return table.evaluate(outcomes, winners);
}

}  // namespace

BubbleFactors bubble_factors(const ValuedTable& table) {
  const std::size_t seats = table.seats().size();
  const Values values = after_every_all_in(table);
  const std::vector<std::optional<double>> absent(seats * seats);
  BubbleFactors result{seats, absent, absent, absent};
  for (std::size_t hero = 0; hero < seats; ++hero) {
    const auto value_after = [&](std::size_t winner, std::size_t loser) {
      return values.total((winner * seats + loser) * seats + hero);
    };
    const double now = value_after(hero, hero);
    for (std::size_t villain = 0; villain < seats; ++villain) {
      const double gain = value_after(hero, villain) - now;
      const double loss = now - value_after(villain, hero);
      if (!stands_out(gain, now, table)) continue;
      const std::size_t entry = hero * seats + villain;
      result.factors[entry] = loss / gain;
      // On a ladder that rises, losing may pay as well as winning.
      if (!stands_out(loss + gain, now, table)) continue;
      result.break_even[entry] = loss / (loss + gain);
      result.risk_premiums[entry] = loss / (loss + gain) - 0.5;
    }
  }
  return result;
}

void check_call(const Call& call) {
  const std::string asked = "the call is " + core::spelled(call.amount);
  if (!(call.amount > 0)) throw InvalidInput(asked + ", but it must be above 0");
  if (call.amount > call.pot) {
    throw InvalidInput(asked + ", but the pot, which includes the bet faced, is only " +
                       core::spelled(call.pot));
  }
  if (call.amount > call.hero_behind) {
    throw InvalidInput(asked + ", but the hero has only " + core::spelled(call.hero_behind) +
                       "; leave the part of the bet that cannot be called in the villain's stack");
  }
}

CallPrice price_call(const ValuedTable& table, const Call& call) {
  const auto [hero, villain, pot, amount] = call;
  CallPrice price;
  price.stacks = {hero,          villain + pot,  //
                  hero + pot,    villain,        //
                  hero - amount, villain + pot + amount};
  price.values = table.evaluate(price.stacks, {{1}, {0}, {1}});
  price.needed_by_chips = amount / (pot + amount);

  const double fold = price.values.total(2 * CallPrice::kFold);
  const double win = price.values.total(2 * CallPrice::kWin);
  const double lose = price.values.total(2 * CallPrice::kLose);
  if (stands_out(win - lose, fold, table)) price.needed_by_icm = (fold - lose) / (win - lose);
  return price;
}

}  // namespace payjump::analysis

namespace payjump {

BubbleFactors bubble_factors(const std::vector<double>& seats, const std::vector<double>& others,
                             const Payouts& payouts, const BubbleOptions& options) {
  return bubble_factors(
      analysis::ValuedTable(seats, others, payouts, options.bounties, {options.tolerance}));
}

}  // namespace payjump
