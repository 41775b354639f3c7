#include "testing/command_runner.hpp"

#include "testing/pattern_matcher.hpp"

namespace payjump::cli {
namespace {

using testing::HasSubstr;

TEST(SpotCommand, ShowsThePlayersAndTheLadderInRuns) {
  const ScratchFile chips("Player;Chips\r\nRen\xE9;5 120\r\n\x1B[31mBo;3 438\r\n");
  const Finished run = run_payjump(
      {"spot", "--encoding", "windows-1252", "--stacks", chips.path(), "--payouts", "-"},
      "1st $500\n2nd-4th $100");
  EXPECT_THAT(run.out, testing::StartsWith(
                           "2 players, 8,558 chips, 2 paid places, 600.00 in prizes left\n"));
  EXPECT_THAT(run.out, HasPattern("René +5,120"));
  EXPECT_THAT(run.out, HasPattern("2-4 +100.00"));
  EXPECT_THAT(run.out, testing::Not(HasSubstr("\x1B")));
}

TEST(SpotCommand, ItsJsonReadsBackTheSame) {
  const Finished first =
      run_payjump({"spot", "--stacks", "Ana 5k, Bo 3k", "--payouts", "60% 40%", "--prize-pool",
                   "200", "--players-left", "9", "--average-stack", "4,000", "--format", "json"});
  EXPECT_EQ(first.out,
            R"({"version":1,"stacks":[5000,3000],"payouts":[120,80],"names":["Ana","Bo"],)"
            R"("others":{"players":7,"average":4000,"spread":0.6,"include_pot":true}})"
            "\n");
  EXPECT_EQ(run_payjump({"spot", "-", "--format", "json"}, first.out).out, first.out);
}

TEST(SpotCommand, TellsWhatALoneFileHolds) {
  const auto shown = [](const std::string& text) {
    return run_payjump({"spot", "-", "--format", "json"}, text);
  };
  EXPECT_THAT(shown("1st $500\n2nd $300").out, HasSubstr(R"("stacks":[],"payouts":[500,300])"));
  EXPECT_THAT(shown("Ana 500\nBo 300").out, HasSubstr(R"("stacks":[500,300],"payouts":[])"));
  EXPECT_THAT(shown("500\n300"), IsRefusal("--stacks or --payouts"));
}

TEST(SpotCommand, RefusesAFileOfTheWrongKindAndStandardInputTwice) {
  EXPECT_THAT(
      run_payjump({"spot", "--payouts", "-"}, "Seat 1: a (5 in chips)\nSeat 2: b (3 in chips)"),
      IsRefusal("no payouts"));
  EXPECT_THAT(run_payjump({"spot", "--stacks", "-", "--payouts", "-"}, "5 3"),
              IsRefusal("only one"));
  EXPECT_THAT(run_payjump({"spot"}), IsRefusal("there is no spot"));
}

}  // namespace
}  // namespace payjump::cli
