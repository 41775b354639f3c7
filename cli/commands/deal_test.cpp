#include "testing/command_runner.hpp"

#include "testing/pattern_matcher.hpp"

namespace payjump::cli {
namespace {

using testing::HasSubstr;

Finished run_deal(CommandLine options, const std::string& stacks = "5000,3000,2000") {
  options.insert(options.begin(), {"deal", "--stacks", stacks, "--payouts", "500,300,200"});
  return run_payjump(options);
}

TEST(DealCommand, ShowsTheRulesSideBySideUnderTheTotals) {
  const Finished run = run_deal({});
  EXPECT_THAT(run.out, testing::StartsWith(
                           "3 players, 10,000 chips, 3 paid places, 1,000.00 in prizes left\n"));
  EXPECT_THAT(run.out, HasPattern("383.93 +500.00 +\\+116.07 +400.00 +\\+16.07 +333.34 +-50.59"));
  EXPECT_THAT(run.out, HasSubstr("prizes only, not bounties"));
  EXPECT_EQ(run.err, "");
}

TEST(DealCommand, LeavesAnAmountOrAShareOfThePrizesLeft) {
  for (const char* leave : {"100", "$100", "10%"}) {
    const Finished run = run_deal({"--leave", leave, "--format", "json"});
    EXPECT_THAT(run.out, HasSubstr(R"("icm":[333.93,297.5,268.57])")) << leave;
    EXPECT_THAT(run.out, HasSubstr(R"("left_to_play_for":100,)")) << leave;
  }
  for (const char* doubtful : {"100,50", "$100,100", "10%,5%"})
    EXPECT_THAT(run_deal({"--leave", doubtful}), IsRefusal("put / between amounts")) << doubtful;
  EXPECT_THAT(run_deal({"--leave", "10,50", "--format", "json"}).out,
              HasSubstr(R"("left_to_play_for":10.5,)"));
  EXPECT_THAT(run_deal({"--leave", "51%"}), IsRefusal("first prize"));
  EXPECT_THAT(run_deal({"--leave", "-5"}), IsRefusal("negative"));
  EXPECT_THAT(run_deal({"--unit", "0"}), IsRefusal("--unit"));
}

TEST(DealCommand, WarnsOfMoreThanFirstPrizeAndLessThanTheLowest) {
  const Finished run = run_deal({}, "Ana 80, Bo 15, Cy 5");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, HasSubstr("chip gives Ana 800.00, more than the first prize of 500.00"));
  EXPECT_THAT(
      run.err,
      HasSubstr("chip gives Bo 150.00, less than the lowest prize of 200.00, and likewise 1 more"));
}

TEST(DealCommand, CoversTheOthersAndNeedsNothingOfTheBounties) {
  const Finished run =
      run_payjump({"deal", "-", "--format", "csv"},
                  R"({"stacks": [1], "others": [1], "payouts": [7, 3], "bounties": [9]})");
  EXPECT_THAT(run.out, HasSubstr("2,(other),1,5,5,5,5,0,0,0\n"));
  EXPECT_THAT(run.err, HasSubstr("the others included"));
}

TEST(DealCommand, NeverTakesANameForAnOption) {
  const auto said = [](const std::string& sheet) {
    return run_payjump({"deal", "--stacks=-", "--payouts=60,40"}, sheet).err;
  };
  EXPECT_THAT(said("`unit=5`,9900\nBen,100"), testing::HasSubstr("\u02CBunit=5\u02CB"));
  EXPECT_THAT(said("Ana,9900\nO'Neil `unit=5`,"), testing::HasSubstr("\u02CBunit=5\u02CB"));
}

}  // namespace
}  // namespace payjump::cli
