#include "io/read/hands/knockouts.hpp"

#include "testing/reading_fixture.hpp"
#include "testing/refusal_matcher.hpp"

namespace payjump::io {
namespace {

const std::string kBareSeats = "Seat 1: a (600 in chips)\nSeat 2: b (300 in chips)\n";

std::string titled_hand(const std::string& title, const std::string& rest = kBareSeats,
                        const std::string& id = "1001") {
  return "PokerStars Hand #" + id + ": Tournament #5, " + title + " - Level X (20/40)\n" + rest;
}

TEST(Knockouts, AreToldByNameOrBuyIn) {
  for (const char* title :
       {"Mystery Battle Royale $3", "Bounty Hunters", "$9,000 KO Guarantee", "Sunday [PKO]",
        "SuperKO", "PSKO 11", "Knock-Out 5", "Mini-KO", "$8+$2+$1 USD", "4,50€ + 4,50€ + 1€"})
    EXPECT_TRUE(spot_read(Part::stacks, titled_hand(title)).bounties_unknown) << title;
  for (const char* title : {"$10+$1 USD", "$10+$0+$1", "Kosovo Open", "PLINKO", "id 16ko3",
                            "Twister $0.67+$0.07+$0.26", "$5+$1 (1R+1A)"})
    EXPECT_FALSE(spot_read(Part::stacks, titled_hand(title)).bounties_unknown) << title;
}

TEST(Knockouts, OnePaidBountyTellsOfEveryHandOfTheTournament) {
  const std::string text =
      titled_hand("Freeroll", kBareSeats + "a wins the $5 bounty for eliminating c\n") +
      titled_hand("Freeroll", kBareSeats, "1002");
  EXPECT_TRUE(spot_read(Part::stacks, text).bounties_unknown);
}

TEST(Knockouts, AHiddenBountyIsTakenFromTheNextHand) {
  const std::string shown = "Seat 1: a (600, $2 bounty)\nSeat 2: b (300, $3 bounty)\n";
  const std::string first = titled_hand("$2+$2+$1", shown + "Seat 3: c (500) out of hand\n");
  EXPECT_TRUE(spot_read(Part::stacks, first).bounties_unknown);
  const std::string next = titled_hand("$2+$2+$1", shown + "Seat 3: c (500, $7 bounty)\n", "1002");
  EXPECT_EQ(spot_read(Part::stacks, first + next, options_with(&ReadOptions::hand, "1")).bounties,
            Amounts({2, 3, 7}));
}

TEST(Knockouts, AreNeverPricedWithoutBountiesUnlessThatIsAskedFor) {
  const auto priced = [](ReadOptions options) {
    if (!options.stacks) options.stacks = titled_hand("$8+$2+$1");
    if (!options.payouts) options.payouts = "90";
    options.players_left = 2;
    Warnings warnings;
    return spot_equities(read_spot(options, warnings)).values.totals();
  };
  const auto is_refused = IsRefusedWith("`no_bounties`");
  EXPECT_THAT([&] { priced({}); }, is_refused);
  EXPECT_THAT([&] { priced({.stacks = "600,300", .progressive = 0.5}); }, is_refused);
  EXPECT_THAT(
      [&] {
        priced(
            {.stacks = "600,300", .payouts = R"({"prizes": {"1": 90}, "progressiveFactor": 0.5})"});
      },
      is_refused);
  EXPECT_THAT(priced({.no_bounties = true}), testing::Pointwise(testing::DoubleEq(), {60, 30}));
  EXPECT_THAT(priced({.bounties = "3", .progressive = 0}),
              testing::Pointwise(testing::DoubleEq(), {64, 32}));
}

}  // namespace
}  // namespace payjump::io
