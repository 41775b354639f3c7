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
      std::vector<double> batch;
      while (batch.size() < 70 * outcomes.size() / 3) batch = joined(batch, outcomes);
      std::vector<double> in_lanes(batch.size());
      table.evaluate(batch, in_lanes);
      for (std::size_t at = 0; at < batch.size(); ++at)
        RC_ASSERT(in_lanes[at] == together[at % together.size()]);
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

/// Splits a random field into a table and the rest.
struct RandomTable {
  RandomTable(RandomSpots& random, std::size_t players)
      : stacks(random.stacks(players)),
        size(std::min(players, 2 + random.below(9))),
        seats(stacks.begin(), stacks.begin() + size),
        others(stacks.begin() + size, stacks.end()),
        payouts(random.falling_prizes(players)) {
    log_list("stacks", stacks);
    log_list("payouts", payouts.prizes());
  }

  std::vector<double> stacks;
  std::size_t size;
  std::vector<double> seats;
  std::vector<double> others;
  Payouts payouts;
};

void map_against_the_reference(RandomSpots& random, std::size_t players) {
  const RandomTable spot(random, players);
  const double chips = spot.seats[0] + spot.seats[1];
  if (!(chips > 0 && std::isfinite(chips))) return;
  std::vector<double> points;
  Precise expected;
  for (const double share : {0.0, 1e-9, 1e-3, random.below(1000) / 1e3, 0.5, 0.97, 1 - 1e-7, 1.0}) {
    std::vector<double> after = spot.stacks;
    after[0] = share * chips;
    after[1] = chips - after[0];
    if (too_far_apart(after) || (share > 0 && after[0] < 1e-290)) continue;
    const Precise values = reference_equities(Field(after, spot.stacks), spot.payouts);
    points.push_back(after[0]);
    expected.insert(expected.end(), values.begin(), values.begin() + 2);
  }
  for (const double tolerance : {1e-12, 1e-11, 1e-6, 1e-3}) {
    assert_error_within(tolerance, "a map", [&] {
      std::vector<double> values(2 * points.size());
      Table(spot.seats, spot.others, spot.payouts, {tolerance}).map(0, 1).evaluate(points, values);
      return equity_errors(values, expected, spot.payouts, players).worst;
    });
  }
}

/// The reference's differences over a millionth of a stack, in units of the seat's equity.
void chip_values_against_the_reference(RandomSpots& random, std::size_t players) {
  const RandomTable spot(random, players);
  const std::size_t moved = random.below(spot.size);
  std::vector<double> more = spot.stacks;
  std::vector<double> less = spot.stacks;
  more[moved] *= 1 + 1e-6;
  less[moved] *= 1 - 1e-6;
  if (spot.stacks[moved] < 1e-100 || spot.stacks[moved] > 1e100 ||
      spot.payouts.prizes()[0] < 1e-100 || spot.payouts.prizes()[0] > 1e100 ||
      too_far_apart(more) || too_far_apart(less))
    return;
  const Precise above = reference_equities(Field(more), spot.payouts);
  const Precise below = reference_equities(Field(less), spot.payouts);
  const std::vector<double> values = Table(spot.seats, spot.others, spot.payouts).chip_values();
  for (std::size_t seat = 0; seat < spot.size; ++seat) {
    const double gain = values[seat * spot.size + moved] * (more[moved] - less[moved]);
    RC_ASSERT(std::abs(gain - static_cast<double>(above[seat] - below[seat])) <=
              2e-6 * 1e-9 * static_cast<double>(above[seat]));
  }
}

TEST(TablePromise, HoldsForAMap) { for_random_spots(24, {2, 30}, map_against_the_reference); }

TEST(TablePromise, ChipValuesAreTheDerivatives) {
  for_random_spots(60, {2, 40}, chip_values_against_the_reference);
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
