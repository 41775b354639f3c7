#include <fmt/format.h>

#include <algorithm>
#include <payjump/review.hpp>

#include "testing/refusal_matcher.hpp"

namespace payjump::app {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::FieldsAre;
using testing::HasSubstr;
using Verdict = ReviewedHand::Verdict;

struct Dealing {
  std::string hero = "Ana";
  std::string cards = "Kh 7c";
  int ben = 3000;
  int big_blind = 400;
};

/// Ana has the big blind, and Ben acts first.
std::string hand_with(const std::string& play, const Dealing& deal = {}) {
  static int id = 100;
  return fmt::format(
      "PokerStars Hand #{0}: Tournament #1, $8+$1 USD Hold'em No Limit - Level X ({1}/{2})\n"
      "Seat 1: Ana (6000 in chips)\nSeat 2: Ben ({3} in chips)\nSeat 3: Cy (9500 in chips)\n"
      "Cy: posts small blind {1}\nAna: posts big blind {2}\n*** HOLE CARDS ***\n"
      "Dealt to {4} [{5}]\n{6}\n*** SUMMARY ***\n\n",
      ++id, deal.big_blind / 2, deal.big_blind, deal.ben, deal.hero, deal.cards, play);
}

const std::string kShove = "Ben: raises 2600 to 3000 and is all-in\n";
const std::string kFolds = kShove + "Cy: folds\nAna: folds";

Review review_as_given(const ReadOptions& reading,
                       const ReviewOptions& options = {.accuracy = 0.2}) {
  Warnings warnings;
  return review(reading, options, warnings);
}

Review reviewed(ReadOptions reading, const ReviewOptions& options = {.accuracy = 0.2}) {
  if (!reading.payouts) reading.payouts = "65,35";
  if (!reading.players_left) reading.players_left = 3;
  return review_as_given(reading, options);
}

Review for_chips(const std::string& hands) {
  return review_as_given({.stacks = hands}, {.for_chips = true, .accuracy = 0.2});
}

TEST(Review, PutsTheCostliestMistakeFirstAndShowsWhatItAssumes) {
  const Review result = reviewed(
      {.file = PAYJUMP_SOURCE_DIR "/data/hands.txt", .payouts = "50,30,20", .players_left = 4});
  ASSERT_EQ(result.decisions.size(), 4);
  const ReviewedHand& worst = result.decisions.front();
  EXPECT_EQ(worst.cards, "AcJd");
  EXPECT_EQ(worst.verdict, Verdict::mistake);
  EXPECT_EQ(worst.node.actions[worst.played], kCall);
  EXPECT_EQ(worst.node.actions[worst.best], kFold);
  EXPECT_NEAR(worst.cost, -worst.node.gain[worst.played][worst.hand], 1e-5);
  EXPECT_EQ(worst.effective_stack, 9);
  EXPECT_THAT(worst.rivals, ElementsAre(Field(&Rival::deed, "goes all in")));
  EXPECT_THAT(worst.shown, ElementsAre("", "9h7h", "", ""));
  EXPECT_EQ(result.decisions.back().cost, 0);
  EXPECT_THAT(result.passed_over, testing::IsEmpty());
}

TEST(Review, JudgesEachOfAHandsDecisionsAtTheSizesThatWereBet) {
  const Review result = for_chips(hand_with(
      "Ben: raises 530 to 930\nCy: folds\nAna: raises 5070 to 6000 and is all-in\nBen: folds",
      {.hero = "Ben", .cards = "Ac Ad", .ben = 7000}));
  ASSERT_EQ(result.decisions.size(), 2);
  const auto& [fold, raise] = std::tie(result.decisions[0], result.decisions[1]);
  EXPECT_EQ(fold.node.path, "BTN raises to 930, BB goes all in, BTN");
  EXPECT_EQ(fold.verdict, Verdict::mistake);
  // A call of 5,070 for a pot of 12,200, which aces win 81 to 88% of the time.
  EXPECT_NEAR(fold.cost, 0.845 * 12200 - 5070, 0.035 * 12200);
  EXPECT_EQ(raise.node.actions[raise.played], raise_to(930));
  EXPECT_NE(raise.verdict, Verdict::mistake);
}

TEST(Review, AgreesWithTheWholeSolution) {
  const Review result =
      reviewed({.stacks = hand_with("Ben: raises 400 to 800\nCy: folds\nAna: folds",
                                    {.cards = "Qh Jh", .ben = 8000})},
               {});
  const ReviewedHand& hand = result.decisions.at(0);
  Warnings warnings;
  const Preflop whole = preflop(hand.spot, {.line = hand.node.path}, warnings);
  const PreflopNode& node = whole.nodes[whole.focus.value()];
  EXPECT_EQ(hand.verdict, Verdict::mistake);
  EXPECT_NEAR(hand.cost, node.gain[hand.best][hand.hand], 0.15 * hand.big_blind);
}

TEST(Review, JudgesLimpsChecksAndRepliesToThem) {
  const std::string play = "Ben: calls 400\nCy: folds\nAna: checks";
  const ReviewedHand limp =
      for_chips(hand_with(play, {.hero = "Ben", .cards = "7h 2c"})).decisions.at(0);
  EXPECT_EQ(limp.node.labels[limp.played], "limp");
  EXPECT_EQ(limp.verdict, Verdict::mistake);
  const ReviewedHand check = for_chips(hand_with(play, {.cards = "7h 2c"})).decisions.at(0);
  EXPECT_EQ(check.kind, "against a limp");
  EXPECT_EQ(check.node.labels[check.played], "check");
  EXPECT_EQ(check.cost, 0);
}

TEST(Review, GivesTheReasonForEachHandThatHasNoVerdict) {
  const std::vector<std::array<std::string, 3>> cases{
      {"Ben has timed out\nBen: folds", "Ben", "ran out of time"},
      {"Ben is sitting out\nBen: folds", "Ben", "was away"},
      {"Ben: folds\nCy: folds", "Ana", "the hero had no choice"},
      {kShove + "Cy: folds", "Ana", "the hero's move is missing"},
      {"Cy: folds\n" + kShove + "Ana: folds", "Ana", "out of turn"},
      {kShove, "Nobody", "the hero's cards are not shown"}};
  for (const auto& [play, hero, reason] : cases) {
    EXPECT_THAT(reviewed({.stacks = hand_with(play, {hero})}).passed_over,
                ElementsAre(Field(&PassedHand::reason, HasSubstr(reason))));
  }
  const std::string hand = hand_with(kFolds);
  EXPECT_THAT(for_chips(hand + hand_with("Ben: folds\nCy: folds") + hand).passed_over,
              testing::Contains(Field(&PassedHand::reason, HasSubstr("repeats"))));
}

TEST(Review, CountsTheDepthAgainstThoseWhoAreIn) {
  // At these blinds Ana has 60 big blinds, Ben 30 and Cy 95.
  const auto with = [](const std::string& play, const std::string& hero) {
    return for_chips(hand_with(play, {.hero = hero, .big_blind = 100}));
  };
  EXPECT_EQ(with("Ben: folds", "Ben").decisions.at(0).effective_stack, 30);
  EXPECT_EQ(with(kFolds, "Cy").decisions.at(0).effective_stack, 30);
  EXPECT_THAT(with("Ben: folds\nCy: folds", "Cy").passed_over,
              ElementsAre(Field(&PassedHand::reason, HasSubstr("over 40 big blinds"))));
}

TEST(Review, RanksByBigBlindsWhenItIsForChips) {
  const Review result = for_chips(hand_with(kFolds, {.cards = "Ah Ac", .big_blind = 100}) +
                                  hand_with(kFolds, {.cards = "Ah Ac", .big_blind = 1000}));
  ASSERT_EQ(result.decisions.size(), 2);
  EXPECT_EQ(result.decisions[0].position, 0);
  EXPECT_LT(result.decisions[0].cost, result.decisions[1].cost);
}

TEST(Review, AStealFromAPlayerWhoIsAwayIsRight) {
  const std::string steal = "Ben: folds\nCy: raises 9100 to 9500 and is all-in\nAna: folds";
  const ReviewedHand hand =
      for_chips(hand_with("Ana is sitting out\n" + steal, {"Cy"})).decisions.at(0);
  // Both blinds are won, where a fold loses them.
  EXPECT_THAT(hand.node.gain[hand.played], testing::Each(testing::DoubleNear(600, 1)));
}

TEST(Review, AFixedRangeChangesTheVerdict) {
  const ReadOptions hand{.stacks = hand_with(kFolds)};
  EXPECT_EQ(reviewed(hand, {.ranges = {{{1}, "QQ+"}}}).decisions.at(0).verdict, Verdict::right);
  EXPECT_EQ(reviewed(hand, {.ranges = {{{1}, "any"}}}).decisions.at(0).verdict, Verdict::mistake);
}

TEST(Review, CallsNothingAMistakeThatRestsOnAGuessedRange) {
  // No hand should go all in for 40 big blinds. Those that lose least by it have nines beaten.
  const std::string play =
      "Ben: raises 5850 to 6000 and is all-in\nCy: calls 5925\nAna: calls 5850";
  const ReviewedHand hand =
      for_chips(hand_with(play, {.cards = "8h 8c", .ben = 6000, .big_blind = 150})).decisions.at(0);
  EXPECT_TRUE(hand.rivals.at(0).guessed);
  EXPECT_NE(hand.verdict, Verdict::mistake);
}

TEST(Review, NeverGuessesAtTheChipsInPlay) {
  const std::string first = hand_with(kFolds);
  const std::string moved = first + hand_with(kFolds, {.ben = 7000});
  EXPECT_THAT([&] { review_as_given({.stacks = first, .payouts = "65,35"}); },
              IsRefusedWith("`players_left=3`"));
  EXPECT_THAT([&] { reviewed({.stacks = moved}); },
              IsRefusedWith("at hand 2, players or chips have come or gone"));
  EXPECT_THAT([&] { reviewed({.stacks = moved, .players_left = 30}); },
              IsRefusedWith("`average_stack`"));
  EXPECT_THAT(
      [&] {
        review_as_given(
            {.stacks = first, .payouts = "65,35", .entrants = 9, .starting_stack = "1000"});
      },
      IsRefusedWith("`total_chips`"));
  const Review one =
      reviewed({.stacks = moved, .players_left = 30, .average_stack = "5000", .hand = "1"});
  EXPECT_EQ(one.decisions.at(0).spot.players(), 30);
}

TEST(Review, FollowsTheFieldByFinishesAndThenByItsChips) {
  const auto with_finish = [](const std::string& place) {
    return hand_with(kFolds + "\nBen finished the tournament in " + place + " place");
  };
  // The last table has all 37,000 chips.
  std::string history = with_finish("8th");
  history += hand_with(kFolds);
  history += with_finish("5th");
  history += hand_with("Ben: folds\nCy: calls 200\nAna: checks", {.ben = 21'500});
  Review result = review_as_given(
      {.stacks = history, .payouts = "65,35", .entrants = 10, .starting_stack = "3700"},
      {.accuracy = 1});
  std::ranges::sort(result.decisions, {}, &ReviewedHand::position);
  const auto left = [](auto... counts) {
    return Field(&ReviewedHand::players_left, FieldsAre(counts...));
  };
  EXPECT_THAT(result.decisions,
              ElementsAre(left(8, 8, 10), left(5, 7, 7), left(5, 5, 7), left(3, 3, 3)));
  EXPECT_EQ(result.decisions[1].spot.players(), 7);
  EXPECT_EQ(result.decisions[1].spot.unseen.value().average, 18'500 / 4.0);
}

TEST(Review, NotesARangeForASeatThatDidNotPlay) {
  const auto said_of = [](std::size_t seat) {
    Diagnostics said;
    (void)review({.stacks = hand_with(kFolds)},
                 {.ranges = {{{seat}, "any"}}, .for_chips = true, .accuracy = 1}, said);
    return std::ranges::count(said, "range_unplayed", &Diagnostic::code);
  };
  EXPECT_EQ(said_of(1), 0);
  EXPECT_EQ(said_of(2), 1);
}

TEST(Review, CallsNothingAMistakeThatTurnsOnThePlayersLeft) {
  // With five seats to win and six left, jacks must fold. With eleven left they must call.
  const std::string call = "Ben: raises 5600 to 6000 and is all-in\nCy: folds\nAna: calls 5600";
  const ReadOptions hand{.stacks = hand_with(call, {.cards = "Jh Jc", .ben = 6000}),
                         .payouts = "10,10,10,10,10"};
  const auto verdict = [&](std::optional<std::uint64_t> players_left) {
    ReadOptions reading = hand;
    reading.total_chips = "43000";
    reading.players_left = players_left;
    return review_as_given(reading).decisions.at(0).verdict;
  };
  EXPECT_EQ(verdict(6), Verdict::mistake);
  EXPECT_EQ(verdict(11), Verdict::right);
  EXPECT_EQ(verdict({}), Verdict::depends_on_field);
}

TEST(Review, AFinishingPlaceProvesTheFinalTableAndTheChipsInPlay) {
  std::string history = hand_with(kFolds, {.ben = 100});
  history += hand_with(kFolds);
  const auto ending_in = [&](const std::string& place, std::optional<std::uint64_t> left = {}) {
    const std::string last =
        hand_with(kFolds + "\nBen finished the tournament in " + place + " place");
    return review_as_given({.stacks = history + last, .payouts = "65,35", .players_left = left},
                           {.accuracy = 1});
  };
  const Review result = ending_in("3rd");
  EXPECT_EQ(std::ranges::count(result.decisions, 3, [](auto& hand) { return hand.spot.players(); }),
            2);
  EXPECT_THAT([&] { ending_in("4th"); }, IsRefusedWith("`entrants`"));
  EXPECT_THAT([&] { ending_in("14th", 3); }, IsRefusedWith("someone finishes 14th"));
}

TEST(Review, RefusesWhatCannotHoldForEveryHand) {
  const std::string first = hand_with(kFolds);
  std::string second = hand_with(kFolds);
  EXPECT_THAT([&] { reviewed({.stacks = first + second, .blinds = "300/600"}); },
              IsRefusedWith("for one hand"));
  second.replace(second.find("#1,"), 2, "#2");
  EXPECT_THAT([&] { reviewed({.stacks = first + second}); }, IsRefusedWith("`tournament`"));
  EXPECT_THAT(reviewed({.stacks = first + second, .tournament = "2"}).decisions,
              ElementsAre(Field(&ReviewedHand::tournament, "2")));
  EXPECT_EQ(for_chips(first + second).decisions.size(), 2);
}

TEST(Review, AKnockoutNeedsItsBountiesUnlessItIsPlayedForChips) {
  std::string hand = hand_with(kFolds);
  hand.replace(hand.find("$8"), 2, "$4+$4");
  EXPECT_THAT([&] { reviewed({.stacks = hand}); }, IsRefusedWith("GG's table shows only half"));
  EXPECT_EQ(reviewed({.stacks = hand, .no_bounties = true}).decisions.size(), 1);
  EXPECT_EQ(for_chips(hand).decisions.size(), 1);
  EXPECT_THAT(
      reviewed({.stacks = hand, .bounties = "4", .progressive = 0}).decisions.at(0).spot.bounties,
      ElementsAre(4, 4, 4));
  EXPECT_THAT(reviewed({.stacks = hand, .mystery_pool = "90", .mystery_from = 9})
                  .decisions.at(0)
                  .spot.bounties,
              ElementsAre(30, 30, 30));
}

TEST(Review, GivesTheSameBitsOnAnyThreads) {
  const auto costs = [](unsigned threads) {
    std::vector<double> all;
    const ReadOptions history{.file = PAYJUMP_SOURCE_DIR "/data/hands.txt"};
    for (const ReviewedHand& hand :
         review_as_given(history, {.for_chips = true, .accuracy = 1, .threads = threads}).decisions)
      all.push_back(hand.node.gain[1][hand.hand]);
    return all;
  };
  EXPECT_EQ(costs(1), costs(2));
}

TEST(Review, RefusesAnotherGameAndCountsWhatATimeLimitLeaves) {
  std::string hand = hand_with(kFolds);
  EXPECT_THAT(reviewed({.stacks = hand}, {.time_limit = 1e-9}).passed_over,
              ElementsAre(Field(&PassedHand::reason, HasSubstr("stopped"))));
  hand.replace(hand.find('\''), 1, "’");
  EXPECT_EQ(reviewed({.stacks = hand}).decisions.size(), 1);
  hand.replace(hand.find("Hold’em No Limit"), 18, "Omaha Pot Limit");
  EXPECT_THAT([&] { reviewed({.stacks = hand}); }, IsRefusedWith("not no-limit hold'em"));
}

}  // namespace
}  // namespace payjump::app
