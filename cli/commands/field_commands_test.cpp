#include <unistd.h>

#include <algorithm>

#include "cli/commands/commands.hpp"
#include "testing/json_result.hpp"
#include "testing/pattern_matcher.hpp"

namespace payjump::cli {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

CommandLine three_handed(const std::string& command, const CommandLine& more = {}) {
  CommandLine line{command, "--stacks", "5000,3000,2000", "--payouts", "500,300,200"};
  line.insert(line.end(), more.begin(), more.end());
  return line;
}

TEST(Program, NamesItsVersionAndVectorTarget) {
  EXPECT_THAT(run_payjump({"--version"}).out,
              HasPattern("^payjump [0-9.]+ \\(vector target .+\\)\n$"));
}

TEST(Program, HasHelpWithExamplesForEveryCommand) {
  const std::string overview = run_payjump({"--help"}).out;
  for (const auto& command : all_commands()) {
    const std::string name(command->about().name);
    EXPECT_THAT(overview, HasSubstr("payjump " + name));
    EXPECT_THAT(run_payjump({name, "--help"}).out, HasSubstr("Examples:\n  payjump " + name));
  }
}

TEST(Program, RefusesWhatItDoesNotKnow) {
  EXPECT_THAT(run_payjump({}), IsRefusal("equity"));
  EXPECT_THAT(run_payjump({"equities"}), IsRefusal("'equities'"));
  EXPECT_THAT(run_payjump(three_handed("equity", {"--treads", "2"})), IsRefusal("--treads"));
  EXPECT_THAT(run_payjump(three_handed("equity", {"--stacks", "1"})), IsRefusal("more than once"));
  EXPECT_THAT(run_payjump(three_handed("equity", {"--format", "pio"})), IsRefusal("csv or json"));
  EXPECT_THAT(run_payjump(three_handed("equity", {"--threads", "-1"})), IsRefusal("1 or more"));
}

TEST(Program, FailsWhenItsResultCannotBeWritten) {
  const ScratchFile in, err;
  const auto [reading, writing] = new_pipe();
  const Child child =
      start_payjump(three_handed("equity"), {opened(in.path()), reading, opened(err.path())});
  EXPECT_EQ(exit_status(child), 1);
  EXPECT_THAT(err.text(), HasSubstr("cannot write to standard output"));
  ::close(writing);
}

TEST(Program, SaysNothingToAReaderThatHasSeenEnough) {
  const ScratchFile in, err;
  const auto [reading, writing] = new_pipe();
  ::close(reading);
  const Child child =
      start_payjump(three_handed("equity"), {opened(in.path()), writing, opened(err.path())});
  EXPECT_EQ(exit_status(child), 1);
  EXPECT_EQ(err.text(), "");
}

TEST(Program, TakesNamesAndPathsInAnyScript) {
  const ScratchFile file("Аня 5000\n张伟 3000\nRené 2000\n");
  EXPECT_THAT(
      run_payjump({"bubble", "--stacks", file.path(), "--payouts", "7/3", "--seats", "张伟,Аня"}),
      testing::FieldsAre(0, AllOf(HasSubstr("张伟"), Not(HasSubstr("René"))), testing::_));
  EXPECT_THAT(run_payjump({"equity", file.path() + "ñ"}), IsRefusal(file.path() + "ñ"));
}

TEST(Equity, ShowsTotalsAndThenAnAlignedTable) {
  EXPECT_THAT(
      run_payjump(three_handed("equity", {"--method", "exact"})),
      testing::FieldsAre(0,
                         "3 players, 10,000 chips, 3 paid places, 1,000.00 in prizes left\n\n"
                         "seat  chips  chip share  equity  prize share  difference\n"
                         "   1  5,000      50.00%  383.93       38.39%     -11.61%\n"
                         "   2  3,000      30.00%  327.50       32.75%      +2.75%\n"
                         "   3  2,000      20.00%  288.57       28.86%      +8.86%\n\n"
                         "ICM by the exact method, to a tolerance of 1e-12.\n",
                         ""));
}

TEST(Equity, SaysWhichMethodRan) {
  for (const std::string method : {"exact", "full", "compressed"}) {
    const auto result = json_result(three_handed("equity", {"--method", method}));
    EXPECT_EQ(result["model"], "harville");
    EXPECT_EQ(result["method"], method);
    EXPECT_THAT(result["equities"], HoldsAbout({5375.0 / 14, 327.5, 2020.0 / 7}));
  }
}

TEST(Equity, ShowsTheTopAndBottomOfALargeFieldUnlessAskedForAll) {
  const auto lines = [](const std::string& text) {
    return std::count(text.begin(), text.end(), '\n');
  };
  const std::string spot = example_spot("field-4000.json");
  const std::string brief = run_payjump({"equity", spot}).out;
  EXPECT_THAT(brief, HasSubstr("3,980 more"));
  EXPECT_EQ(lines(run_payjump({"equity", spot, "--all"}).out), lines(brief) + 3980 - 1);
  EXPECT_EQ(lines(run_payjump({"equity", spot, "--format", "csv"}).out), 4001);
}

TEST(Equity, IsTheSameOnAnyNumberOfThreads) {
  const std::string spot = example_spot("field-4000.json");
  EXPECT_EQ(json_result({"equity", spot, "--threads", "1"}), json_result({"equity", spot}));
}

TEST(Equity, WarnsOnStandardErrorAndInItsJson) {
  const CommandLine rising{"equity", "--stacks", "5,3", "--payouts", "1,2"};
  EXPECT_THAT(run_payjump(rising),
              testing::FieldsAre(0, StartsWith("2 players"), StartsWith("payjump: warning: ")));
  EXPECT_EQ(json_result(rising)["warnings"].size(), 1U);
}

TEST(Equity, ShowsPrizesAndBountiesApart) {
  const auto result = json_result({"equity", "-"}, R"({"stacks": [6, 3], "others": [1],
      "payouts": [100], "bounties": [5, 15], "others_bounty": 10, "progressive": 0.5})");
  EXPECT_THAT(result["prize_equities"], HoldsAbout({60, 30, 10}));
  EXPECT_THAT(result["bounty_equities"], HoldsAbout({18, 9, 3}));
  EXPECT_THAT(result["equities"], HoldsAbout({78, 39, 13}));
}

TEST(Equity, KeepsSharesOfStacksWhoseSumOverflows) {
  EXPECT_THAT(run_payjump({"equity", "-"}, R"({"stacks": [1.5e308, 1.5e308], "payouts": [1]})").out,
              HasSubstr("50.00%  0.5000       50.00%"));
}

TEST(Equity, RefusesOptionsThatItWouldIgnore) {
  const auto with = [](const CommandLine& more) {
    return run_payjump(three_handed("equity", more));
  };
  EXPECT_THAT(with({"--seed", "1"}), IsRefusal("--seed needs --method montecarlo"));
  EXPECT_THAT(with({"--method", "montecarlo", "--tolerance", "1e-6"}), IsRefusal("--target-error"));
  EXPECT_THAT(with({"--method", "compressed", "--tolerance", "1e-6"}), IsRefusal("--tolerance"));
  EXPECT_THAT(with({"--tolerance", "0.1"}), IsRefusal("1e-3"));
  EXPECT_THAT(with({"--all", "--format", "csv"}), IsRefusal("--all"));
  EXPECT_THAT(with({"--batch", "--format", "csv"}), IsRefusal("JSON Lines"));
}

TEST(Sampled, ResultsHaveStandardErrorsInEveryFormat) {
  for (const std::string command : {"equity", "places"}) {
    const auto in = [&](const char* format) {
      return run_payjump(three_handed(command, {"--method=montecarlo", "--samples=1e3", "--seed=7",
                                                "--format", format}))
          .out;
    };
    EXPECT_THAT(in("table"), AllOf(HasSubstr(" error"), HasSubstr("1,000 samples")));
    EXPECT_THAT(in("csv"), HasSubstr("_error"));
    EXPECT_THAT(in("json"), AllOf(HasSubstr(R"("standard_errors":[)"), HasSubstr(R"("seed":7)")));
    EXPECT_EQ(run_payjump(three_handed(command, {"--method=montecarlo", "--samples=1e3", "--seed=7",
                                                 "--batch"}),
                          "{}\n")
                  .out,
              in("json"));
  }
}

TEST(Places, GiveEveryPlaceUnlessToldOtherwise) {
  EXPECT_THAT(json_result(three_handed("places"))["places"][1], HoldsAbout({0.3, 0.375, 0.325}));
  const auto top = json_result({"places", "--stacks", "5,3,2", "--payouts", "7,3", "--top", "1"});
  EXPECT_THAT(top["places"][1], HoldsAbout({0.3}));
  EXPECT_THAT(top["in_the_money"], HoldsAbout({47.0 / 56, 0.675, 17.0 / 35}));
}

TEST(Places, HaveAColumnForEachPlace) {
  EXPECT_THAT(run_payjump(three_handed("places")).out,
              HasSubstr("   2  3,000       100.00%  30.00%  37.50%  32.50%\n"));
  EXPECT_THAT(run_payjump(three_handed("places", {"--top", "2", "--format", "csv"})).out,
              StartsWith("seat,name,chips,in_the_money,place_1,place_2\n1,,5000,"));
}

TEST(ExampleSpots, AllRunWithNoWarning) {
  for (const std::string name :
       {"bubble", "field-4000", "final-table", "knockout", "money-bubble", "satellite"}) {
    EXPECT_THAT(run_payjump({"equity", example_spot(name + ".json")}),
                testing::FieldsAre(0, HasSubstr("in prizes left\n"), ""));
  }
}

}  // namespace
}  // namespace payjump::cli
