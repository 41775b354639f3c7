#include "testing/reading_fixture.hpp"

namespace payjump::io {
namespace {

const std::string kTwoStructures =
    R"({"name": "/", "structures": [{"name": "Daily", "prizes": {"1": 9}}], "folders": [
    {"structures": [{"name": "Weekly", "bountyType": "KO", "prizes": {"10": 1, "1": 617, "3": 467, "4": 1}}]}]})";

TEST(Hrc, AKeyStartsARunAndTheLargestIsTheLastPaidPlace) {
  const Spot spot = spot_read(
      Part::payouts,
      R"({"structures": [{"chips": 1, "prizes": {"1": 617, "3": 467, "4": 47, "6": 47}}]})");
  EXPECT_EQ(spot.payouts, Amounts({617, 617, 467, 47, 47, 47}));
  EXPECT_FALSE(spot.progressive);
}

TEST(Hrc, OneOfSeveralStructuresMustBeChosen) {
  expect_refusals(Part::payouts,
                  {{kTwoStructures, "give --structure a name or a number: 1 'Daily', 2 'Weekly'"}});
  for (const char* choice : {"Weekly", "2"}) {
    const Spot spot =
        spot_read(Part::payouts, kTwoStructures, options_with(&ReadOptions::structure, choice));
    EXPECT_EQ(spot.payouts.size(), 10U);
    EXPECT_EQ(spot.progressive, 0);
  }
}

TEST(Hrc, AHandCountsItsSeatsInHundredthsAndTheOthersInChips) {
  const Spot spot = spot_read(
      Part::any, R"({"handdata": {"stacks": [500000, 300050], "bounties": [10, 20]}, "engine": {},
      "eqmodel": {"otherstacks": [2000.5], "otheravgbounty": 15,
                  "structure": {"bountyType": "PKO", "progressiveFactor": 0.5, "prizes": {"1": 50, "2": 30}}}})");
  EXPECT_EQ(spot.stacks, Amounts({5000, 3000.5}));
  EXPECT_EQ(spot.others, Amounts{2000.5});
  EXPECT_EQ(spot.bounties, Amounts({10, 20}));
  EXPECT_EQ(spot.others_bounty, 15);
  EXPECT_EQ(spot.progressive, 0.5);
}

TEST(Hrc, GivesPlainKnockoutsTheShareInPlayAndTheBlinds) {
  const auto hand = [](const std::string& posts, const std::string& model,
                       const std::string& bounty) {
    return R"({"handdata": {"stacks": [9e5, 8e5, 7e5, 6e5], "blinds": [40000, 20000, 5000], "anteType": ")" +
           posts + R"("}, "eqmodel": {"id": ")" + model +
           R"(", "structure": {"prizes": {"1": 5}, )" + bounty + "}}}";
  };
  const std::string plain = R"("bountyType": "KO", "bounty": 100)";
  const Spot spot = spot_read(Part::any, hand("REGULAR", "mtticm", plain));
  EXPECT_EQ(spot.bounties, Amounts(4, 100));
  EXPECT_EQ(spot.blinds, (Blinds{200, 400, 50}));
  EXPECT_EQ(spot.button, 1U);
  EXPECT_EQ(spot_read(Part::any, hand("REGULAR", "icm", R"("progressiveFactor": 0.7)")).progressive,
            0.3);
  EXPECT_EQ(spot_read(Part::any, hand("OTHER", "icm", plain)).blinds, Blinds());
  expect_notes(Part::any, {{hand("OTHER", "icm", plain), "--blinds"},
                           {hand("REGULAR", "fgs", plain), "not by ICM"}});
}

TEST(Hrc, BountiesOfZeroAreNone) {
  EXPECT_EQ(
      spot_read(Part::any, R"({"handdata": {"stacks": [100, 200], "bounties": [0, 0]}})").bounties,
      Amounts());
}

TEST(Hrc, TakesAnUnknownKindOfBountyForAKnockout) {
  EXPECT_TRUE(spot_read(Part::payouts, R"({"prizes": {"1": 5}, "bountyType": "MYSTERY"})")
                  .bounties_unknown);
  EXPECT_FALSE(
      spot_read(Part::payouts, R"({"prizes": {"1": 5}, "bountyType": "NONE"})").bounties_unknown);
}

TEST(Hrc, RefusesALadderThatItCannotFill) {
  expect_refusals(Part::payouts, {{R"({"prizes": {"2": 5}})", "place 1"},
                                  {R"({"prizes": {"1": 5, "99999999999": 1}})", "10,000,000"},
                                  {R"({"prizes": {"1": 5, "2-4": 1}})", "'2-4'"},
                                  {R"({"prizes": {"1": 5, "01": 1}})", "twice"},
                                  {R"({"structures": []})", "no payout structure"}});
}

}  // namespace
}  // namespace payjump::io
