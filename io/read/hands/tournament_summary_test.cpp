#include "testing/reading_fixture.hpp"

namespace payjump::io {
namespace {

std::string summary_with(const std::string& facts, const std::string& finishers) {
  return "PokerStars Tournament #1, No Limit Hold'em\nBuy-In: $500.00/$30.00 USD\n4 players\n" +
         facts + "Tournament started 2026/01/04 13:00:00 ET\n\n" + finishers +
         "\nYou finished in 4th place.\n";
}

TEST(TournamentSummary, ReadsAmountsFromTheRightWhateverTheNames) {
  const TriedReading reading = reading_of(
      Part::payouts, summary_with("Total Prize Pool: $2500.00 USD\n",
                                  "  1: $5 (all in), ok [2] (Finland), $1,250.01 (50%)\n  2: still "
                                  "playing (France), $749.99 (29.999%)\n"
                                  "  3: 20260104 (Korea, Republic of), $500.00 (20%)\n  4: x, $9 "
                                  "(1%) (Korea, Republic of), \n"));
  EXPECT_EQ(reading.spot.payouts, Amounts({1250.01, 749.99, 500}));
  EXPECT_THAT(reading.warnings, testing::IsEmpty());
}

TEST(TournamentSummary, ValuesATicketAtTheTargetsWholeBuyIn) {
  const std::string text =
      summary_with("Target Tournament #3 Buy-In: $5.10/$4.90/1.00 USD\n",
                   "  1: a (Spain),  (qualified for the target tournament)\n  1: b (Malta), $2.00 "
                   "(qualified for the target tournament)\n"
                   "  3: c (Peru), $3.50 (13%)\n  4: d (Chile),\n");
  EXPECT_EQ(spot_read(Part::payouts, text).payouts, Amounts({11, 13, 3.5}));
}

TEST(TournamentSummary, RefusesPrizesThatAreUnknown) {
  const std::string whole = summary_with("", "  1: a (Spain), $8 (100%)\n  2: b (Malta),\n");
  expect_refusals(
      Part::payouts,
      {{summary_with("", "  1: a (Spain), still playing\n  2: b (Malta), $8 (20%)\n"),
        "line 6: this place is still playing"},
       {summary_with("", "  1: a (Spain), $9 (60%)\n  2: b (Malta), $6 (40%)\n"), "2 of 4 players"},
       {summary_with("", "  1: a (Spain), $9 (60%)\n  3: b (Malta),\n"),
        "2nd place should come next"},
       {summary_with("", "  1: a (Spain), (qualified for the target tournament)\n"), "buy-in"},
       {summary_with("", "  1: a (Spain), Step 2 ticket\n  2: b (Malta),\n"),
        "'Step 2 ticket' is not a number"},
       {summary_with("", "  1: a (Spain),\n"), "no finisher has a prize"},
       {whole + whole, "a second tournament"}});
}

TEST(TournamentSummary, ReadsAnOpenSummaryThatHasEveryPaidPlace) {
  const auto summary = [](const std::string& finishers) {
    return R"({"prize_pool": 80, "player_count": 4, "tournament_finishes_and_winnings": [)" +
           finishers + "]}";
  };
  const std::string first = R"({"finish_position": 1, "prize": 2, "ticket_value": 50})";
  const std::string second = R"({"finish_position": 2, "prize": 28})";
  EXPECT_EQ(spot_read(Part::payouts, summary(second + "," + first)).payouts, Amounts({52, 28}));
  expect_refusals(Part::payouts, {{summary(first), "1 of 4 players"},
                                  {summary(second), "no finisher in 1st place"}});
}

TEST(TournamentSummary, PrizesShortOfThePoolAreAKnockoutsOrIncomplete) {
  std::string text =
      summary_with("Total Prize Pool: $16.00 USD\n", "  1: a (Spain), $8 (50%)\n  2: b (Malta),\n");
  expect_refusals(Part::payouts, {{text, "add up to 8"}});
  text.replace(text.find("$30.00"), 0, "$500.00/");
  const Spot spot = spot_read(Part::payouts, text);
  EXPECT_EQ(spot.payouts, Amounts({8}));
  EXPECT_TRUE(spot.bounties_unknown);
}

}  // namespace
}  // namespace payjump::io
