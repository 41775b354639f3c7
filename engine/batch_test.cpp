#include <gmock/gmock.h>

#include <algorithm>
#include <payjump/equities.hpp>
#include <vector>

#include "testing/every_target.hpp"
#include "testing/refusal_matcher.hpp"
#include "validation/reference/shapes.hpp"

namespace payjump::engine {
namespace {

TEST(Batch, GivesEachFieldTheBitsOfASingleCall) {
  constexpr std::size_t kFields = 45;
  const Payouts payouts(validation::shaped_prizes("tiered", 9));
  for (std::size_t players = 1; players <= 12; ++players) {
    std::vector<double> stacks = validation::shaped_stacks("wide", kFields * players);
    std::fill_n(&stacks[5 * players], players, 100);
    if (players > 1) stacks[7 * players] = stacks.back() = 0;
    on_every_target([&] {
      const std::vector<double> batch = batch_equities(stacks, players, payouts).values;
      for (std::size_t first = 0; first < stacks.size(); first += players) {
        const auto row = [&](const std::vector<double>& all) {
          return std::vector(all.begin() + first, all.begin() + first + players);
        };
        ASSERT_EQ(row(batch), equities(Field(row(stacks)), payouts).values)
            << players << " players";
      }
    });
  }
}

TEST(Batch, NamesTheLoosestMethodThatAnyFieldTook) {
  std::vector<double> stacks(60, 100);
  EXPECT_EQ(batch_equities(stacks, 20, Payouts({5, 3})).method, Method::exact);
  stacks[25] = 7;
  EXPECT_EQ(batch_equities(stacks, 20, Payouts({5, 3})).method, Method::full);
}

TEST(Batch, MayBeEmptyOrHoldFieldsInUnitsFarApart) {
  EXPECT_THAT(batch_equities({}, 9, Payouts({5, 3})).values, testing::IsEmpty());
  const std::vector<double> stacks{0x3p900, 0x1p900, 0x3p-900, 0x1p-900};
  EXPECT_THAT(batch_equities(stacks, 2, Payouts({8, 4})).values, testing::ElementsAre(7, 5, 7, 5));
}

TEST(Batch, NamesAFieldThatIsTooLargeToSolveExactly) {
  std::vector<double> stacks(80, 100);
  std::ranges::copy(validation::shaped_stacks("linear", 40), stacks.begin() + 40);
  EXPECT_THAT(
      [&] {
        return batch_equities(stacks, 40, Payouts(validation::shaped_prizes("linear", 30)),
                              {.method = Method::exact});
      },
      IsRefusedWith<TooLarge>("in the 2nd field"));
}

TEST(Batch, IsRefusedForItsFirstBadField) {
  const auto of = [](const std::vector<double>& stacks, std::size_t players) {
    return [=] { return batch_equities(stacks, players, Payouts({5, 3})); };
  };
  EXPECT_THAT(of({1, 2, 3, -4, 0, 0}, 2), IsRefusedWith("in the 2nd field, the 2nd stack is -4"));
  EXPECT_THAT(of({1, 2, 0, 0}, 2), IsRefusedWith("in the 2nd field, there are no chips"));
  EXPECT_THAT(of({1, 2, 3}, 2), IsRefusedWith("whole fields of 2"));
  EXPECT_THAT(of({1, 2, 3}, 0), IsRefusedWith("no players"));
}

}  // namespace
}  // namespace payjump::engine
