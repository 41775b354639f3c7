#include <numeric>
#include <payjump/future.hpp>
#include <payjump/pushfold.hpp>

#include "app/settings/positions.hpp"
#include "testing/reading_fixture.hpp"
#include "testing/refusal_matcher.hpp"

namespace payjump::io {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;

/// Seats a, b, c and so on at 200/400. A stack may have a remark after it.
std::string logged_hand(const Texts& stacks, int button, const std::string& play) {
  std::string text =
      "PokerStars Hand #1001: Tournament #5, $10+$1 USD Hold'em No Limit - Level X (200/400)\n"
      "Table '5 1' 9-max Seat #" +
      std::to_string(button) + " is the button\n";
  for (std::size_t seat = 0; seat < stacks.size(); ++seat) {
    std::string stack = stacks[seat] + ' ';
    stack.insert(stack.find(' '), " in chips)");
    text += "Seat " + std::to_string(seat + 1) + ": " + char('a' + seat) + " (" + stack + '\n';
  }
  return text + play;
}

Spot logged_spot(const Texts& stacks, int button, const std::string& play) {
  Spot spot = spot_read(Part::stacks, logged_hand(stacks, button, play));
  spot.others_unknown = false;
  spot.payouts = {50, 30, 20};
  return spot;
}

Texts positions_in(const Spot& spot) {
  Warnings warnings;
  const Seats order = push_fold(spot, {.for_chips = true, .accuracy = 1}, warnings).order;
  Texts positions;
  for (std::size_t seat = 0; seat < spot.stacks.size(); ++seat)
    positions.emplace_back(app::Positions{spot, order}.of(seat));
  return positions;
}

const Texts kFourStacks{"4000", "3000", "2000", "1000"};
const std::string kBlindsOfCAndD = "c: posts small blind 200\nd: posts big blind 400\n";

TEST(HandLog, ASeatThatIsNotDealtInTakesNoPosition) {
  const Texts marked{"4000", "3000 out of hand (moved from another table)", "2000", "1000"};
  for (const Spot& spot :
       {logged_spot(marked, 1, kBlindsOfCAndD), logged_spot(kFourStacks, 1, kBlindsOfCAndD),
        logged_spot(kFourStacks, 2, kBlindsOfCAndD + "a: folds\nc: folds"),
        logged_spot(kFourStacks, 2,
                    "a: posts the ante 9\nc: posts the ante 9\n" + kBlindsOfCAndD)}) {
    EXPECT_EQ(spot.stacks, Amounts({4000, 3000, 2000, 1000}));
    EXPECT_EQ(spot.not_dealt_in, Seats{1});
    EXPECT_EQ(positions_in(spot), Texts({"BTN", "", "SB", "BB"}));
  }
  EXPECT_EQ(positions_in(logged_spot(kFourStacks, 1,
                                     "b: posts small blind 200\nd: posts big blind 400\na: folds")),
            Texts({"BTN", "SB", "", "BB"}));
  EXPECT_EQ(positions_in(logged_spot(kFourStacks, 3, kBlindsOfCAndD + "c: folds")),
            Texts({"", "", "SB", "BB"}));
}

TEST(HandLog, AHandThatIsCutShortLeavesNobodyOut) {
  EXPECT_EQ(logged_spot(kFourStacks, 2, kBlindsOfCAndD + "a: folds").not_dealt_in, Seats());
}

TEST(HandLog, ASeatThatGetsCardsIsDealtIn) {
  EXPECT_EQ(
      logged_spot(kFourStacks, 2, kBlindsOfCAndD + "Dealt to b\na: folds\nc: folds").not_dealt_in,
      Seats());
  const Spot spot = spot_read(Part::stacks, R"(<session><game><general><players>
      <player seat="1" name="a" chips="900"/><player seat="2" name="b" chips="900"/>
      <player seat="3" name="c" chips="900"/><player seat="4" name="d" chips="900"/></players></general>
      <round no="0"><action player="c" type="1" sum="20"/><action player="d" type="2" sum="40"/></round>
      <round no="1"><cards player="a"/><cards player="c"/><cards player="d"/></round></game></session>)");
  EXPECT_EQ(spot.not_dealt_in, Seats{1});
  EXPECT_EQ(spot.button, 0U);
}

TEST(HandLog, AnOpenHistorysSeatThatSitsOutIsAwayOnlyIfItPosts) {
  const Spot spot = spot_read(Part::stacks, R"({"ohh": {"players": [
      {"id": 1, "seat": 1, "name": "a", "starting_stack": 900},
      {"id": 2, "seat": 2, "name": "b", "starting_stack": 900, "is_sitting_out": true},
      {"id": 3, "seat": 3, "name": "c", "starting_stack": 900, "is_sitting_out": true}],
      "rounds": [{"actions": [{"player_id": 1, "action": "Post SB", "amount": 20},
                              {"player_id": 2, "action": "Post BB", "amount": 40}]}]}})");
  EXPECT_EQ(spot.away, Seats{1});
  EXPECT_EQ(spot.not_dealt_in, Seats{2});
  EXPECT_EQ(spot.button, 0U);
}

TEST(HandLog, ASeatThatIsNotDealtInCountsAsAPlayerElsewhere) {
  const Spot spot = logged_spot(kFourStacks, 1, kBlindsOfCAndD);
  const Spot apart{.stacks = {4000, 2000, 1000},
                   .payouts = spot.payouts,
                   .others = {3000},
                   .blinds = {200, 400}};
  Warnings warnings;
  EXPECT_THAT(push_fold(spot, {.accuracy = 0.05}, warnings).equities,
              Pointwise(DoubleNear(1e-6), push_fold(apart, {.accuracy = 0.05}, warnings).equities));
}

// Each short stack is all in from its blind, so whose blind comes next decides who loses.
TEST(HandLog, ASeatThatIsNotDealtInPlaysTheLaterHands) {
  const Spot spot = logged_spot({"4000", "300 out of hand", "4000", "4000"}, 1, kBlindsOfCAndD);
  Warnings warnings;
  const auto after = [&](std::size_t hands) {
    const FutureEquities result = future_equities(spot, {hands}, warnings);
    EXPECT_NEAR(std::reduce(result.values.prizes.begin(), result.values.prizes.end()), 100, 1e-9);
    return result.values.prizes[1] - result.icm.prizes[1];
  };
  EXPECT_GT(after(1), 0);  // the others can only bust each other
  EXPECT_LT(after(3), after(2) - 0.1);
  const PushFold solved = push_fold(spot, {.accuracy = 0.1, .future = {1}}, warnings);
  EXPECT_EQ(solved.order, Seats({0, 2, 3}));
  const std::vector<double> icm = spot_equities(spot).values.prizes;
  EXPECT_THAT(solved.equities_before, Pointwise(DoubleNear(1e-9), {icm[0], icm[2], icm[3]}));
}

TEST(HandLog, APlayerIsAwayUntilThereIsASignOfThem) {
  const auto away = [](const std::string& play) {
    return logged_spot({"4000", "3000", "2000", "1000 is sitting out"}, 2, kBlindsOfCAndD + play)
        .away;
  };
  EXPECT_EQ(away("a: folds\na is sitting out\nb: folds"), Seats{3});
  EXPECT_EQ(away("b is sitting out\na: folds\nb: folds"), Seats({1, 3}));
  EXPECT_EQ(away("d has returned\na: folds"), Seats());
  EXPECT_EQ(away("a: raises 400 to 800\nb: folds\nc: folds\nd: calls 400"), Seats());
}

TEST(HandLog, APlayerWhoIsAwayFoldsUnlessARangeSaysOtherwise) {
  Spot spot = logged_spot({"4000", "3000", "2000", "1000 is sitting out"}, 2, kBlindsOfCAndD);
  Warnings warnings;
  const Decision call{3, {2}};
  const auto share = [&](const std::vector<FixedRange>& ranges) {
    const PushFold solved = push_fold(spot, {.ranges = ranges, .accuracy = 0.1}, warnings);
    return std::ranges::find(solved.nodes, call, &PushFoldNode::decision)->share;
  };
  EXPECT_EQ(share({}), 0);
  EXPECT_EQ(share({{call, "any"}}), 1);
  spot.stacks[3] = 300;
  EXPECT_THAT([&] { share({}); }, IsRefusedWith("away is all in"));
}

TEST(HandLog, ADeadSmallBlindComesBack) {
  Spot spot = logged_spot(kFourStacks, 2, "c: posts big blind 400\nd: folds");
  EXPECT_EQ(spot.blinds, (Blinds{200, 400}));
  EXPECT_TRUE(spot.dead_small_blind);
  EXPECT_EQ(positions_in(spot), Texts({"CO", "BTN", "BB", "HJ"}));

  const Spot as_a_level{
      .stacks = spot.stacks, .payouts = spot.payouts, .blinds = {0, 400}, .button = 0};
  Warnings warnings;
  EXPECT_EQ(future_equities(spot, {3}, warnings).values.prizes,
            future_equities(as_a_level, {3, Blinds{200, 400}}, warnings).values.prizes);
  spot.blinds.small = 0;
  EXPECT_THAT([&] { return future_equities(spot, {3}, warnings); }, IsRefusedWith("`blinds`"));
}

TEST(HandLog, ABlindMayBeAllInForTheAnte) {
  const std::string antes = "a: posts the ante 50\nb: posts the ante 50\nc: posts the ante 50\n";
  for (const Spot& spot : {logged_spot({"900", "900", "40"}, 1, antes + "b: posts small blind 200"),
                           logged_spot({"900", "40", "900"}, 1, antes + "c: posts big blind 400"),
                           logged_spot({"900", "50", "40"}, 1, antes),
                           logged_spot({"900", "130", "70"}, 1,
                                       antes + "b: posts small blind 80\nc: posts big blind 20")}) {
    EXPECT_EQ(spot.blinds, (Blinds{200, 400, 50}));
    EXPECT_EQ(spot.button, 0U);
    EXPECT_FALSE(spot.dead_small_blind);
  }
  for (const char* stack : {"90", "9000"}) {
    EXPECT_EQ(logged_spot({"900", "900", stack}, 1,
                          "c: posts the ante 400\nb: posts small blind 200\nc: posts big blind 400")
                  .blinds,
              (Blinds{200, 400, 0, 400}));
  }
}

TEST(HandLog, BlindsThatCannotBeToldAreLeftOut) {
  for (const char* play :
       {"b: posts the ante 400\nc: posts small blind 200\nd: posts big blind 400",

        "c: posts small blind 900\nd: posts big blind 1000"}) {
    const TriedReading reading = reading_of(Part::stacks, logged_hand(kFourStacks, 2, play));
    EXPECT_EQ(reading.spot.blinds.big, 0) << play;
    EXPECT_THAT(reading.said, ElementsAre(testing::Field(&Diagnostic::code, "unknown_blinds")));
  }
}

TEST(HandLog, NoButtonFitsASeatThatPlaysFromBetweenTheBlinds) {
  const Spot spot =
      logged_spot(kFourStacks, 1, "b: posts small blind 200\nd: posts big blind 400\nc: folds");
  EXPECT_EQ(spot.blinds, (Blinds{200, 400}));
  EXPECT_FALSE(spot.button);
}

TEST(HandLog, AHandWithNoButtonIsNotTakenToBeInOrderOfAction) {
  Warnings warnings;
  const Spot spot = read_spot(
      {.stacks = "Some Hand #1001, NLH\nSeat 1: a (900)\nSeat 2: b (800)", .blinds = "20/40"},
      warnings);
  EXPECT_THAT([&] { return push_fold(spot, {.for_chips = true}, warnings); },
              IsRefusedWith("`button`"));
}

TEST(HandLog, AnAllInThatRaisesNothingIsACall) {
  const std::string text =
      logged_hand({"300", "3000", "2000", "3001"}, 2,
                  kBlindsOfCAndD + "a: ALLIN 300\nb: ALLIN 3000\nc: ALLIN 1800\nd: ALLIN 2601");
  EXPECT_THAT(reading_of(Part::stacks, text).hands.at(0).actions,
              ElementsAre(testing::FieldsAre(0, Move::call, 300, true, false),
                          testing::FieldsAre(1, Move::raise, 3000, true, false),
                          testing::FieldsAre(2, Move::call, 2000, true, false),
                          testing::FieldsAre(3, Move::raise, 3001, true, false)));
}

TEST(HandLog, AnActionWrittenTwiceIsTakenOnce) {
  const std::string text =
      "***** Hand History for Game 7001 *****\nTrny: 5\nSeat 1 is the button\nSeat 1: a ( 900 )\n"
      "Seat 2: b ( 900 )\nSeat 3: c ( 900 )\nBlinds(30/60)\n"
      "a raises [150]\na raises [150]\nb folds\n";
  EXPECT_THAT(reading_of(Part::stacks, text).hands.at(0).actions,
              testing::ElementsAre(testing::FieldsAre(0, Move::raise, 150, false, false),
                                   testing::FieldsAre(1, Move::fold, testing::_, false, false)));
}

TEST(HandLog, BlindsThatAreStatedAndNotPostedAreInTheBets) {
  const std::string text =
      "***** Hand History for Game 7001 *****\nTrny: 5\nSeat 1 is the button\nSeat 1: a ( 900 )\n"
      "Seat 2: b ( 900 )\nSeat 3: c ( 900 )\nBlinds(30/60)\n";
  EXPECT_THAT(reading_of(Part::stacks, text + "a folds\nb calls [30]").hands.at(0).actions.back(),
              testing::FieldsAre(1, Move::call, 60, false, false));
  EXPECT_TRUE(spot_read(Part::stacks, text + "c folds\na folds").dead_small_blind);
  std::string four = text + "a folds\nc folds";
  four.insert(four.find("Blinds"), "Seat 4: d ( 900 )\n");
  EXPECT_EQ(spot_read(Part::stacks, four).not_dealt_in, Seats{1});
}

}  // namespace
}  // namespace payjump::io
