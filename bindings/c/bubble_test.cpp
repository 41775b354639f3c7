#include <cmath>

#include "testing/known_spot.hpp"

namespace payjump::c {
namespace {

TEST(CBubble, HasOneHeroARowAndNanOnTheDiagonal) {
  Nine factors{};
  Nine break_even{};
  ASSERT_EQ(payjump_bubble_factors(kStacks.data(), 3, nullptr, 0, kPayouts.data(), 3, nullptr,
                                   factors.data(), break_even.data(), nullptr),
            PAYJUMP_OK);
  // The second seat against the first: out in third place, or 6,000 chips against 2,000 twice.
  const double factor = (327.5 - 200) / (410 - 327.5);
  EXPECT_NEAR(factors[3], factor, 1e-9);
  EXPECT_NEAR(break_even[3], factor / (factor + 1), 1e-9);
  EXPECT_TRUE(std::isnan(factors[4]));
}

TEST(CBubble, BountiesCountAndCannotBeHalfGiven) {
  const Three bounties{100, 100, 100};
  payjump_bubble_options options{sizeof options, 0, bounties.data(), 0, 0.5};
  Nine factors{};
  const auto run = [&] {
    return payjump_bubble_factors(kStacks.data(), 3, nullptr, 0, kPayouts.data(), 3, &options,
                                  factors.data(), nullptr, nullptr);
  };
  ASSERT_EQ(run(), PAYJUMP_OK);
  EXPECT_NEAR(factors[3], (327.5 + 90 - 200) / (410 + 180 - 327.5 - 90), 1e-9);
  options.bounties = nullptr;
  EXPECT_THAT(run(), IsRefusedWith("need `bounties`"));
}

}  // namespace
}  // namespace payjump::c
