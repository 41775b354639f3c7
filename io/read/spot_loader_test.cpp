#include "io/read/spot_loader.hpp"

#include "testing/reading_fixture.hpp"

namespace payjump::io {
namespace {

class SpotLoader : public testing::Test {
 protected:
  Spot load(const std::string& json, double pot = 0) {
    return SpotLineReader(options, use, warnings, pot).read(json, warnings).spot;
  }

  void expect_refusal(const std::string& json, const std::string& words) {
    EXPECT_THAT([&] { load(json); },
                testing::ThrowsMessage<InvalidInput>(testing::HasSubstr(words)))
        << json;
  }

  static constexpr const char* kHeadsUp = R"({"stacks": [600, 400], "payouts": [5, 3]})";

  SpotOptions options;
  SpotUse use = SpotUse::prizes_and_bounties;
  Warnings warnings;
};

TEST_F(SpotLoader, OptionsCompleteOrOverrideTheSpot) {
  options.stacks = "7,3";
  options.payouts = "9,1,0,0";
  const Spot spot = load(R"({"stacks": [1, 1], "names": ["a", "b"], "others": [4]})");
  EXPECT_EQ(spot.stacks, Amounts({7, 3}));
  EXPECT_EQ(spot.payouts, Amounts({9, 1}));
  EXPECT_EQ(spot.names, Names({"a", "b"}));
  EXPECT_EQ(spot.others, Amounts{4});
}

TEST_F(SpotLoader, BountiesDoNotPassToOtherPlayers) {
  options.stacks = "b 7, a 3";
  EXPECT_EQ(load(R"({"stacks": [1, 1], "names": ["a", "b"], "bounties": [5, 9], "payouts": [1]})")
                .bounties,
            Amounts());
  EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("bounties are left out")));
}

TEST_F(SpotLoader, TheWholeFieldIncludesTheListedStacksAndThePot) {
  options.players_left = 10;
  options.average_stack = "1.1k";
  EXPECT_EQ(load(kHeadsUp, 400).unseen, UnseenOthers({8, 1200, 0.6}));
  options.average_stack.reset();
  options.total_chips = "9,000";
  options.spread = 0;
  EXPECT_EQ(load(kHeadsUp).unseen, UnseenOthers({8, 1000, 0}));
}

TEST_F(SpotLoader, RefusesAFieldThatDoesNotAddUp) {
  options.players_left = 10;
  expect_refusal(kHeadsUp, "needs --average-stack or --total-chips");
  options.total_chips = "1000";
  expect_refusal(kHeadsUp, "the listed stacks have 1000");
  options.players_left = 1;
  expect_refusal(kHeadsUp, "--players-left is 1");
  options.players_left.reset();
  expect_refusal(kHeadsUp, "need --players-left");
}

TEST_F(SpotLoader, OneTableIsPricedOnlyOnceTheFieldIsKnown) {
  const std::string table = R"({"stacks": [6, 4], "payouts": [5], "others": "unknown"})";
  expect_refusal(table, "--players-left 2 if this is the final table");
  options.players_left = 2;
  EXPECT_EQ(load(table).players(), 2U);
}

TEST_F(SpotLoader, BountiesMustBeCompleteOnlyWhereTheyArePriced) {
  const std::string spot =
      R"({"stacks": [6, 4], "payouts": [5], "bounties": [1, 1], "others": [3]})";
  expect_refusal(spot, "--progressive");
  options.progressive = 0.5;
  expect_refusal(spot, "--others-bounty");
  options.reading.no_bounties = true;
  EXPECT_EQ(load(spot).bounties, Amounts());
  options = {};
  use = SpotUse::prizes;
  EXPECT_EQ(load(spot).bounties, Amounts({1, 1}));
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
  EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("2nd place pays 4"),
                                             testing::HasSubstr("3 places for 2 players")));
}

TEST_F(SpotLoader, ALineMayCarryOutcomesAndTheirWinners) {
  const SpotLineReader reader(options, use, warnings);
  const SpotLine line = reader.read(
      R"({"stacks": [6, 4], "payouts": [5], "outcomes": [[10, 0]], "winners": [[1]]})", warnings);
  EXPECT_EQ(line.outcomes, OutcomeRows({{10, 0}}));
  EXPECT_THAT(line.winners, testing::ElementsAre(testing::ElementsAre(0)));
  expect_refusal(R"({"stacks": [6, 4], "payouts": [5], "winners": [[1]]})",
                 "for each of the line's 'outcomes'");
}

}  // namespace
}  // namespace payjump::io
