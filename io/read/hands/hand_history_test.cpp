#include "testing/reading_fixture.hpp"

namespace payjump::io {
namespace {

std::string stars_hand(const std::string& id, const std::string& time, const std::string& seats) {
  return "PokerStars Hand #" + id +
         ": Tournament #5, $10+$1 USD Hold'em No Limit - Level XII (350/700) - 2026/01/04 " + time +
         " ET\nTable '5 1' 9-max Seat #1 is the button\n" + seats +
         "alfa said, \"Hand #999 was mine\"\n*** HOLE CARDS ***\n*** SUMMARY ***\nSeat 1: alfa "
         "(button) collected (1305)\n\n";
}

const std::string kTwoSeats = "Seat 1: alfa (500 in chips)\nSeat 2: bravo (300 in chips)\n";
const std::string kLaterSeats = "Seat 1: alfa (100 in chips)\nSeat 2: bravo (700 in chips)\n";

TEST(HandHistory, ReadsTheSeatsBeforeTheSummary) {
  const Spot spot = spot_read(
      Part::stacks,
      stars_hand(
          "1001", "9:00:00",
          "Seat 1: alfa (1) (5120 in chips) \nSeat 4: b: (9 in chips) (3438 in chips) is sitting "
          "out\n"
          "Seat 9: 777 (24 in chips) out of hand (moved from another table into small blind)\n"));
  EXPECT_EQ(spot.stacks, Amounts({5120, 3438, 24}));
  EXPECT_EQ(spot.names, Names({"alfa (1)", "b: (9 in chips)", "777"}));
  EXPECT_TRUE(spot.others_unknown);
}

TEST(HandHistory, ReadsEachRoomsStacksAndBounties) {
  for (const char* text : {"Seat 1: a (5,120 in chips, $1,009 bounty)\nSeat 2: b (3,438 in chips, "
                           "$17.43 bounty) is sitting out",
                           "Winamax Poker - Tournament \"X\" - HandId: #1-128-1 - Holdem\nSeat 1: "
                           "a (5120, 1009€ bounty)\nSeat 2: b (3438, 17,43€ bounty)",
                           "Poker Hand #TM1001: Tournament #2\nSeat 1: a (5,120 in chips) $1009 "
                           "bounty\nSeat 2: b (3,438 in chips) $17.43 bounty"}) {
    const Spot spot = spot_read(Part::stacks, text);
    EXPECT_EQ(spot.stacks, Amounts({5120, 3438})) << text;
    EXPECT_EQ(spot.bounties, Amounts({1009, 17.43})) << text;
  }
  const std::string plain =
      "Winamax Poker - HandId: #1-2-3 - Holdem\nSeat 1: a (5120)\nSeat 2: b (3438)\n*** SUMMARY "
      "***\nSeat 1: a (button) won 5";
  EXPECT_EQ(spot_read(Part::stacks, plain).stacks, Amounts({5120, 3438}));
}

TEST(HandHistory, TakesTheLastHandUnlessOneIsChosen) {
  const std::string text =
      stars_hand("1001", "9:59:00", kTwoSeats) + stars_hand("1002", "10:00:00", kLaterSeats);
  EXPECT_EQ(spot_read(Part::stacks, text).stacks, Amounts({100, 700}));
  EXPECT_THAT(reading_of(Part::stacks, text).warnings, testing::IsEmpty());
  for (const char* hand : {"1", "1001", "#1001"}) {
    EXPECT_EQ(spot_read(Part::stacks, text, options_with(&ReadOptions::hand, hand)).stacks,
              Amounts({500, 300}));
  }
  expect_refusals(Part::stacks, {{text, "a position from 1 to 2"}},
                  options_with(&ReadOptions::hand, "3"));
}

TEST(HandHistory, WarnsWhereTheNewestHandComesFirst) {
  expect_warnings(Part::stacks, {{stars_hand("1002", "10:00:00", kLaterSeats) +
                                      stars_hand("1001", "9:59:00", kTwoSeats),
                                  "--hand 1"}});
}

TEST(HandHistory, RefusesADamagedHand) {
  expect_refusals(Part::stacks,
                  {{kTwoSeats + "Seat 3: charlie (1) (24", "line 3"},
                   {kTwoSeats + "Seat 3: charlie (1) (2x4 in chips)", "line 3"},
                   {kTwoSeats + kTwoSeats, "taken twice"},
                   {kTwoSeats + "Seat 3: charlie (24 in chips, $5 bounty)", "--no-bounties"},
                   {stars_hand("1001", "9:00:00", kTwoSeats) + "PokerStars Hand #1002: Tournament",
                    "cut short"}});
}

}  // namespace
}  // namespace payjump::io
