#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>
#include <new>
#include <payjump/table.hpp>
#include <vector>

#include "testing/every_target.hpp"
#include "testing/refusal_matcher.hpp"
#include "validation/reference/errors.hpp"
#include "validation/reference/reference.hpp"
#include "validation/reference/shapes.hpp"

// The address sanitizer has allocation functions of its own.
#ifndef PAYJUMP_SANITIZED
namespace {
thread_local std::size_t allocations = 0;
}

void* operator new(std::size_t bytes) {
  ++allocations;
  if (void* memory = std::malloc(bytes + 1)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
#endif

namespace payjump::analysis {
namespace {

using Chips = std::vector<double>;

Chips evaluated(const Table& table, const Chips& outcomes) {
  Chips equities(outcomes.size());
  table.evaluate(outcomes, equities);
  return equities;
}

void expect_as_the_whole_field(Chips seats, const Chips& others, const Chips& prizes,
                               Chips outcome) {
  const Payouts payouts(prizes);
  const Chips table_before = seats;
  const Chips table_after = outcome;
  seats.insert(seats.end(), others.begin(), others.end());
  outcome.insert(outcome.end(), others.begin(), others.end());
  validation::Precise truth = validation::reference_equities(Field(outcome, seats), payouts);
  truth.resize(table_after.size());
  on_every_target([&] {
    const Chips values = evaluated(Table(table_before, others, payouts, {1e-12}), table_after);
    EXPECT_LE(validation::equity_errors(values, truth, payouts, seats.size()).worst, 1e-12);
  });
}

TEST(Table, LetsShortSeatsRaceOnAfterTheRestHaveFinished) {
  expect_as_the_whole_field({900, 60, 40}, validation::shaped_stacks("typical", 30),
                            validation::shaped_prizes("tiered", 32), {997, 2, 1});
}

TEST(Table, KeepsAWonPrizesNoiseFromATinySeat) {
  expect_as_the_whole_field({1e12, 1}, {2}, {1e9, 1}, {1e12, 1});
}

TEST(Table, HoldsWithTenGiantsOrNineAndOneChip) {
  const Chips giants(10, 1e17);
  expect_as_the_whole_field(giants, {3, 2, 1}, validation::shaped_prizes("steep", 12), giants);
  Chips outcome = giants;
  outcome[0] = 2e17;
  outcome[1] = 1;
  expect_as_the_whole_field(giants, {3, 2, 1}, validation::shaped_prizes("steep", 12), outcome);
  expect_as_the_whole_field(giants, {3, 2, 1}, {1}, outcome);
}

TEST(Table, RanksBustsByTheStacksThatItWasMadeWith) {
  expect_as_the_whole_field({10, 30, 10, 50, 20}, {70, 15}, {9, 8, 7, 6, 5, 4}, {0, 0, 0, 100, 20});
}

TEST(Table, TiesAnEmptySeatWithOthersWhoHaveBusted) {
  expect_as_the_whole_field({0, 30, 10, 0}, {0, 70, 0}, {9, 8, 7, 6, 5, 4}, {0, 40, 0, 0});
  expect_as_the_whole_field({0, 0}, {0, 70}, {9, 8, 7}, {0, 0});
}

TEST(Table, WorksInUnitsAtBothEndsOfTheDoubles) {
  for (const double chip : {1.5e307, 1e-315}) {
    expect_as_the_whole_field({9 * chip, 8 * chip}, {7 * chip, chip}, {5, 3, 2},
                              {8 * chip, 9 * chip});
  }
}

TEST(Table, PricesABatchAsItWouldEachOutcome) {
  const Table table({50, 30}, validation::shaped_stacks("linear", 40),
                    Payouts(validation::shaped_prizes("tiered", 9)));
  const Chips batch = evaluated(table, {70, 10, 0, 80});
  EXPECT_EQ(Chips(batch.begin(), batch.begin() + 2), evaluated(table, {70, 10}));
  EXPECT_EQ(Chips(batch.begin() + 2, batch.end()), evaluated(table, {0, 80}));
}

TEST(Table, RefusesABadOutcomeBeforeWritingAnything) {
  const Table table({50, 30}, {1e17}, Payouts({5, 3}));
  Chips equities(4, -1);
  const auto second = [&](double first_seat, double second_seat) {
    return [&, first_seat, second_seat] {
      table.evaluate(Chips{40, 40, first_seat, second_seat}, equities);
    };
  };
  EXPECT_THAT(second(50, 31), IsRefusedWith("2nd outcome has 81 chips, but the table has 80"));
  EXPECT_THAT(second(90, -10), IsRefusedWith("2nd stack of the 2nd outcome is -10"));
  EXPECT_THAT(second(std::nan(""), 80), IsRefusedWith("1st stack of the 2nd outcome is nan"));
  EXPECT_THAT(second(79.99, 0.01), IsRefusedWith("1e18 times apart"));
  EXPECT_THAT([&] { evaluated(table, {80, 0, 0}); }, IsRefusedWith("each of the 2 seats"));
  EXPECT_THAT([&] { table.evaluate(Chips{40, 40}, equities); }, IsRefusedWith("room for 4"));
  Chips both{40, 40};
  EXPECT_THAT([&] { table.evaluate(both, both); }, IsRefusedWith("overlap"));
  EXPECT_THAT(equities, testing::Each(-1));
}

TEST(Table, RefusesTooFewOrTooManySeats) {
  EXPECT_THAT([] { Table({5}, {3, 2}, Payouts({5, 3})); }, IsRefusedWith("2 to 10 seats"));
  EXPECT_THAT([] { Table(Chips(11, 5), {}, Payouts({5, 3})); }, IsRefusedWith("has 11"));
}

#ifndef PAYJUMP_SANITIZED
TEST(Table, AllocatesNothingToEvaluate) {
  const Table table({50, 30, 20}, validation::shaped_stacks("linear", 40),
                    Payouts(validation::shaped_prizes("tiered", 42)));
  const Chips outcomes{70, 10, 20, 0, 100, 0};
  Chips equities(outcomes.size());
  const std::size_t before = allocations;
  table.evaluate(outcomes, equities);
  EXPECT_EQ(allocations, before);
  EXPECT_GT(before, 0);
}

TEST(Table, AllocatesNothingForKnockoutsOrShowdowns) {
  const Table table({50, 30, 20}, {40, 60}, Payouts({5, 3, 2}), Bounties({1, 2, 3}, 2, 0.5));
  const Chips outcome{70, 30, 0};
  const Chips bets{30, 30, 20};
  const std::vector ranks{2, 3, 1};
  Chips stacks(3);
  Chips equities(3);
  const std::size_t before = allocations;
  table.evaluate(outcome, equities);
  table.showdown({bets, ranks}, stacks, equities);
  EXPECT_EQ(allocations, before);
}
#endif

TEST(Table, AMapHasTheBountiesAndTheJumpAtAKnockout) {
  const Table table({50, 30, 20}, {40, 60}, Payouts({9, 5, 3, 2}), Bounties({1, 2, 3}, 2, 0.5));
  const EquityCurve curve = table.map(2, 0, Chips{55, 25, 20});
  ASSERT_EQ(curve.chips(), 75);
  for (const double stack : {0.0, 1e-9, 0.3, 37.5, 74.999}) {
    Chips direct(3);
    table.evaluate(Chips{75 - stack, 25, stack}, direct);
    EXPECT_NEAR(curve(stack)[0], direct[2], 1e-11 * direct[2]) << stack;
    EXPECT_NEAR(curve(stack)[1], direct[0], 1e-11 * direct[0]) << stack;
  }
  // Half of the bounty of 1 is paid, and leaves the pool of which the winner had 75 in 200.
  EXPECT_NEAR(curve(75)[0] - curve(75 - 1e-9)[0], 0.5 * (1 - 0.375), 1e-7);
  EXPECT_THAT([&] { return curve(75.1); }, IsRefusedWith("from 0 to the 75"));
  EXPECT_THAT([&] { return table.map(1, 1); }, IsRefusedWith("two different seats"));
}

TEST(Table, ChipValuesHaveTheBountiesShare) {
  // Winner takes all, so equity is the chip share of the prize and the bounties: 16.
  const Table table({60, 40, 0}, {}, Payouts({10}), Bounties({2, 4, 0}, 0, 0));
  const Chips expected{0.064, -0.096, 0, -0.064, 0.096, 0, 0, 0, 0};
  EXPECT_THAT(table.chip_values(), testing::Pointwise(testing::DoubleNear(1e-13), expected));
}

}  // namespace
}  // namespace payjump::analysis
