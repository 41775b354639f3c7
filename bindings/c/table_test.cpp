#include <future>
#include <memory>

#include "testing/known_spot.hpp"

namespace payjump::c {
namespace {

auto three_handed_table() {
  payjump_table* table = nullptr;
  EXPECT_EQ(
      payjump_table_create(kStacks.data(), 3, nullptr, 0, kPayouts.data(), 3, nullptr, &table),
      PAYJUMP_OK);
  return std::shared_ptr<payjump_table>(table, payjump_table_destroy);
}

TEST(CTable, ThreadsThatShareOneGetTheSameEquities) {
  const auto table = three_handed_table();
  std::array<std::future<void>, 8> threads;
  for (auto& thread : threads) {
    thread = std::async(std::launch::async, [&] {
      const Nine outcomes{5000, 3000, 2000, 10000, 0, 0, 5000, 5000, 0};
      const Nine expected{kEquities[0], 327.5, kEquities[2], 500, 300, 200, 400, 400, 200};
      for (int round = 0; round < 50; ++round) {
        Nine equities{};
        ASSERT_EQ(payjump_table_evaluate(table.get(), outcomes.data(), 3, equities.data()), 0);
        ASSERT_THAT(equities, is_near(expected));
      }
    });
  }
}

TEST(CTable, RefusesLostChipsAndWritingOverItsInput) {
  const auto table = three_handed_table();
  Three stacks = kStacks;
  EXPECT_THAT(payjump_table_evaluate(table.get(), kPayouts.data(), 1, stacks.data()),
              IsRefusedWith("chips"));
  EXPECT_THAT(payjump_table_evaluate(table.get(), stacks.data(), 1, stacks.data()),
              IsRefusedWith("overlap"));
  EXPECT_THAT(payjump_table_evaluate(nullptr, kStacks.data(), 1, stacks.data()),
              IsRefusedWith("`table`"));
  EXPECT_EQ(stacks, kStacks);
}

TEST(CTable, SettlesASidePotAndItsKnockout) {
  const Three bounties{0, 40, 0};
  const Three nothing{};
  payjump_table* made = nullptr;
  ASSERT_EQ(payjump_table_create_with_bounties(kStacks.data(), 3, nullptr, 0, nothing.data(), 3,
                                               bounties.data(), 0, 0, nullptr, &made),
            PAYJUMP_OK);
  const std::shared_ptr<payjump_table> table(made, payjump_table_destroy);
  const std::array ranks{2, 3, 1};
  Three stacks{};
  Three equities{};
  ASSERT_EQ(payjump_table_showdown(made, kStacks.data(), ranks.data(), nullptr, 1, stacks.data(),
                                   equities.data()),
            PAYJUMP_OK);
  EXPECT_THAT(stacks, ElementsAre(4000, 0, 6000));
  EXPECT_THAT(equities, ElementsAre(40, 0, 0));
  EXPECT_THAT(payjump_table_evaluate(made, stacks.data(), 1, equities.data()),
              IsRefusedWith("did not cover"));
  EXPECT_THAT(payjump_table_showdown(made, kStacks.data(), nullptr, nullptr, 1, stacks.data(),
                                     equities.data()),
              IsRefusedWith("`ranks`"));
}

TEST(CTable, GivesAMapThatOutlivesItAndChipValues) {
  const std::array<double, 2> seats{60, 40};
  const double prize = 10;
  payjump_table* table = nullptr;
  ASSERT_EQ(payjump_table_create(seats.data(), 2, nullptr, 0, &prize, 1, nullptr, &table),
            PAYJUMP_OK);
  std::array<double, 4> values{};
  ASSERT_EQ(payjump_table_chip_values(table, values.data()), PAYJUMP_OK);
  EXPECT_THAT(values, testing::Pointwise(testing::DoubleNear(1e-12), {0.04, -0.06, -0.04, 0.06}));
  payjump_curve* curve = nullptr;
  ASSERT_EQ(payjump_table_map(table, 1, 0, nullptr, &curve), PAYJUMP_OK);
  payjump_table_destroy(table);
  EXPECT_EQ(payjump_curve_evaluate(curve, seats.data(), 2, values.data()), PAYJUMP_OK);
  EXPECT_THAT(values, testing::Pointwise(testing::DoubleNear(1e-12), {6.0, 4.0, 4.0, 6.0}));
  payjump_curve_destroy(curve);
}

TEST(CTable, GetsItsOthersGenerated) {
  Three stacks{};
  ASSERT_EQ(payjump_generated_stacks(3, 100, 0, stacks.data()), PAYJUMP_OK);
  EXPECT_THAT(stacks, Each(100));
  EXPECT_THAT(payjump_generated_stacks(3, 100, 0, nullptr), IsRefusedWith("`stacks`"));
}

}  // namespace
}  // namespace payjump::c
