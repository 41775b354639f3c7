#include <cmath>
#include <future>
#include <numeric>
#include <vector>

#include "testing/known_spot.hpp"

namespace payjump::c {
namespace {

TEST(CEquities, NullAndZeroedOptionsMeanTheDefaults) {
  const payjump_options zeroed{sizeof zeroed, 0, 0, 0, nullptr};
  for (const payjump_options* options : {&zeroed, static_cast<const payjump_options*>(nullptr)}) {
    Three equities{};
    ASSERT_EQ(equities_with(options, equities), PAYJUMP_OK);
    EXPECT_THAT(equities, is_near(kEquities));
  }
}

TEST(CEquities, MayTakeThePlaceOfTheStacks) {
  Three values = kStacks;
  ASSERT_EQ(equities_with(nullptr, values, values), PAYJUMP_OK);
  EXPECT_THAT(values, is_near(kEquities));
}

TEST(CEquities, StacksBeforeOrderTheBusts) {
  payjump_options options{};
  options.size = sizeof options;
  options.stacks_before = kStacks.data();
  Three equities{};
  ASSERT_EQ(equities_with(&options, equities, {0, 0, 10000}), PAYJUMP_OK);
  EXPECT_THAT(equities, is_near(Three{300, 200, 500}));
}

TEST(CEquities, ARefusalNamesItsCauseAndWritesNothing) {
  Three equities{7, 7, 7};
  EXPECT_THAT(equities_with(nullptr, equities, {1, -2, 3}), IsRefusedWith("2nd stack is -2"));
  payjump_options options{};
  options.size = sizeof options;
  options.method = 5;
  EXPECT_THAT(equities_with(&options, equities), IsRefusedWith("`method` is 5"));
  options = {sizeof options, PAYJUMP_METHOD_FULL, 0, NAN, nullptr};
  EXPECT_THAT(equities_with(&options, equities), IsRefusedWith("tolerance"));
  EXPECT_THAT(equities, Each(7));
}

TEST(CEquities, WhatWouldNotFitHasAStatusOfItsOwn) {
  std::vector<double> stacks(200);
  for (std::size_t player = 0; player < stacks.size(); ++player) stacks[player] = 200.0 - player;
  const payjump_options exact{sizeof exact, PAYJUMP_METHOD_EXACT, 0, 0, nullptr};
  EXPECT_EQ(payjump_equities(stacks.data(), 200, stacks.data(), 200, &exact, stacks.data()),
            PAYJUMP_TOO_LARGE);
}

TEST(CEquities, ABatchHasOneFieldARow) {
  const std::array<double, 6> stacks{5000, 3000, 2000, 0, 1, 1};
  std::array<double, 6> equities{};
  ASSERT_EQ(
      payjump_batch_equities(stacks.data(), 2, 3, kPayouts.data(), 3, nullptr, equities.data()),
      PAYJUMP_OK);
  EXPECT_THAT(equities, is_near(std::vector{kEquities[0], 327.5, kEquities[2], 200., 400., 400.}));
}

TEST(CPlaces, HaveOnePlayerARow) {
  Nine places{};
  Three cashes{};
  ASSERT_EQ(payjump_place_probabilities(kStacks.data(), 3, kPayouts.data(), 1, 3, nullptr,
                                        places.data(), cashes.data()),
            PAYJUMP_OK);
  EXPECT_THAT(places, is_near(kPlaces));
  EXPECT_THAT(cashes, is_near(Three{0.5, 0.3, 0.2}));
  EXPECT_THAT(payjump_place_probabilities(kStacks.data(), 3, kPayouts.data(), 1, 4, nullptr,
                                          nullptr, nullptr),
              IsRefusedWith("`top` is 4"));
}

TEST(CEquities, CallsFromManyThreadsAtOnceGetTheBitsOfALoneCall) {
  const auto solve = [](std::size_t players) {
    std::vector<double> stacks(players);
    std::iota(stacks.rbegin(), stacks.rend(), 1.0);
    std::vector<double> equities(players);
    EXPECT_EQ(payjump_equities(stacks.data(), players, stacks.data(), players / 4, nullptr,
                               equities.data()),
              PAYJUMP_OK);
    return equities;
  };
  // Sizes that take different paths through the engine, the largest on threads of their own.
  const std::vector<std::size_t> sizes{4, 9, 20, 60, 300, 2000, 50'000, 200'000};
  std::vector<std::vector<double>> together(sizes.size());
  std::vector<std::future<void>> threads;
  threads.reserve(sizes.size());
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    threads.push_back(
        std::async(std::launch::async, [&, index] { together[index] = solve(sizes[index]); }));
  }
  threads.clear();
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    EXPECT_EQ(together[index], solve(sizes[index]));
  }
}

}  // namespace
}  // namespace payjump::c
