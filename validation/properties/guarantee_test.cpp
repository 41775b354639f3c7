// Every method keeps its promise against the reference, on every vector target.

#include <payjump/equities.hpp>
#include <payjump/places.hpp>

#include "core/limits.hpp"
#include "testing/property.hpp"
#include "validation/reference/errors.hpp"
#include "validation/reference/reference.hpp"

namespace payjump::validation {
namespace {

constexpr std::size_t kMostForExact = 14;

struct Guarantee {
  Options options;
  double error;

  [[nodiscard]] std::string name() const { return std::string(to_string(options.method)); }
};

/// Each method at its own tolerance, and at others from all over the range.
std::vector<Guarantee> promises_for(const Field& field, RandomSpots& random) {
  const double other =
      std::min(core::kMaxTolerance, core::kMinTolerance * std::pow(2.0, random.below(31)));
  std::vector<Guarantee> promises{
      {{}, 1e-11},
      {{.method = Method::full}, 1e-11},
      {{.method = Method::fast}, 1e-5},
      {{.method = Method::full, .tolerance = 1e-12}, 1e-12},
      {{.method = Method::full, .tolerance = other}, other},
      {{.tolerance = 1e-3}, 1e-3},
  };
  if (field.live_players() <= kMostForExact) promises.push_back({{.method = Method::exact}, 1e-12});
  return promises;
}

void log_spot(const Field& field, const Payouts& payouts) {
  log_list("stacks", field.stacks());
  if (!field.stacks_before().empty()) log_list("stacks_before", field.stacks_before());
  log_list("payouts", payouts.prizes());
}

void assert_equities_as_promised(const Field& field, const Payouts& payouts, RandomSpots& random) {
  log_spot(field, payouts);
  const Precise reference = reference_equities(field, payouts);
  for (const Guarantee& promise : promises_for(field, random)) {
    assert_error_within(promise.error, promise.name(), [&] {
      const Equities result = equities(field, payouts, promise.options);
      RC_ASSERT(result.method != Method::automatic);
      RC_ASSERT(result.tolerance.value() <= promise.error);
      return equity_errors(result.values, reference, payouts).worst;
    });
  }
}

void on_a_falling_ladder(RandomSpots& random, std::size_t players) {
  const Field field(random.stacks(players));
  assert_equities_as_promised(field, Payouts(random.falling_prizes(players)), random);
}

void on_any_ladder(RandomSpots& random, std::size_t players) {
  const Field field(random.stacks(players));
  assert_equities_as_promised(field, Payouts(random.any_prizes(players)), random);
}

/// All but the first player may have busted, some of them from equal stacks.
Field field_with_busts(RandomSpots& random, std::size_t players) {
  std::vector<double> stacks = random.stacks(players);
  std::vector<double> before(random.below(4) == 0 ? 0 : players);
  for (double& stack : before) stack = 1 + random.below(4);
  for (std::size_t busts = random.below(players); busts > 0; --busts) {
    stacks[1 + random.below(players - 1)] = 0;
  }
  return {stacks, before};
}

void of_places(RandomSpots& random, std::size_t players) {
  const Field field =
      random.below(4) == 0 ? field_with_busts(random, players) : Field(random.stacks(players));
  const Payouts payouts(random.any_prizes(players));
  const std::size_t top = random.below(2) == 0 ? players + 1 : 1 + random.below(players);
  log_spot(field, payouts);
  RC_LOG() << "top " << top << "\n";

  std::vector<double> cashes;
  for (const double prize : payouts.prizes()) cashes.push_back(prize > 0 ? 1 : 0);
  const Precise in_the_money = reference_equities(field, Payouts(cashes));
  const Precise reference = reference_places(field, top);
  for (const Guarantee& promise : promises_for(field, random)) {
    assert_error_within(promise.error, promise.name(), [&] {
      const PlaceProbabilities places = place_probabilities(field, payouts, top, promise.options);
      for (const auto* chances : {&places.values, &places.in_the_money}) {
        RC_ASSERT(*std::min_element(chances->begin(), chances->end()) >= 0);
        RC_ASSERT(*std::max_element(chances->begin(), chances->end()) <= 1);
      }
      return std::max(absolute_errors(places.values, reference).worst,
                      absolute_errors(places.in_the_money, in_the_money).worst);
    });
  }
}

void in_a_batch(RandomSpots& random, std::size_t players) {
  const Payouts payouts(random.falling_prizes(players));
  std::vector<double> stacks;
  Precise reference;
  for (std::size_t fields = 1 + random.below(19); fields > 0; --fields) {
    const Field drawn =
        random.below(4) == 0 ? field_with_busts(random, players) : Field(random.stacks(players));
    const Field field({drawn.stacks().begin(), drawn.stacks().end()});
    stacks.insert(stacks.end(), field.stacks().begin(), field.stacks().end());
    const Precise values = reference_equities(field, payouts);
    reference.insert(reference.end(), values.begin(), values.end());
  }
  log_list("stacks", stacks);
  log_list("payouts", payouts.prizes());
  for (const Guarantee& promise : promises_for(Field(std::vector<double>(players, 1)), random)) {
    assert_error_within(promise.error, promise.name(), [&] {
      const Equities result = batch_equities(stacks, players, payouts, promise.options);
      return equity_errors(result.values, reference, payouts).worst;
    });
  }
}

TEST(Promises, HoldAtOneTable) { for_random_spots(300, {1, kMostForExact}, on_a_falling_ladder); }

TEST(Promises, HoldAtAFewTables) { for_random_spots(80, {15, 80}, on_a_falling_ladder); }

TEST(Promises, HoldAmongHundreds) { for_random_spots(20, {81, 500}, on_a_falling_ladder); }

TEST(Promises, HoldAmongThousandsOfPlayers) {
  for_random_spots(2, {501, 3000}, on_a_falling_ladder);
}

TEST(Promises, HoldRelativeToTheLargestPrizeWhereTheLadderRises) {
  for_random_spots(80, {2, 30}, on_any_ladder);
  for_random_spots(8, {31, 400}, on_any_ladder);
}

TEST(Promises, HoldWhenPlayersHaveBusted) {
  for_random_spots(80, {2, 40}, [](RandomSpots& random, std::size_t players) {
    const Field field = field_with_busts(random, players);
    assert_equities_as_promised(field, Payouts(random.falling_prizes(players)), random);
  });
}

TEST(Promises, HoldForPlaceProbabilities) {
  for_random_spots(60, {1, 24}, of_places);
  for_random_spots(4, {25, 200}, of_places);
}

TEST(Promises, HoldForEveryFieldOfABatch) {
  for_random_spots(30, {1, 12}, in_a_batch);
  for_random_spots(3, {13, 50}, in_a_batch);
}

}  // namespace
}  // namespace payjump::validation
