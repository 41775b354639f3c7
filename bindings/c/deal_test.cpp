#include "testing/known_spot.hpp"

namespace payjump::c {
namespace {

TEST(CDeal, FollowsItsRuleAndTerms) {
  Three amounts{};
  double left = -1;
  const auto run = [&](int rule, const payjump_deal_terms* terms) {
    return payjump_deal(kStacks.data(), 3, kPayouts.data(), 3, rule, terms, nullptr, amounts.data(),
                        &left);
  };
  ASSERT_EQ(run(PAYJUMP_DEAL_ICM, nullptr), PAYJUMP_OK);
  EXPECT_THAT(amounts, ElementsAre(383.93, 327.5, 288.57));
  const payjump_deal_terms terms{sizeof terms, 100, 7, nullptr, 0};
  ASSERT_EQ(run(PAYJUMP_DEAL_CHIP, &terms), PAYJUMP_OK);
  EXPECT_THAT(amounts, ElementsAre(448, 266, 182));
  EXPECT_EQ(left, 104);
  const double for_second = 100;
  const payjump_deal_terms for_two{sizeof for_two, 300, 0, &for_second, 1};
  ASSERT_EQ(run(PAYJUMP_DEAL_ICM, &for_two), PAYJUMP_OK);
  EXPECT_THAT(amounts, ElementsAre(200, 200, 200));
  EXPECT_THAT(run(-1, nullptr), IsRefusedWith("`rule` is -1"));
}

}  // namespace
}  // namespace payjump::c
