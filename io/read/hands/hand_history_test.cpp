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
  EXPECT_EQ(spot.names, Texts({"alfa (1)", "b: (9 in chips)", "777"}));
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

TEST(HandHistory, TakesTheNewestHandUnlessOneIsChosen) {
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

TEST(HandHistory, FindsTheNewestHandInAnyOrder) {
  const auto old = [](const char* id, const char* time) { return stars_hand(id, time, kTwoSeats); };
  const auto newest = [](const char* id, const char* time) {
    return stars_hand(id, time, kLaterSeats);
  };
  for (const std::string& text :
       {newest("1002", "10:00:00") + old("1001", "9:59:00"), newest("1000", "") + old("999", ""),
        newest("1002", "10:00:00") + old("1001", "10:00:00"),
        old("1002", "9:00:00") + newest("1003", "9:01:00") + old("1001", "8:59:00"),
        old("1002", "") + newest("1003", "") + old("1001", ""),
        // The clocks go back.
        old("1001", "1:57:00") + old("1002", "1:58:00") + old("1003", "1:59:00") +
            newest("1004", "1:00:00")}) {
    const TriedReading reading = reading_of(Part::stacks, text);
    EXPECT_EQ(reading.spot.stacks, Amounts({100, 700})) << text;
    EXPECT_THAT(reading.said, testing::IsEmpty());
  }
}

TEST(HandHistory, AHeadingMayFollowALineThatWasCutOff) {
  const std::string text = stars_hand("1001", "9:59:00", kTwoSeats) +
                           "bravo: " + stars_hand("1002", "10:00:00", kLaterSeats);
  EXPECT_EQ(spot_read(Part::stacks, text).stacks, Amounts({100, 700}));
}

TEST(HandHistory, AnIdHasNoPunctuation) {
  for (const std::string& text : {"Some Hand #1400321, Tournament #8\n" + kTwoSeats,
                                  "***** Hand History for Game #1400321 *****\n" + kTwoSeats,
                                  "Game ID: #1400321, 100/200\n" + kTwoSeats,
                                  std::string(R"({"ohh": {"game_number": "#1400321", "players": [
            {"seat": 1, "starting_stack": 5}, {"seat": 2, "starting_stack": 3}]}})")}) {
    const TriedReading reading =
        reading_of(Part::stacks, text, options_with(&ReadOptions::hand, "1400321"));
    ASSERT_EQ(reading.refusal, "") << text;
    EXPECT_EQ(reading.hands.at(0).id, "1400321");
  }
}

TEST(HandHistory, RefusesADamagedHand) {
  expect_refusals(
      Part::stacks,
      {{kTwoSeats + "Seat 3: charlie (1) (24", "line 3: 'charlie (1) (24' shows no stack"},
       {kTwoSeats + "Seat 3: charlie (1) (2x4 in chips)",
        "line 3: 'charlie (1) (2x4 in chips)' shows no stack"},
       {kTwoSeats + kTwoSeats, "taken twice"},
       {kTwoSeats + "\x1B[31mSeat 3: charlie (24 in chips)\x1B[0m", "colour codes"},

       {stars_hand("1001", "9:00:00", kTwoSeats) + "PokerStars Hand #1002: Tournament",
        "cut short"}});
}

const std::string kStarsHeading =
    "PokerStars Hand #1001: Tournament #5, $10+$1 USD Hold'em No Limit - Level X (200/400)\n";
const std::string kThreeSeats = "Seat 1: a (6000)\nSeat 2: a b (3000)\nSeat 4: c (4500)\n";

/// One hand in each format that has actions: "a b" shoves from the button, and the hero calls.
const Texts kShoves{
    kStarsHeading + kThreeSeats +
        "a: posts the ante 50\na b: posts the ante 50\nc: posts the ante 50\nc: posts small blind "
        "200\n"
        "a: posts big blind 400\n*** HOLE CARDS ***\nDealt to a b\nDealt to a [Kh 7c]\n"
        "a b: raises 2,550 to 2,950 and is all-in\nc: folds\na: calls 2,550\n*** FLOP *** [2c 3d "
        "4h]\na: checks\n",
    "Winamax Poker - Tournament \"X\" - HandId: #1-2-3 - Holdem no limit (50/200/400)\n" +
        kThreeSeats +
        "*** ANTE/BLINDS ***\na posts ante 50\na b posts ante 50\nc posts ante 50\nc posts small "
        "blind 200\n"
        "a posts big blind 400\nDealt to a [Kh 7c]\n*** PRE-FLOP ***\na b raises 2550 to 2950 and "
        "is all-in\nc folds\na calls 2550\n",
    "Weplay Hand #1001: Tournament (Cup (2))#5, $20+$2 Hold'em No Limit - Level XIV (50/100)\n" +
        kThreeSeats +
        "a: posts the ante 50\na b: posts the ante 50\nc: posts the ante 50\nc: posts small blind "
        "200\n"
        "a: posts big blind 400\nDealt to a [Kh 7c]\na b: raises 2950 to 2950 and is all-in\nc: "
        "folds\na: calls 2550\n",
    "*** HEADER ***\nSite: Betclic.fr\nGame Mode: Spin\nGame Type: NL Texas Hold'em\nGame ID: "
    "01KA5\nHand ID: 01KB7\n"
    "Blinds: 200/400\n*** PLAYERS ***\nSeat 1: a (6000) [BB Hero]\nSeat 2: a b (3000) [BTN]\nSeat "
    "4: c (4500) [SB]\n"
    "*** HOLE CARDS ***\na b: [Ah Ad]\na: [Kh 7c]\n*** PRE-FLOP ***\n19:12:05 - a: Posts Ante "
    "50\n19:12:05 - a b: Posts Ante 50\n"
    "19:12:05 - c: Posts Ante 50\n19:12:05 - c: Posts SB 200\n19:12:05 - a: Posts BB 400\n"
    "19:12:09 - a b: Raises to 2950 and is all-in\n19:12:10 - c: Folds\n19:12:11 - a: Calls 2550\n",
    R"(<session><general><gametype>Holdem NL</gametype><nickname>a</nickname></general><game gamecode="1"><general><players>
       <player seat="1" name="a" chips="6,000"/><player seat="2" name="a b" chips="3,000" dealer="1"/>
       <player seat="4" name="c" chips="4,500"/></players></general><round no="0">
       <action no="1" player="a" type="15" sum="50"/><action no="2" player="a b" type="15" sum="50"/>
       <action no="3" player="c" type="15" sum="50"/><action no="4" player="c" type="1" sum="200"/>
       <action no="5" player="a" type="2" sum="400"/></round><round no="1">
       <cards player="a">HK C7</cards><action no="8" player="a" type="3" sum="2,550"/>
       <cards player="a b">X X</cards><action no="6" player="a b" type="7" sum="2,950"/>
       <cards player="c">X X</cards><action no="7" player="c" type="0" sum="0"/></round></game></session>)",
    R"({"ohh": {"game_type": "Holdem", "hero_player_id": 0, "players": [
       {"id": 0, "seat": 1, "name": "a", "starting_stack": 6000}, {"id": 1, "seat": 2, "name": "a b", "starting_stack": 3000},
       {"id": 2, "seat": 4, "name": "c", "starting_stack": 4500}], "rounds": [{"actions": [
       {"player_id": 0, "action": "Post Ante", "amount": 50}, {"player_id": 1, "action": "Post Ante", "amount": 50},
       {"player_id": 2, "action": "Post Ante", "amount": 50}, {"player_id": 2, "action": "Post SB", "amount": 200},
       {"player_id": 0, "action": "Post BB", "amount": 400}, {"player_id": 0, "action": "Dealt Cards", "cards": ["Kh", "7c"]},
       {"player_id": 1, "action": "Raise", "amount": 2950, "is_allin": true}, {"player_id": 2, "action": "Fold"},
       {"player_id": 0, "action": "Call", "amount": 2550}]}]}})",
    R"([1]
variant = 'NT'
antes = [50, 50, 50]
blinds_or_straddles = [200, 400, 0]
starting_stacks = [4500, 6000, 3000]
players = ['c', 'a', 'a b']
actions = ['d dh p1 ????', 'd dh p2 Kh7c', 'p3 cbr 2950', 'p1 f', 'p2 cc', 'd db 2c3d4h', 'p2 cc']
)"};

TEST(HandHistory, GivesTheHerosCardsAndTheActionsBeforeTheFlop) {
  for (const std::string& text : kShoves) {
    const TriedReading reading = reading_of(Part::stacks, text);
    ASSERT_EQ(reading.hands.size(), 1U) << text << reading.refusal;
    const Hand& hand = reading.hands.front();
    const auto seat = [&](const char* name) {
      return std::ranges::find(hand.table.names, name) - hand.table.names.begin();
    };
    EXPECT_EQ(hand.table.blinds, (Blinds{200, 400, 50})) << text;
    EXPECT_EQ(hand.table.button, seat("a b")) << text;
    EXPECT_EQ(hand.hero, seat("a")) << text;
    EXPECT_EQ(hand.hero_cards(), "Kh7c") << text;
    EXPECT_TRUE(hand.is_no_limit_holdem) << text;
    EXPECT_THAT(hand.actions, testing::ElementsAre(
                                  testing::FieldsAre(seat("a b"), Move::raise, 2950, true, false),
                                  testing::FieldsAre(seat("c"), Move::fold, 200, false, false),
                                  testing::FieldsAre(seat("a"), Move::call, 2950, false, false)))
        << text;
  }
}

TEST(HandHistory, FindsTheHeroByTheRoomsMarkWhereOthersCardsAreShownToo) {
  const Hand unibet = reading_of(Part::stacks,
                                 "Unibet Hand #1001, Tournament #5, €1.86 + €0.14 - 30.00/60.00 - "
                                 "No Limit Hold'Em - UTC 19:12:05 2026/02/11\n"
                                 "*** Seated players ***\nSeat 1: a (480)\nSeat 3: b[Unibet_0a] "
                                 "(420)\n*** Blinds and button ***\n"
                                 "a has the button\na posts small blind 30\nb[Unibet_0a] posts big "
                                 "blind 60\n*** Hole cards ***\n"
                                 "Dealt to a [Qc Kh]\nDealt to b[Unibet_0a] [Ad 9s]\n*** Preflop "
                                 "***\na raises 450 to 480, and is all-in\n")
                          .hands.at(0);
  EXPECT_EQ(std::tuple(unibet.hero, unibet.tournament, unibet.time),
            std::tuple(1U, "5", "2026-02-11 19:12:05"));
  EXPECT_THAT(unibet.cards, testing::ElementsAre("QcKh", "Ad9s"));

  // Its seats' numbers are the players' own, and a post that is all in does not say which it is.
  const Hand bovada =
      reading_of(Part::stacks,
                 "Ignition Hand #1001: HOLDEM Tournament #M-5 TBL#1, Turbo- Level 8 (200/400) - "
                 "2026-01-02 22:48:15\n"
                 "Seat 9: UTG (30 in chips)\nSeat 2: Dealer [ME] (9,000 in chips)\nSeat 7: Small "
                 "Blind (800 in chips)\n"
                 "Seat 4: Big Blind (277 in chips)\nUTG : All-in 30\nDealer [ME] : Ante chip 40\n"
                 "Small Blind : Ante chip 40\nBig Blind : Ante chip 40\nSmall Blind : Ante/Small "
                 "blind 200\n"
                 "Big Blind : All-in 237\n*** HOLE CARDS ***\nUTG : Card dealt to a spot [4d Js]\n"
                 "Dealer [ME] : Card dealt to a spot [As 6c]\nDealer [ME] : Call 400\nSmall Blind "
                 ": Folds(timeout)\n"
                 "*** FLOP *** [8s Qd Qs]\nUTG : Ranking 17\n")
          .hands.at(0);
  EXPECT_EQ(std::tuple(bovada.hero_cards(), bovada.tournament, bovada.last_place),
            std::tuple("As6c", "M-5", 17U));
  EXPECT_EQ(std::tuple(bovada.table.blinds, bovada.table.button),
            std::tuple(Blinds{200, 400, 40}, 1U));
  EXPECT_THAT(bovada.actions,
              testing::ElementsAre(testing::FieldsAre(1, Move::call, 400, false, false),
                                   testing::FieldsAre(2, Move::fold, 200, false, true)));
}

TEST(HandHistory, GivesEachRoomsBlindsAnteAndButton) {
  const std::string seats =
      "Seat 1: a ( 18.650 € )\nSeat 2: b ( 7.725 € ) - VPIP: 21\nSeat 4: c ( 25.900 € )\n";
  for (
      const std::string& text : Texts{
          "Game #7001 starts.\n#Game No : 7001\n***** Hand History for Game 7001 *****\nTrny: 5\n" +
              seats +
              "a posts ante [50]\nb posts ante [50]\nc posts small blind [600].\na posts big blind "
              "[1.200].\nGame #7002 starts.",
          "Game Hand #7001 - Tournament #4\n" + seats +
              "Seat 7: d will be allowed to play after the button\na posts ante 50.00\nb posts "
              "ante 50.00\n"
              "c posts the small blind 600.00\na posts the big blind 1200.00\n",
          "***** Hand History for Game 7001 *****\nTrny: 5 Blinds(1/2)\nSeat 3 is the button\n" +
              seats + "Blinds-Antes(600/1,200 -50)\n",
          R"(<session><game gamecode="7001"><general><players><player seat="2" name="b" chips="7,725"/>
              <player seat="1" name="a" chips="18,650"/><player seat="4" name="c" chips="25,900"/></players></general>
              <round no="0"><action player="a" type="15" sum="50"/><action player="b" type="15" sum="50"/>
              <action player="c" type="1" sum="600"/><action player="a" type="2" sum="1,200"/></round></game>)"}) {
    const TriedReading reading = reading_of(Part::stacks, text);
    EXPECT_EQ(reading.spot.stacks, Amounts({18650, 7725, 25900})) << text << reading.refusal;
    EXPECT_EQ(reading.spot.blinds, (Blinds{600, 1200, 50})) << text;
    EXPECT_EQ(reading.spot.button, 1U) << text;
    EXPECT_THAT(reading.warnings, testing::IsEmpty()) << text;
  }
}

TEST(HandHistory, TakesNoPotOnTopOfItsStacks) {
  Warnings warnings;
  EXPECT_THAT(
      [&] { (void)read_spot({.stacks = kStarsHeading + kThreeSeats, .pot = 600}, warnings); },
      testing::ThrowsMessage<ReadError>(testing::HasSubstr("before the hand")));
}

TEST(HandHistory, AKindThatIsNotReadIsRefusedAsWhatItIs) {
  expect_refusals(Part::stacks,
                  {{"Starting Hand #7700428000\nSeat 1: a - 18,900\nSeat 2: b - 8,225", "of PKR's"},
                   {"Mão PokerStars #7700425000:\nLugar 1: a (18825 em fichas)\n*** SUMÁRIO ***",
                    "another room or language"},
                   {"<table><td>a</td><td>500</td></table>", "XML or a web page"}});
  expect_refusals(
      Part::payouts,
      {{"***** Cassava Tournament Summary *****\nTournament ID: 71204583", "summary of 888's"},
       {"Tournament #71204583\n1st : Hero, $402\nYou finished in 1st place.", "summary"}});
}

}  // namespace
}  // namespace payjump::io
