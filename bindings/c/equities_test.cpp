#include <cmath>
#include <numeric>
#include <thread>
#include <vector>

#include "bindings/c/known_spot.hpp"

namespace payjump::c {
namespace {

TEST(CEquities, NullAndZeroedOptionsMeanTheDefaults) {
  const payjump_options zeroed{};
  for (const payjump_options* options : {&zeroed, static_cast<const payjump_options*>(nullptr)}) {
    Three equities{};
    ASSERT_EQ(equities_with(options, equities), PAYJUMP_OK);
    EXPECT_THAT(equities, is_near(kEquities));
  }
}

TEST(CEquities, StacksBeforeOrderTheBusts) {
  payjump_options options{};
  options.stacks_before = kStacks.data();
  Three equities{};
  ASSERT_EQ(equities_with(&options, equities, {0, 0, 10000}), PAYJUMP_OK);
  EXPECT_THAT(equities, is_near(Three{300, 200, 500}));
}

TEST(CEquities, ARefusalNamesItsCauseAndWritesNothing) {
  Three equities{7, 7, 7};
  EXPECT_THAT(equities_with(nullptr, equities, {1, -2, 3}), IsRefusedWith("2nd stack is -2"));
  payjump_options options{};
  options.method = 5;
  EXPECT_THAT(equities_with(&options, equities), IsRefusedWith("`method` is 5"));
  options = {sizeof options, PAYJUMP_METHOD_FULL, 0, NAN, nullptr};
  EXPECT_THAT(equities_with(&options, equities), IsRefusedWith("tolerance"));
  EXPECT_THAT(equities, Each(7));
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

}  // namespace
}  // namespace payjump::c
