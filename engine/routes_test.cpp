// Each algorithm by itself, on the fields that break careless versions of it, whichever the cost
// model would choose.

#include <gtest/gtest.h>

#include <payjump/equities.hpp>
#include <string_view>
#include <vector>

#include "approx/direct/direct.hpp"
#include "approx/spectral/spectral.hpp"
#include "core/limits.hpp"
#include "core/numeric/double_double.hpp"
#include "testing/every_target.hpp"
#include "validation/reference/errors.hpp"
#include "validation/reference/reference.hpp"
#include "validation/reference/shapes.hpp"

namespace payjump::engine {
namespace {

std::vector<double> joined(std::vector<double> first, const std::vector<double>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

void expect_approximations_hold(const std::vector<double>& chips, const std::vector<double>& prizes,
                                double share_of_tolerance = 1) {
  const Field field(chips);
  const Payouts payouts(prizes);
  const validation::Precise truth = validation::reference_equities(field, payouts);
  const core::LiveStacks stacks(chips, field.smallest_live_stack(), field.largest_stack());
  const core::Ladder ladder(prizes, chips.size());
  on_every_target([&] {
    std::vector<double> values(chips.size());
    for (const double tolerance : {core::kMinTolerance, 1e-8, 3e-6, core::kMaxTolerance}) {
      approx::direct_equities(stacks, ladder, approx::ErrorBudget(tolerance), values);
      EXPECT_LE(validation::equity_errors(values, truth, payouts).worst,
                share_of_tolerance * tolerance)
          << "direct";
      approx::spectral_equities(stacks, ladder, approx::ErrorBudget(tolerance), 0, values);
      EXPECT_LE(validation::equity_errors(values, truth, payouts).worst,
                share_of_tolerance * tolerance)
          << "spectral";
    }
  });
}

TEST(Routes, KeepAWonPrizesNoiseFromATinyStack) {
  expect_approximations_hold({1e12, 2, 1}, {1e9, 1});
  expect_approximations_hold(joined(std::vector(20, 1e18), {3, 2, 1}),
                             joined(std::vector(20, 1e9), {1}));
}

TEST(Routes, ClearTheFirstPrizesOfAFewGiantsOutOfTheWindow) {
  for (std::size_t giants = 14; giants <= 26; giants += 3) {
    expect_approximations_hold(joined(std::vector(giants, 1.45e17), {4, 3, 2}),
                               joined({1e25}, std::vector(giants + 1, 1.0)), 0.3);
  }
}

TEST(Routes, GiveOneChipItsShareOfFirstPrize) {
  expect_approximations_hold({1e18, 5e17, 1, 3}, {1});
}

TEST(Routes, SurviveAFactorThatVanishesAtEvenOdds) {
  expect_approximations_hold(validation::shaped_stacks("near-equal", 24),
                             validation::shaped_prizes("satellite", 12));
}

TEST(Routes, ResolveABubbleWhereACrowdSitsAtTheEdgeOfItsOctave) {
  for (const double stack : {1024.0, 2047.999}) {
    expect_approximations_hold(joined(std::vector(130, stack), {3, 1e6}),
                               validation::shaped_prizes("satellite", 131));
  }
}

TEST(Routes, HoldWhereMostPlayersAreLightAndAFewHeavy) {
  expect_approximations_hold(joined(validation::shaped_stacks("typical", 150), {4e6, 9e6}),
                             validation::shaped_prizes("tiered", 20));
}

TEST(Routes, HoldOnALadderThatZigzags) {
  expect_approximations_hold(validation::shaped_stacks("wide", 12),
                             {0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1});
}

/// One player against a crowd of equals must only outlast them, which is a plain walk at any size.
void expect_of_a_lone_player(std::size_t players, double stack, const Payouts& payouts,
                             Method method) {
  constexpr double kCrowdStack = 30'000.1;

  core::PreciseSum truth;
  core::DoubleDouble racing = 1;
  for (std::size_t place = 0; place < payouts.prizes().size(); ++place) {
    const auto takes_it = racing * (stack / ((players - 1 - place) * kCrowdStack + stack));
    truth += takes_it.high * payouts.prize(place);
    racing = racing - takes_it;
  }
  const Field field(joined({stack}, std::vector(players - 1, kCrowdStack)));
  const double value =
      equities(field, payouts, {.method = method, .tolerance = core::kMinTolerance}).values[0];
  EXPECT_NEAR(value / truth.value(), 1, core::kMinTolerance)
      << stack << " chips, " << payouts.prizes().size() << " paid";
}

TEST(Routes, HoldForALonePlayerInAHugeCrowd) {
  const auto ladder = [](std::string_view shape, std::size_t paid) {
    return Payouts(validation::shaped_prizes(shape, paid));
  };
  for (const double stack : {1.0, 50'417.3, 4e9}) {
    expect_of_a_lone_player(10'000, stack, ladder("linear", 9'999), Method::exact);
    on_every_target([&] {
      expect_of_a_lone_player(10'000, stack, ladder("linear", 9'999), Method::full);
      expect_of_a_lone_player(10'000, stack, ladder("steep", 9'999), Method::full);
    });
    expect_of_a_lone_player(300'000, stack, ladder("satellite", 299'999), Method::full);
  }
}

/// The crowd is at the top of a panel that the lone player widens, and nearly all of it must
/// finish.
TEST(Routes, HoldWhereTheLastOfAHugeCrowdDecide) {
  for (const double stack : {1.0, 15'400.0}) {
    for (const std::size_t paid : {1'900'000, 1'996'000, 1'999'990}) {
      expect_of_a_lone_player(2'000'000, stack,
                              Payouts(validation::shaped_prizes("satellite", paid)), Method::full);
    }
  }
}

/// There a factor all but vanishes at z = -1, and the weights of the crowd's panel swing in sign.
TEST(Routes, HoldOnABubbleThatBurstsWhenACrowdIsAtEvenOdds) {
  for (std::size_t paid = 8'000; paid <= 14'000; paid += 500) {
    expect_of_a_lone_player(20'000, 900, Payouts(validation::shaped_prizes("satellite", paid)),
                            Method::full);
  }
}

TEST(Routes, SolveThirtyTwoPlayersWithEightPaidExactly) {
  const Field field(validation::shaped_stacks("typical", 32));
  const Payouts payouts(validation::shaped_prizes("tiered", 8));
  const auto values = equities(field, payouts, {.method = Method::exact}).values;
  EXPECT_LE(
      validation::equity_errors(values, validation::reference_equities(field, payouts), payouts)
          .worst,
      core::kExactTolerance);
}

}  // namespace
}  // namespace payjump::engine
