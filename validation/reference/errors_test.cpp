#include "validation/reference/errors.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <vector>

namespace payjump::validation {
namespace {

TEST(Errors, AreRelativeToEachPlayerOnAFallingLadder) {
  const Errors errors = equity_errors({{101.0, 1.5}}, {{100.0, 1.0}}, Payouts({100, 1}));
  EXPECT_DOUBLE_EQ(errors.worst, 0.5);
  EXPECT_DOUBLE_EQ(errors.mean, 0.255);
}

TEST(Errors, AreRelativeToTheLargestPrizeOnARisingLadder) {
  EXPECT_DOUBLE_EQ(equity_errors({{101.0, 1.5}}, {{100.0, 1.0}}, Payouts({1, 100})).worst, 0.01);
}

TEST(Errors, IgnoreARiseAmongPrizesThatArePaidAlready) {
  const Payouts payouts({2, 1, 100});
  EXPECT_DOUBLE_EQ(equity_errors({{2.0, 1.5}}, {{2.0, 1.0}}, payouts).worst, 0.5);
  EXPECT_DOUBLE_EQ(equity_errors({{2.0, 1.5}}, {{2.0, 1.0}}, payouts, 3).worst, 0.005);
}

TEST(Errors, NeverHideAValueThatIsNotANumber) {
  EXPECT_EQ(absolute_errors({{std::nan(""), 1.0}}, {{1.0, 1.0}}).worst,
            std::numeric_limits<double>::infinity());
}

TEST(Errors, CountAnyValueWhereNothingIsDueAsInfinitelyWrong) {
  EXPECT_EQ(equity_errors({{1.0, 0.0}}, {{1.0, 0.0}}, Payouts({1})).worst, 0);
  EXPECT_TRUE(std::isinf(equity_errors({{1.0, 1e-300}}, {{1.0, 0.0}}, Payouts({1})).worst));
}

}  // namespace
}  // namespace payjump::validation
