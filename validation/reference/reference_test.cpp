#include "validation/reference/reference.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <numeric>

#include "core/numeric/double_double.hpp"
#include "testing/property.hpp"
#include "validation/reference/shapes.hpp"

namespace payjump::validation {
namespace {

constexpr double kReferenceError = 1e-15;

using Whole = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                            boost::multiprecision::et_off>;

/// Exact, and never reduced: that would cost more than the larger numbers do.
struct Fraction {
  Whole above = 0;
  Whole below = 1;

  void operator+=(const Fraction& other) {
    above = above * other.below + other.above * below;
    below *= other.below;
  }

  /// Only this rounds.
  [[nodiscard]] double rounded() const {
    if (above == 0) return 0;
    const int shift = 100 + static_cast<int>(msb(below) - msb(above));
    return std::ldexp(Whole((above << shift) / below).convert_to<double>(), -shift);
  }
};

/// Adds the chance of every way to fill the places from `place` down, by the model's definition.
void enumerate_finishes(std::vector<Whole> stacks, std::size_t place, const Fraction& chance,
                        std::vector<Fraction>& chances) {
  const Whole chips = std::accumulate(stacks.begin(), stacks.end(), Whole(0));
  for (std::size_t player = 0; player < stacks.size(); ++player) {
    if (stacks[player] == 0) continue;
    const Fraction next{chance.above * stacks[player], chance.below * chips};
    chances[player * stacks.size() + place] += next;
    const Whole stack = std::exchange(stacks[player], 0);
    enumerate_finishes(stacks, place + 1, next, chances);
    stacks[player] = stack;
  }
}

Precise exact_places(const std::vector<double>& stacks) {
  const int finest = std::ilogb(*std::min_element(stacks.begin(), stacks.end())) - 52;
  std::vector<Whole> whole;
  whole.reserve(stacks.size());
  for (const double stack : stacks) whole.emplace_back(std::ldexp(stack, -finest));
  std::vector<Fraction> chances(stacks.size() * stacks.size());
  enumerate_finishes(whole, 0, {1, 1}, chances);
  Precise rounded;
  for (const Fraction& chance : chances) rounded.push_back(chance.rounded());
  return rounded;
}

void assert_matches_exact_fractions(RandomSpots& random, std::size_t players) {
  const std::vector<double> stacks = random.stacks(players);
  const Payouts payouts(random.falling_prizes(players));
  log_list("stacks", stacks);
  log_list("payouts", payouts.prizes());
  const Precise chances = exact_places(stacks);
  const Precise places = reference_places(Field(stacks), players);
  const Precise values = reference_equities(Field(stacks), payouts);
  for (std::size_t player = 0; player < players; ++player) {
    core::PreciseSum equity;
    for (std::size_t place = 0; place < players; ++place) {
      const std::size_t cell = player * players + place;
      RC_ASSERT(std::abs(places[cell] - chances[cell]) <= kReferenceError);
      equity += chances[cell] * payouts.prize(place);
    }
    RC_ASSERT(std::abs(values[player] / equity.value() - 1) <= kReferenceError);
  }
}

TEST(Reference, MatchesExactFractionsOverEveryFinishingOrder) {
  for_random_spots(80, {1, 5}, assert_matches_exact_fractions);
}

TEST(Reference, GivesTheTextbookThreePlayerEquities) {
  const Precise values = reference_equities(Field({5000, 3000, 2000}), Payouts({500, 300, 200}));
  const Precise fractions{5375.0 / 14, 655.0 / 2, 2020.0 / 7};
  for (std::size_t player = 0; player < 3; ++player) {
    EXPECT_LE(std::abs(values[player] / fractions[player] - 1), kReferenceError);
  }
}

/// The equity of one player of the first of two camps, by walking over how many of each are placed.
/// The walk has no integral, and so checks the reference's time nodes in a large field.
double camp_equity(std::array<core::DoubleDouble, 2> stack, std::array<std::size_t, 2> players,
                   const Payouts& payouts) {
  // By the second camp's count, at one count of the first's.
  std::vector<core::DoubleDouble> reached(players[1] + 2);
  reached[0] = 1;
  core::PreciseSum equity;
  for (std::size_t first = 0; first < players[0]; ++first) {
    const auto own_chips = stack[0] * (players[0] - first);
    for (std::size_t second = 0; second <= players[1]; ++second) {
      const auto other_chips = stack[1] * (players[1] - second);
      const auto per_chip = reached[second] / (own_chips + other_chips);
      reached[second + 1] = reached[second + 1] + per_chip * other_chips;
      reached[second] = per_chip * own_chips;
      equity += reached[second] * payouts.prize(first + second);
    }
  }
  return equity.value() / players[0];
}

TEST(Reference, MatchesAWalkOverTwoCampsOfEqualStacks) {
  for_random_spots(40, {2, 1500}, [](RandomSpots& random, std::size_t players) {
    const std::vector<double> camps = random.stacks(2);
    const std::size_t members = 1 + random.below(random.below(2) == 0 ? 1 : players - 1);
    std::vector<double> stacks(members, camps[0]);
    stacks.resize(players, camps[1]);
    const Payouts payouts(random.falling_prizes(players));
    const double walked = camp_equity({camps[0], camps[1]}, {members, players - members}, payouts);
    const double solved = reference_equities(Field(stacks), payouts).front();
    RC_ASSERT(std::abs(solved / walked - 1) <= kReferenceError);
  });
}

TEST(Reference, MatchesTheCountdownLaddersClosedForm) {
  for_random_spots(6, {2, 200}, [](RandomSpots& random, std::size_t players) {
    const Field field(random.stacks(players));
    const Precise values = reference_equities(field, Payouts(shaped_prizes("linear", players)));
    for (std::size_t player = 0; player < players; ++player) {
      const double closed = countdown_equity(field.stacks(), player);
      RC_ASSERT(std::abs(values[player] / closed - 1) <= kReferenceError);
    }
  });
}

TEST(Reference, SolvesSeveralLaddersAtOnceAsItWouldEach) {
  const Field field(shaped_stacks("typical", 70));
  const std::vector<Payouts> ladders{Payouts({1}), Payouts(shaped_prizes("tiered", 70)),
                                     Payouts(shaped_prizes("satellite", 20))};
  const std::vector<Precise> together = reference_equities(field, ladders);
  for (std::size_t ladder = 0; ladder < ladders.size(); ++ladder) {
    const Precise alone = reference_equities(field, ladders[ladder]);
    for (std::size_t player = 0; player < field.players(); ++player) {
      EXPECT_LE(std::abs(together[ladder][player] / alone[player] - 1), kReferenceError);
    }
  }
}

TEST(Reference, HoldsForAmountsAtBothEndsOfTheRange) {
  for (const double chip : {0x1p-1070, 0x1p1021}) {
    const Field field({5 * chip, 3 * chip, 2 * chip, 0, 0});
    const Precise values = reference_equities(field, Payouts(std::vector(5, 1.5e308)));
    for (const double value : values) EXPECT_NEAR(value / 1.5e308, 1, kReferenceError);
    EXPECT_NEAR(reference_equities(field, Payouts({1}))[1], 0.3, kReferenceError);
  }
}

TEST(Reference, RanksBustsByTheirStacksBeforeTheHandAndSplitsTies) {
  const Field field({0, 7, 0, 0}, {1, 1, 3, 1});
  const Precise values = reference_equities(field, Payouts({40, 30, 20, 10}));
  EXPECT_EQ(values[0], 15);
  EXPECT_DOUBLE_EQ(values[1], 40);
  EXPECT_EQ(values[2], 30);
  EXPECT_EQ(values[3], 15);
  const Precise places = reference_places(field, 3);
  EXPECT_EQ(Precise(places.begin() + 6, places.end()), (Precise{0, 1, 0, 0, 0, 0.5}));
}

}  // namespace
}  // namespace payjump::validation
