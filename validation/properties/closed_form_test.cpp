// What the model implies without any solver, in fields too large for the reference.

#include <cmath>
#include <numeric>
#include <payjump/equities.hpp>
#include <payjump/places.hpp>

#include "core/limits.hpp"
#include "core/numeric/double_double.hpp"
#include "core/numeric/total.hpp"
#include "testing/property.hpp"
#include "validation/reference/errors.hpp"
#include "validation/reference/reference.hpp"
#include "validation/reference/shapes.hpp"

namespace payjump::validation {
namespace {

void for_fields_of_all_sizes(const std::function<void(RandomSpots&, std::size_t)>& property) {
  for_random_spots(24, {1, 40}, property);
  for_random_spots(8, {41, 2'000}, property);
  for_random_spots(1, {2'001, 50'000}, property);
}

double prize_pool(const Payouts& payouts, std::size_t players) {
  return core::total(payouts.prizes().first(std::min(players, payouts.prizes().size())));
}

void assert_equities_are(const Precise& expected, const Field& field, const Payouts& payouts,
                         double tolerances = 1) {
  for (const Method method : {Method::automatic, Method::fast}) {
    const double promised = method == Method::fast ? core::kFastTolerance : core::kFullTolerance;
    assert_error_within(tolerances * promised, std::string(to_string(method)), [&] {
      const Equities result = equities(field, payouts, {.method = method});
      return equity_errors(result.values, expected, payouts).worst;
    });
  }
}

void assert_countdown_holds(const Field& field) {
  const Payouts payouts(shaped_prizes("linear", field.players()));
  const std::vector<std::size_t> players = spread_of_players(field.stacks(), 12);
  Precise expected;
  for (const std::size_t player : players) {
    expected.push_back(countdown_equity(field.stacks(), player));
  }
  assert_error_within(core::kFullTolerance, "auto", [&] {
    return equity_errors(picked(equities(field, payouts).values, players), expected, payouts).worst;
  });
}

TEST(ClosedForms, ACountdownLadderPaysOneForEachPlayerOutlasted) {
  for_fields_of_all_sizes([](RandomSpots& random, std::size_t players) {
    assert_countdown_holds(Field(random.stacks(players)));
  });
}

#ifndef PAYJUMP_SANITIZED
TEST(ClosedForms, ACountdownLadderHoldsNearAMillionPlayers) {
  for_random_spots(1, {900'000, 1'100'000}, [](RandomSpots& random, std::size_t players) {
    assert_countdown_holds(Field(random.stacks(players)));
  });
}
#endif

TEST(ClosedForms, WinnerTakesAllPaysTheChipShare) {
  for_fields_of_all_sizes([](RandomSpots& random, std::size_t players) {
    const Field field(random.stacks(players));
    const double chips = core::total(field.stacks());
    Precise shares;
    for (const double stack : field.stacks()) shares.push_back(1000 * (stack / chips));
    assert_equities_are(shares, field, Payouts({1000}));
  });
}

TEST(ClosedForms, EqualStacksShareThePoolEqually) {
  for_fields_of_all_sizes([](RandomSpots& random, std::size_t players) {
    const Field field(std::vector<double>(players, random.stacks(1).front()));
    const Payouts payouts(random.falling_prizes(players));
    assert_equities_are(Precise(players, prize_pool(payouts, players) / players), field, payouts);
  });
}

// It is paid only if it outlasts the last few, whose count is a small difference of large ones.
TEST(ClosedForms, ASpeckAmongEqualStacksTakesEachPlaceByItsShareOfWhatIsLeft) {
  constexpr std::size_t kOthers = 250'000;
  constexpr double kSpeck = 1e-13;
  std::vector<double> stacks(kOthers, 1);
  stacks.push_back(kSpeck);
  core::DoubleDouble expected = 0;
  for (std::size_t left = kOthers; left > 0; --left)
    expected = expected + (1 - expected) * kSpeck / (core::DoubleDouble(left) + kSpeck);

  const Equities result = equities(Field(stacks), Payouts(std::vector<double>(kOthers, 1)),
                                   {.tolerance = core::kMinTolerance});
  EXPECT_NEAR(result.values.back() / expected.high, 1, core::kMinTolerance);
}

TEST(ClosedForms, EquitiesAddUpToThePoolAndRiseWithTheStack) {
  for_fields_of_all_sizes([](RandomSpots& random, std::size_t players) {
    std::vector<double> stacks = random.stacks(players);
    std::sort(stacks.begin(), stacks.end());
    const Payouts payouts(random.falling_prizes(players));
    assert_error_within(core::kFullTolerance, "auto", [&] {
      const std::vector<double> values = equities(Field(stacks), payouts).values;
      double worst = std::abs(core::total(values) / prize_pool(payouts, players) - 1);
      for (std::size_t player = 1; player < players; ++player) {
        worst = std::max(worst, (values[player - 1] / values[player] - 1) / 2);
      }
      return worst;
    });
  });
}

TEST(ClosedForms, EquityIsLinearInThePrizes) {
  for_fields_of_all_sizes([](RandomSpots& random, std::size_t players) {
    const Field field(random.stacks(players));
    std::vector<double> prizes(players);
    Precise sum(players);
    for (int part = 0; part < 2; ++part) {
      const Payouts payouts(random.falling_prizes(players));
      const std::vector<double> values = equities(field, payouts).values;
      for (std::size_t index = 0; index < players; ++index) {
        prizes[index] += payouts.prize(index);
        sum[index] += values[index];
      }
    }
    assert_equities_are(sum, field, Payouts(prizes), 2);
  });
}

TEST(ClosedForms, NeitherTheUnitOfChipsNorTheOrderOfPlayersMatters) {
  for_fields_of_all_sizes([](RandomSpots& random, std::size_t players) {
    std::vector<double> stacks = random.stacks(players);
    const Payouts payouts(random.falling_prizes(players));
    const std::vector<double> values = equities(Field(stacks), payouts).values;
    const double unit = 0.37 * (1 + random.below(1000));
    for (double& stack : stacks) stack *= unit;
    assert_equities_are({values.rbegin(), values.rend()}, Field({stacks.rbegin(), stacks.rend()}),
                        payouts, 2);
  });
}

TEST(ClosedForms, EveryPlayerTakesOnePlaceAndEveryPlaceOnePlayer) {
  for_random_spots(8, {1, 300}, [](RandomSpots& random, std::size_t players) {
    const Field field(random.stacks(players));
    assert_error_within(players * core::kFullTolerance, "a sum of chances", [&] {
      const std::vector<double> chances = place_probabilities(field, Payouts({1}), players).values;
      std::vector<double> sums(2 * players);
      for (std::size_t cell = 0; cell < chances.size(); ++cell) {
        sums[cell / players] += chances[cell];
        sums[players + cell % players] += chances[cell];
      }
      return absolute_errors(sums, Precise(2 * players, 1)).worst;
    });
  });
}

}  // namespace
}  // namespace payjump::validation
