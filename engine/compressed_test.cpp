#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <payjump/equities.hpp>

#include "validation/reference/errors.hpp"
#include "validation/reference/reference.hpp"
#include "validation/reference/shapes.hpp"

namespace payjump::engine {
namespace {

constexpr Options kCompressed{.method = Method::compressed};

TEST(Compressed, SaysThatItRanAndPromisesNothing) {
  const Equities result = equities(Field({5, 3, 2}), Payouts({5, 3}), kCompressed);
  EXPECT_EQ(result.method, Method::compressed);
  EXPECT_FALSE(result.tolerance);
}

TEST(Compressed, IsExactWhereThereIsNothingToSqueeze) {
  const Field field(validation::shaped_stacks("typical", 20));
  const Payouts payouts(validation::shaped_prizes("tiered", 4));
  const std::vector<double> values = equities(field, payouts, kCompressed).values;
  EXPECT_LE(
      validation::equity_errors(values, validation::reference_equities(field, payouts), payouts)
          .worst,
      1e-12);
}

TEST(Compressed, PaysOutThePoolAndNeverLessToALargerStack) {
  for (const std::string_view shape : validation::kStackShapes) {
    std::vector<double> stacks = validation::shaped_stacks(shape, 333);
    std::sort(stacks.begin(), stacks.end());
    const std::vector<double> prizes = validation::shaped_prizes("tiered", 50);
    const std::vector<double> values = equities(Field(stacks), Payouts(prizes), kCompressed).values;
    EXPECT_NEAR(std::accumulate(values.begin(), values.end(), 0.0) /
                    std::accumulate(prizes.begin(), prizes.end(), 0.0),
                1, 1e-12)
        << shape;
    EXPECT_GT(values.front(), 0) << shape;
    EXPECT_TRUE(std::is_sorted(values.begin(), values.end())) << shape;
  }
}

TEST(Compressed, GivesEqualStacksEqualShares) {
  const Field field(std::vector<double>(50, 7));
  for (const double value : equities(field, Payouts({60, 30, 10}), kCompressed).values) {
    EXPECT_NEAR(value, 2, 1e-12);
  }
}

TEST(Compressed, GivesEveryoneThePrizeOfAFlatLadder) {
  const Field field(validation::shaped_stacks("wide", 21));
  const Payouts flat(std::vector<double>(21, 5));
  EXPECT_EQ(equities(field, flat, kCompressed).values, std::vector<double>(21, 5));
}

TEST(Compressed, LeavesABustedPlayerTheLowestPrize) {
  std::vector<double> stacks = validation::shaped_stacks("typical", 30);
  stacks[4] = 0;
  EXPECT_EQ(equities(Field(stacks), Payouts(validation::shaped_prizes("linear", 30)), kCompressed)
                .values[4],
            1);
}

TEST(Compressed, IsOffByPercentsOnASmoothLadder) {
  const Field field(validation::shaped_stacks("linear", 64));
  const Payouts payouts(validation::shaped_prizes("linear", 16));
  const validation::Errors errors =
      validation::equity_errors(equities(field, payouts, kCompressed).values,
                                validation::reference_equities(field, payouts), payouts);
  EXPECT_GT(errors.worst, 1e-3);
  EXPECT_LT(errors.mean, 0.05);
}

}  // namespace
}  // namespace payjump::engine
