// A Table gives what solving the whole field afresh would.

#include <cmath>
#include <payjump/equities.hpp>
#include <payjump/table.hpp>

#include "core/limits.hpp"
#include "testing/property.hpp"
#include "validation/reference/errors.hpp"
#include "validation/reference/reference.hpp"

namespace payjump::validation {
namespace {

std::vector<double> joined(std::vector<double> first, const std::vector<double>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

bool too_far_apart(std::vector<double> stacks) {
  std::erase(stacks, 0.0);
  const auto [least, most] = std::minmax_element(stacks.begin(), stacks.end());
  return *most / *least > core::kMaxStackRatio * 0.9999999;
}

using WholeFieldSolver = std::function<Precise(const Field&, const Payouts&)>;

Precise by_the_reference(const Field& field, const Payouts& payouts) {
  return reference_equities(field, payouts);
}

Precise by_full(const Field& field, const Payouts& payouts) {
  const Options tightest{.method = Method::full, .tolerance = core::kMinTolerance};
  const std::vector<double> values = equities(field, payouts, tightest).values;
  return {values.begin(), values.end()};
}

void assert_table_agrees(RandomSpots& random, std::size_t players, const WholeFieldSolver& solve,
                         std::span<const double> tolerances) {
  const std::vector<double> stacks = random.stacks(players);
  const auto size = static_cast<std::ptrdiff_t>(std::min(players, 2 + random.below(9)));
  const std::vector<double> seats(stacks.begin(), stacks.begin() + size);
  const std::vector<double> others(stacks.begin() + size, stacks.end());
  const Payouts payouts(random.below(5) == 0 ? random.any_prizes(players)
                                             : random.falling_prizes(players));
  log_list("stacks", seats);
  log_list("others", others);
  log_list("payouts", payouts.prizes());

  std::vector<double> outcomes;
  Precise expected;
  for (int hand = 0; hand < 3; ++hand) {
    std::vector<double> after = random.outcome(seats);
    if (too_far_apart(joined(after, others))) after = seats;
    log_list("outcome", after);
    const Precise values = solve(Field(joined(after, others), stacks), payouts);
    expected.insert(expected.end(), values.begin(), values.begin() + size);
    outcomes = joined(outcomes, after);
  }
  for (const double tolerance : tolerances) {
    assert_error_within(tolerance, "a Table", [&] {
      const Table table(seats, others, payouts, {.tolerance = tolerance});
      std::vector<double> together(outcomes.size());
      table.evaluate(outcomes, together);
      std::vector<double> alone(size);
      table.evaluate(std::span(outcomes).last(size), alone);
      RC_ASSERT(std::equal(alone.begin(), alone.end(), together.end() - size));
      return equity_errors(together, expected, payouts, players).worst;
    });
  }
}

void against_the_reference(RandomSpots& random, std::size_t players) {
  const double other =
      std::min(core::kMaxTolerance, core::kMinTolerance * std::pow(2.0, random.below(31)));
  assert_table_agrees(random, players, by_the_reference, {{1e-11, 1e-12, other}});
}

TEST(TablePromise, HoldsWithFewOthersOrNone) {
  for_random_spots(100, {2, 14}, against_the_reference);
}

TEST(TablePromise, HoldsAmongSeveralTables) {
  for_random_spots(24, {15, 60}, against_the_reference);
  for_random_spots(3, {61, 300}, against_the_reference);
}

TEST(TablePromise, AgreesWithFullInLargeFields) {
  const auto against_full = [](RandomSpots& random, std::size_t players) {
    assert_table_agrees(random, players, by_full, {{1e-11}});
  };
  for_random_spots(24, {100, 2'000}, against_full);
  for_random_spots(3, {2'001, 50'000}, against_full);
}

}  // namespace
}  // namespace payjump::validation
