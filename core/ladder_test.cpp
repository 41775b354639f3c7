#include "core/ladder.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace payjump::core {
namespace {

TEST(Ladder, LeavesOutWhatEveryoneIsSureOfAndWhatWasPaid) {
  const std::vector<double> prizes{50, 30, 20, 20, 5};
  const Ladder ladder(prizes, 4);
  EXPECT_EQ(ladder.paid(), 2);
  EXPECT_EQ(ladder.to_money()(ladder[0]), 50);
  EXPECT_EQ(ladder.to_money()(ladder[1]), 30);
  EXPECT_EQ(ladder.to_money()(ladder[2]), 20);
}

TEST(Ladder, NeverPaysLessThanNothingOrMoreThanThePrizes) {
  const std::vector<double> prizes{10, 80};
  const Ladder ladder(prizes, 3);
  EXPECT_EQ(ladder.to_money()(-1e-17), 0);
  EXPECT_EQ(ladder.to_money()(ladder[1] * (1 + 1e-15)), 80);
}

TEST(Ladder, ScalesPrizesFromBothEndsOfTheDoubles) {
  for (const double prize : {1.7e308, 5e-324}) {
    const std::vector<double> prizes{prize};
    const Ladder ladder(prizes, 2);
    EXPECT_LT(ladder[0], 1e8);
    EXPECT_GT(ladder[0], 1e-23);
    EXPECT_EQ(ladder.to_money()(ladder[0]), prize);
  }
}

}  // namespace
}  // namespace payjump::core
