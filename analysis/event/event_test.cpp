#include <algorithm>
#include <cmath>
#include <payjump/bubble.hpp>
#include <payjump/event.hpp>
#include <random>

#include "testing/refusal_matcher.hpp"

namespace payjump::analysis {
namespace {

using testing::ElementsAre;

std::vector<std::size_t> tier_widths(const std::vector<double>& prizes) {
  std::vector<std::size_t> widths;
  for (std::size_t place = 0; place < prizes.size(); ++place) {
    if (place == 0 || prizes[place] != prizes[place - 1]) widths.push_back(0);
    ++widths.back();
  }
  return widths;
}

void expect_sound_ladder(const LadderOptions& asked) {
  SCOPED_TRACE(testing::PrintToString(std::tuple(asked.entrants, asked.prize_pool, asked.paid,
                                                 asked.min_cash, asked.first, asked.unit)));
  const std::vector<double> prizes = payout_ladder(asked);
  const double unit = asked.unit.value_or(0.01);
  double units = 0;
  for (const double prize : prizes) {
    ASSERT_NEAR(prize / unit, std::round(prize / unit), 1e-3);
    units += std::round(prize / unit);
  }
  EXPECT_EQ(units, std::round(asked.prize_pool / unit));
  EXPECT_EQ(prizes.size(), asked.paid.value_or(prizes.size()));
  EXPECT_EQ(prizes.front(), asked.first.value_or(prizes.front()));
  EXPECT_GE(prizes.back(), asked.min_cash.value_or(unit));
  EXPECT_TRUE(std::ranges::is_sorted(prizes, std::greater()));
  EXPECT_TRUE(std::ranges::is_sorted(tier_widths(prizes)));
  EXPECT_LE(tier_widths(prizes).size(), 70);
}

TEST(PayoutLadder, IsSoundFromTwoToAMillionEntrants) {
  std::mt19937 random(1);
  const auto between = [&](double least, double most) {
    return least + (most - least) * random() / 0x1p32;
  };
  for (std::size_t entrants = 2;;
       entrants = std::min<std::size_t>(entrants + 1 + entrants / 8, 1'000'000)) {
    for (int trial = 0; trial < (entrants < 5000 ? 12 : 1); ++trial) {
      const double unit = std::array{0.01, 0.25, 1.0, 5.0, 100.0}[random() % 5];
      const auto in_units = [&](double amount) {
        return std::round(100 * unit * std::floor(amount / unit)) / 100;
      };
      LadderOptions asked{entrants, in_units(entrants * unit * std::exp(between(1.5, 9)))};
      expect_sound_ladder(asked);
      asked.unit = unit;
      const std::size_t paid = std::ceil(entrants * between(0.02, trial % 4 == 3 ? 1 : 0.3));
      asked.paid = paid;
      expect_sound_ladder(asked);
      const double average = asked.prize_pool / paid;
      asked.min_cash = in_units(average * between(0.25, 0.7));
      expect_sound_ladder(asked);
      if (paid < 3) continue;
      asked.first = in_units(
          average + (asked.prize_pool - paid * average * 0.75) * between(0.3, 0.9) + 2 * unit);
      if (*asked.first + (paid - 1) * *asked.min_cash <= asked.prize_pool)
        expect_sound_ladder(asked);
    }
    if (entrants == 1'000'000) break;
  }
}

TEST(PayoutLadder, PaysAsManyAsRoomsDoAndEndsAtTheMinimumCash) {
  for (const auto& [entrants, paid] :
       {std::pair{2, 1}, {6, 2}, {9, 3}, {18, 4}, {27, 5}, {45, 7}, {1000, 150}})
    EXPECT_EQ(payout_ladder({std::size_t(entrants), 100.0 * entrants}).size(), paid);
  EXPECT_THAT(payout_ladder({9, 900}), ElementsAre(430, 290, 180));
  EXPECT_EQ(payout_ladder({.entrants = 87, .prize_pool = 8700, .min_cash = 150}).back(), 150);
}

TEST(PayoutLadder, TakesThePoolsEdges) {
  EXPECT_THAT(payout_ladder({.entrants = 30, .prize_pool = 300, .paid = 3, .first = 100}),
              ElementsAre(100, 100, 100));
  EXPECT_THAT(payout_ladder({.entrants = 30, .prize_pool = 300, .paid = 3, .min_cash = 100}),
              ElementsAre(100, 100, 100));
  EXPECT_THAT(payout_ladder({.entrants = 6, .prize_pool = 100, .first = 65}), ElementsAre(65, 35));
  EXPECT_THAT(payout_ladder({.entrants = 6, .prize_pool = 100.37, .min_cash = 32, .unit = 5}),
              ElementsAre(65.37, 35));
}

TEST(PayoutLadder, RefusesByNameWhatCannotBeMet) {
  const auto of = [](const LadderOptions& asked) { return [=] { return payout_ladder(asked); }; };
  EXPECT_THAT(of({50, 1000, 10, 200}), IsRefusedWith("`min_cash` is 200"));
  EXPECT_THAT(of({50, 1000, 10, 50, 600}), IsRefusedWith("with `first`"));
  EXPECT_THAT(of({50, 1000, 10, {}, 90}), IsRefusedWith("`first` is 90"));
  EXPECT_THAT(of({50, 1000, 10, {}, 1001}), IsRefusedWith("`first` is 1001"));
  EXPECT_THAT(of({50, 1000, 10, {}, 303, 5}), IsRefusedWith("no multiple"));
  EXPECT_THAT(of({50, 1000, 10, {}, {}, 500}), IsRefusedWith("`unit` is 500"));
  EXPECT_THAT(of({50, 1000, 51}), IsRefusedWith("`paid` is 51"));
  EXPECT_THAT(of({1, 1000}), IsRefusedWith("`entrants`"));
  EXPECT_THAT(of({50, NAN}), IsRefusedWith("`prize_pool`"));
}

TEST(Stages, ASatellitesBubbleFactorIsItsSeats) {
  const auto all = stages(Payouts(std::vector(27, 100.0)), {280, 1000, {27, 28}, 0});
  EXPECT_NEAR(all.at(0).bubble_factor.value(), 27, 1e-7);
  EXPECT_NEAR(all[0].average_equity, 2700.0 / 28, 1e-9);
  EXPECT_EQ(all.at(1).bubble_factor, std::nullopt);
}

TEST(Stages, RunToHeadsUpAndAgreeWithATablesFactors) {
  const Payouts payouts(payout_ladder({60, 6000}));
  const auto all = stages(payouts, {60, 1000});
  ASSERT_EQ(all.size(), 59);
  for (const Stage& stage : all) {
    const double stack = stage.average_stack;
    const BubbleFactors table =
        bubble_factors({stack, stack}, generated_stacks(stage.players_left - 2, stack), payouts);
    EXPECT_NEAR(stage.risk_premium.value(), table.risk_premiums[1].value(), 1e-9);
  }
  // Heads-up, equity is linear in chips.
  EXPECT_NEAR(all.back().starting_stack_equity,
              payouts.prize(1) + (payouts.prize(0) - payouts.prize(1)) / 60, 1e-9);
  EXPECT_THAT([&] { return stages(payouts, {60, 1000, {61}}); }, IsRefusedWith("`at` has 61"));
  EXPECT_THAT(
      [&] {
        return stages(payouts, {5, 1000});
      },
      IsRefusedWith("more than the `entrants`"));
}

}  // namespace
}  // namespace payjump::analysis
