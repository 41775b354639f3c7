#include "io/read/spot_loader.hpp"

#include "analysis/spot/spot.hpp"
#include "testing/reading_fixture.hpp"
#include "testing/refusal_matcher.hpp"

namespace payjump::io {
namespace {

auto Says(Diagnostic::Kind kind, const std::string& words) {
  return testing::AllOf(testing::Field(&Diagnostic::kind, kind),
                        testing::Field(&Diagnostic::cause, testing::HasSubstr(words)));
}
constexpr auto kNote = Diagnostic::Kind::note;
constexpr auto kWarning = Diagnostic::Kind::warning;

class SpotLoader : public testing::Test {
 protected:
  Spot load(const std::string& json) { return SpotLineReader(options, said).read(json, said).spot; }

  /// By the reader, or by whatever goes on to price the spot.
  void expect_refusal(const std::string& json, const std::string& words) {
    EXPECT_THAT([&] { analysis::check_bounties_complete(load(json)); }, IsRefusedWith(words))
        << json;
  }

  static constexpr const char* kHeadsUp = R"({"stacks": [600, 400], "payouts": [5, 3]})";

  ReadOptions options;
  Diagnostics said;
};

TEST_F(SpotLoader, OptionsCompleteOrOverrideTheSpot) {
  options.stacks = "7,3";
  options.payouts = "9,1,0,0";
  const Spot spot = load(R"({"stacks": [1, 1], "names": ["a", "b"], "others": [4]})");
  EXPECT_EQ(spot.stacks, Amounts({7, 3}));
  EXPECT_EQ(spot.payouts, Amounts({9, 1}));
  EXPECT_EQ(spot.names, Texts({"a", "b"}));
  EXPECT_EQ(spot.others, Amounts{4});
}

TEST_F(SpotLoader, AWholeSpotAsStacksBringsItsPrizesUnlessOthersAreGiven) {
  options.stacks = kHeadsUp;
  EXPECT_EQ(load_spot(options, said).spot.payouts, Amounts({5, 3}));
  EXPECT_THAT(said, testing::IsEmpty());
  options.payouts = "9,1";
  const SpotLine line = load_spot(options, said);
  EXPECT_EQ(line.spot.payouts, Amounts({9, 1}));
  EXPECT_THAT(said, testing::ElementsAre(Says(kNote, "own prizes")));
}

TEST_F(SpotLoader, BountiesDoNotPassToOtherPlayers) {
  options.stacks = "b 7, a 3";
  const std::string spot =
      R"({"stacks": [1, 1], "names": ["a", "b"], "bounties": [5, 9], "payouts": [1]})";
  expect_refusal(spot, "give `bounties`, or `no_bounties`");
  options.no_bounties = true;
  EXPECT_EQ(load(spot).bounties, Amounts());
}

TEST_F(SpotLoader, StacksInBigBlindsBecomeChips) {
  for (const char* stacks : {"25 BB, 15 BB, 6.5 BB", "Name,BB\nAna,25\nBen,15\nCy,6.5",
                             "Ana 25bb\nBen 15bb\nCy 6.5bb"}) {
    options = {.stacks = stacks, .payouts = "5,3"};
    EXPECT_EQ(load("{}").stacks, Amounts({25, 15, 6.5})) << stacks;
    EXPECT_EQ(load(R"({"blinds": [50, 100]})").stacks, Amounts({2500, 1500, 650})) << stacks;
    options.blinds = "100/200";
    EXPECT_EQ(load_spot(options, said).spot.stacks, Amounts({5000, 3000, 1300})) << stacks;
  }
  options.ante = "0.125 BB";
  EXPECT_EQ(load("{}").blinds.ante, 25);
}

TEST_F(SpotLoader, BigBlindsNeverStandBesideChips) {
  options = {.stacks = "25 BB, 15 BB", .payouts = "5,3"};
  expect_refusal(R"({"others": [30000]})", "give `blinds`");
  options.players_left = 4;
  options.average_stack = "30000";
  expect_refusal("{}", "give `blinds`");
  options.average_stack = "30 BB";
  EXPECT_EQ(load("{}").unseen, UnseenOthers({2, 40, 0.6, 120}));
  options.stacks = "5000,3000";
  expect_refusal("{}", "give `blinds`");
  options.blinds = "100/200";
  EXPECT_EQ(load("{}").unseen, UnseenOthers({2, 8000, 0.6, 24000}));
  EXPECT_THAT(said, testing::IsEmpty());
  options = {.stacks = "25,15", .payouts = "5,3", .blinds = "100/200"};
  expect_refusal("{}", "every stack is below the small blind");
}

TEST_F(SpotLoader, AThirdAmountOfTheBlindsIsTheAnteThatItsSizeShows) {
  options.blinds = "100/200/25";
  EXPECT_EQ(load(kHeadsUp).blinds, (Blinds{100, 200, 25, 0}));
  options.blinds = "100/200/200";
  EXPECT_EQ(load(kHeadsUp).blinds, (Blinds{100, 200, 0, 200}));
  EXPECT_EQ(
      load(R"({"stacks": [600, 400], "payouts": [5], "blinds": [50, 100], "ante": 10})").blinds,
      (Blinds{100, 200, 0, 200}));
}

TEST_F(SpotLoader, ALadderShortOfItsPoolIsRefusedWhereMorePlacesCouldPay) {
  options.payouts = "Prize pool: $1,000\n1st $500\n2nd $300";
  EXPECT_EQ(load(R"({"stacks": [6, 4]})").payouts, Amounts({500, 300}));
  expect_refusal(R"({"stacks": [6, 4, 2]})", "`prize_pool=800`");
  options.prize_pool = "800";
  EXPECT_EQ(load(R"({"stacks": [6, 4, 2]})").payouts, Amounts({500, 300}));
  options = {.payouts = "27 places paid\n1st $500\n2nd $300"};
  expect_refusal(R"({"stacks": [6, 4, 2]})", "more than the 2 listed");
}

TEST_F(SpotLoader, TheWholeFieldIncludesTheListedStacksAndThePot) {
  options.players_left = 10;
  options.average_stack = "1.1k";
  options.pot = 400;
  EXPECT_EQ(load(kHeadsUp).unseen, UnseenOthers({8, 1200, 0.6, 11000}));
  options.pot = 0;
  options.average_stack.reset();
  options.total_chips = "9,000";
  options.spread = 0;
  EXPECT_EQ(load(kHeadsUp).unseen, UnseenOthers({8, 1000, 0, 9000}));
}

TEST_F(SpotLoader, RefusesAFieldThatDoesNotAddUp) {
  options.players_left = 10;
  expect_refusal(kHeadsUp, "needs `average_stack` or `total_chips`");
  options.total_chips = "1000";
  expect_refusal(kHeadsUp, "the listed stacks have 1000");
  options.players_left = 1;
  expect_refusal(kHeadsUp, "`players_left` is 1");
  options.players_left.reset();
  EXPECT_EQ(load(kHeadsUp).players(), 2U);  // they have all the chips
  options.total_chips = "2000";
  expect_refusal(kHeadsUp, "so give `players_left`");
}

TEST_F(SpotLoader, OneTableIsPricedOnlyOnceTheFieldIsKnown) {
  const std::string table = R"({"stacks": [6, 4], "payouts": [5], "others": "unknown"})";
  expect_refusal(table, "`players_left=2` if nobody else is playing");
  options.players_left = 2;
  EXPECT_EQ(load(table).players(), 2U);
}

TEST_F(SpotLoader, BountiesMustBeCompleteOnlyWhereTheyArePriced) {
  const std::string spot =
      R"({"stacks": [6, 4], "payouts": [5], "bounties": [1, 1], "others": [3]})";
  expect_refusal(spot, "`progressive=0`");
  options.progressive = 0.5;
  expect_refusal(spot, "`others_bounty`");
  options.no_bounties = true;
  EXPECT_EQ(load(spot).bounties, Amounts());
  options = {};
  EXPECT_EQ(load(spot).bounties, Amounts({1, 1}));
}

TEST_F(SpotLoader, BountiesAreAListOrOneAmountForEveryone) {
  const std::string spot = R"({"stacks": [6, 4], "payouts": [5], "others": [3]})";
  for (const auto& [text, expected] :
       std::vector<std::pair<const char*, Amounts>>{{"10,25", {10, 25}},
                                                    {"$12.50 $5", {12.5, 5}},
                                                    {"1,000", {1000, 1000}},
                                                    {"50", {50, 50}}}) {
    options.bounties = text;
    EXPECT_EQ(load(spot).bounties, expected) << text;
  }
  EXPECT_EQ(load(spot).others_bounty, 50);
  options.bounties = "1,2,3";
  expect_refusal(spot, "lists 3 amounts for 2 stacks");
  options.bounties = "10%";
  expect_refusal(spot, "not money");
}

TEST_F(SpotLoader, TakesBlindsAntesAndAButton) {
  const std::string spot =
      R"({"stacks": [6e3, 4e3], "names": ["a", "b"], "payouts": [5], "blinds": [1, 2], "big_blind_ante": 2})";
  options.blinds = "1k/2,000/250";
  options.button = "b";
  EXPECT_EQ(load(spot).blinds, (Blinds{1000, 2000, 0, 250}));
  EXPECT_EQ(load(spot).button, 1U);
  options.blinds = "400/200";
  expect_refusal(spot, "more than the big blind");
  options.blinds = "400";
  expect_refusal(spot, "small/big");
  options = {};
  expect_refusal(R"({"stacks": [6, 4], "payouts": [5], "button": 3})", "the 3rd stack");
}

TEST_F(SpotLoader, DoesNotAdviseAFieldSizeThatWasGiven) {
  options.players_left = 2;
  load(R"({"stacks": [5, 1], "payouts": [4, 3, 1]})");
  EXPECT_THAT(said, testing::ElementsAre(
                        testing::Field(&Diagnostic::cause, testing::EndsWith("count as paid"))));
}

TEST(ReadSpot, GivesThePartsOfARefusal) {
  Warnings warnings;
  try {
    (void)read_spot({.stacks = "5,3", .payouts = "1st 60%\n2nd 40%\n3rd x"}, warnings);
    FAIL();
  } catch (const ReadError& refusal) {
    EXPECT_EQ(refusal.fault().source, "`payouts`");
    EXPECT_EQ(refusal.fault().line, 3U);
    EXPECT_EQ(refusal.fault().code, "unread_row");
  }
}

TEST_F(SpotLoader, RefusesValuesOutOfRange) {
  expect_refusal(R"({"stacks": [5, -1], "payouts": [1]})", "the 2nd stack is -1");
  expect_refusal(R"({"stacks": [5, 1], "payouts": [1], "names": ["a"]})", "'names' lists 1");
  expect_refusal(R"({"stacks": [5], "payouts": [1], "progressive": 50})", "from 0 to 1");
  expect_refusal(R"({"stacks": [5], "others": {"players": 1e7, "average": 1}})",
                 "the limit is 10,000,000");
  expect_refusal(R"({"stacks": [5]})", "no payouts");
}

TEST_F(SpotLoader, WarnsOfALadderThatRisesOrOutnumbersThePlayers) {
  load(R"({"stacks": [5, 1], "payouts": [3, 4, 1]})");
  EXPECT_THAT(said, testing::ElementsAre(Says(kWarning, "2nd place pays 4"),
                                         Says(kNote, "3 places for 2 players")));
}

TEST_F(SpotLoader, ALineMayCarryOutcomesAndTheirWinners) {
  const SpotLineReader reader(options, said);
  const SpotLine line = reader.read(
      R"({"stacks": [6, 4], "payouts": [5], "outcomes": [[10, 0]], "winners": [[1]]})", said);
  EXPECT_EQ(line.outcomes, OutcomeRows({{10, 0}}));
  EXPECT_THAT(line.winners, testing::ElementsAre(testing::ElementsAre(0)));
  expect_refusal(R"({"stacks": [6, 4], "payouts": [5], "winners": [[1]]})",
                 "for each of the line's 'outcomes'");
}

}  // namespace
}  // namespace payjump::io
