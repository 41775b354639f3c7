#include <gmock/gmock.h>

#include <cmath>
#include <payjump/equities.hpp>
#include <vector>

#include "testing/refusal_matcher.hpp"
#include "validation/reference/shapes.hpp"

namespace payjump::engine {
namespace {

void expect_of_every_method(const Field& field, const Payouts& payouts,
                            const std::vector<double>& expected) {
  for (const Method method : {Method::automatic, Method::exact, Method::full, Method::fast}) {
    const Equities result = equities(field, payouts, {.method = method});
    ASSERT_EQ(result.values.size(), expected.size());
    for (std::size_t player = 0; player < expected.size(); ++player) {
      EXPECT_NEAR(result.values[player], expected[player],
                  expected[player] * result.tolerance.value_or(0))
          << to_string(method) << ", player " << player;
    }
  }
}

TEST(Equities, MatchTheFractionsInAnyUnit) {
  for (const double chip : {1.0, 3e304, 1e-310}) {
    for (const double coin : {1.0, 1e305, 1e-300}) {
      expect_of_every_method(Field({5000 * chip, 3000 * chip, 2000 * chip}),
                             Payouts({500 * coin, 300 * coin, 200 * coin}),
                             {5375.0 / 14 * coin, 327.5 * coin, 2020.0 / 7 * coin});
    }
  }
}

TEST(Equities, IgnorePrizesThatWerePaidAlready) {
  expect_of_every_method(Field({3000, 1000}), Payouts({50, 30, 20}), {45, 35});
  expect_of_every_method(Field(std::vector{7.0}), Payouts({65, 35}), {65});
}

TEST(Equities, NeverSortALadderThatRises) {
  expect_of_every_method(Field({3, 1}), Payouts({0, 8}), {2, 6});
}

TEST(Equities, RankBustsByTheirStacksBeforeAndSplitTies) {
  const Payouts payouts({50, 30, 20});
  expect_of_every_method(Field({0, 9, 0, 0}), payouts, {50.0 / 3, 50, 50.0 / 3, 50.0 / 3});
  expect_of_every_method(Field({0, 9, 0, 0}, {1, 4, 3, 1}), payouts, {10, 50, 30, 10});
}

TEST(Equities, SayWhichMethodRanAndWhatItPromises) {
  const Payouts payouts({50, 30, 20});
  const auto ran = [&](std::size_t players, const Options& options) {
    const Equities result =
        equities(Field(validation::shaped_stacks("typical", players)), payouts, options);
    return std::pair(result.method, result.tolerance.value_or(0));
  };
  EXPECT_EQ(ran(9, {}), std::pair(Method::exact, 1e-12));
  EXPECT_EQ(ran(9, {.method = Method::full}), std::pair(Method::full, 1e-11));
  EXPECT_EQ(ran(500, {}), std::pair(Method::full, 1e-11));
  EXPECT_EQ(ran(500, {.tolerance = 1e-7}), std::pair(Method::full, 1e-7));
  EXPECT_EQ(ran(500, {.method = Method::fast}), std::pair(Method::fast, 1e-5));
}

TEST(Equities, AreExactWhereEqualStacksMakeThatQuicker) {
  std::vector<double> stacks(60, 100);
  stacks[7] = 250;
  EXPECT_EQ(equities(Field(stacks), Payouts(validation::shaped_prizes("tiered", 60))).method,
            Method::exact);
}

TEST(Equities, RefuseOptionsThatCannotBeHonoured) {
  const auto with = [](const Options& options) {
    return [options] { return equities(Field({3, 2, 1}), Payouts({2, 1}), options); };
  };
  EXPECT_THAT(with({.tolerance = 1e-13}), IsRefusedWith("from 1e-12 to 1e-3"));
  EXPECT_THAT(with({.tolerance = std::nan("")}), IsRefusedWith("from 1e-12 to 1e-3"));
  EXPECT_THAT(with({.method = static_cast<Method>(9)}), IsRefusedWith("no method number 9"));
  EXPECT_THAT(with({.method = Method::compressed, .tolerance = 1e-5}),
              IsRefusedWith("promises none"));
}

TEST(Equities, RefuseAnExactSolutionThatCannotFitAndSayWhatToUse) {
  for (const auto& size :
       {std::pair(34, 34), {200, 12}, {2'000, 2'000}, {50'000, 3}, {50'000, 9'000}}) {
    const Field field(validation::shaped_stacks("linear", size.first));
    const Payouts payouts(validation::shaped_prizes("linear", size.second));
    EXPECT_THAT([&] { return equities(field, payouts, {.method = Method::exact}); },
                IsRefusedWith<TooLarge>("auto or full"));
  }
  EXPECT_THAT(
      [] {
        return equities(Field(validation::shaped_stacks("one-chip", 20'000)),
                        Payouts(validation::shaped_prizes("linear", 15'000)),
                        {.method = Method::exact});
      },
      IsRefusedWith<TooLarge>("auto or full"));
}

TEST(Equities, AreTheSameWrittenInPlaceEvenOverTheStacks) {
  for (std::vector<double> stacks : {validation::shaped_stacks("typical", 3000), {4, 0, 3}}) {
    const std::vector<double> prizes = validation::shaped_prizes("tiered", 40);
    const std::vector<double> expected = equities(Field(stacks), Payouts(prizes)).values;
    std::vector<double> values(stacks.size());
    write_equities(stacks, prizes, values);
    EXPECT_EQ(values, expected);
    write_equities(stacks, prizes, stacks);
    EXPECT_EQ(stacks, expected);
  }
}

}  // namespace
}  // namespace payjump::engine
