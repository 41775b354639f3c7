#include <gmock/gmock.h>

#include <payjump/places.hpp>
#include <vector>

#include "testing/refusal_matcher.hpp"
#include "validation/reference/shapes.hpp"

namespace payjump::engine {
namespace {

auto near_each(const std::vector<double>& chances) {
  return testing::Pointwise(testing::DoubleNear(1e-11), chances);
}

TEST(Places, MatchTheFractionsAndGiveBustsTheLastPlaces) {
  for (const Method method : {Method::exact, Method::full}) {
    const auto result =
        place_probabilities(Field({3, 0, 1, 0}), Payouts({5, 3, 2}), 9, {.method = method});
    EXPECT_EQ(result.top, 4);
    EXPECT_EQ(result.method, method);
    EXPECT_THAT(result.values,
                near_each({0.75, 0.25, 0, 0, 0, 0, 0.5, 0.5, 0.25, 0.75, 0, 0, 0, 0, 0.5, 0.5}));
    EXPECT_THAT(result.in_the_money, near_each({1, 0.5, 1, 0.5}));
  }
}

TEST(Places, CountOnlyPrizesAboveNothingAsCashingWhateverTheTop) {
  const auto result = place_probabilities(Field({5, 3, 2}), Payouts({0, 7, 0}), 0);
  EXPECT_THAT(result.values, testing::IsEmpty());
  EXPECT_THAT(result.in_the_money, near_each({19.0 / 56, 3.0 / 8, 2.0 / 7}));
}

TEST(Places, RefuseAMatrixThatCannotFitAndAMethodThatHasNone) {
  const Field field(validation::shaped_stacks("linear", 50'000));
  EXPECT_THAT(
      [&] {
        return place_probabilities(field, Payouts({5, 3}), 50'000);
      },
      IsRefusedWith<TooLarge>("fewer of the top places"));
  EXPECT_THAT(
      [&] {
        return place_probabilities(field, Payouts({5, 3}), 2, {.method = Method::compressed});
      },
      IsRefusedWith("no place probabilities"));
}

}  // namespace
}  // namespace payjump::engine
