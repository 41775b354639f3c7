#include "testing/json_result.hpp"

namespace payjump::cli {
namespace {

using testing::HasSubstr;

const std::string kSkilled =
    R"({"stacks": [5000, 3000, 2000], "payouts": [500, 300, 200], "names": ["A", "B", "C"],)"
    R"( "skill": [1, 1.5, 1], "blinds": [300, 600]})";

TEST(Skill, CountsAStackAsSoManyTimesItsChips) {
  const std::vector<double> expected{367.5384112455051, 355.72962506600953, 276.73196368848545};
  EXPECT_THAT(json_result({"equity", "-"}, kSkilled)["equities"], HoldsAbout(expected));
  for (const char* skill : {"1,1.5,1", "2=1.5", "[1, 1.5, 1]", "1=1, 2=1.5", "1=1;2=1,5"}) {
    EXPECT_THAT(json_result({"equity", "--stacks", "5000,3000,2000", "--payouts", "500,300,200",
                             "--skill", skill})["equities"],
                HoldsAbout(expected));
  }
  EXPECT_THAT(json_result({"places", "-", "--top", "1"}, kSkilled)["places"][1],
              HoldsAbout({4500.0 / 11500}));
  const auto deals = json_result({"deal", "-"}, kSkilled)["deals"];
  EXPECT_THAT(deals["skill"], HoldsAbout({367.54, 355.73, 276.73}));
  EXPECT_THAT(deals["icm"], HoldsAbout({383.93, 327.5, 288.57}));
  EXPECT_THAT(deals["chip"], HoldsAbout({500, 300, 200}));
  EXPECT_THAT(json_result({"equity", "-", "--bounties", "115", "--progressive", "0"},
                          kSkilled)["bounty_equities"],
              HoldsAbout({150, 135, 60}));
  EXPECT_THAT(json_result({"spot", "-"}, kSkilled)["skill"], HoldsAbout({1, 1.5, 1}));
}

TEST(Skill, ACommandThatCannotHonourItSaysSo) {
  for (const CommandLine& line :
       std::vector<CommandLine>{{"bubble", "-"},
                                {"map", "-", "--between", "A,B"},
                                {"equity", "-", "--future", "1"},
                                {"pushfold", "-", "--accuracy", "1"},
                                {"pushfold", "-", "--accuracy", "1", "--chips"}}) {
    EXPECT_THAT(run_payjump(line, kSkilled).err, HasSubstr("--skill is not used")) << line[0];
  }
  EXPECT_THAT(run_payjump({"equity", "-", "--skill", "1.2"}, kSkilled),
              IsRefusal("1 factor for 3 stacks"));
  EXPECT_THAT(run_payjump({"equity", "-", "--skill", "B=2,2=1"}, kSkilled), IsRefusal("twice"));
  EXPECT_THAT(run_payjump({"equity", "-", "--skill", "B=0"}, kSkilled),
              IsRefusal("from 0.01 to 100"));
}

TEST(FutureCommand, EveryResultSaysItsDepth) {
  const ScratchFile outcomes("6000,2000,2000\n0,8000,2000\n");
  for (CommandLine line : std::vector<CommandLine>{
           {"equity"},
           {"deal"},
           {"bubble"},
           {"bubble", "--hero", "1", "--villain", "2", "--pot", "900", "--call", "600"},
           {"map", "--between", "A,B"},
           {"map", "--outcomes", outcomes.path()},
           {"pushfold", "--accuracy", "1"}}) {
    line.insert(line.end(), {"-", "--future", "2"});
    EXPECT_EQ(json_result(line, kSkilled)["future"], 2) << line[0];
    EXPECT_THAT(run_payjump(line, kSkilled).out, HasSubstr("Looking ahead: 2 hands")) << line[0];
  }
}

TEST(FutureCommand, AMapAndListedOutcomesAgree) {
  const ScratchFile outcome("6000,2000,2000\n");
  const auto listed =
      json_result({"map", "-", "--future", "2", "--outcomes", outcome.path()}, kSkilled);
  const auto next = json_result(
      {"equity", "-", "--future", "2", "--stacks", "6000,2000,2000", "--button", "2"}, kSkilled);
  EXPECT_THAT(listed["equities"][0], HoldsAbout(next["equities"]));
  const auto map =
      json_result({"map", "-", "--future", "2", "--between", "A,B", "--step", "1000"}, kSkilled);
  EXPECT_NEAR(map["points"][4]["equities"][0], next["equities"][0], 0.3);
}

TEST(FutureCommand, TheNextAnteIsOfTheSpotsKindAndRisesWithTheBlinds) {
  const auto with = [](const char* next) {
    return json_result({"equity", "-", "--future", "1", "--big-blind-ante", "600",
                        "--next-level-in", "0", "--next-blinds", next},
                       kSkilled)["equities"];
  };
  const auto raised = json_result(
      {"equity", "-", "--future", "1", "--big-blind-ante", "1000", "--blinds", "500/1000"},
      kSkilled);
  EXPECT_THAT(with("500/1000"), HoldsAbout(raised["equities"]));
  EXPECT_THAT(with("500/1000/1000"), HoldsAbout(raised["equities"]));
  const CommandLine first_ante{"equity",          "-", "--future",      "1",
                               "--next-level-in", "0", "--next-blinds", "500/1000/1000"};
  EXPECT_THAT(json_result(first_ante, kSkilled)["equities"], HoldsAbout(raised["equities"]));
  EXPECT_THAT(
      run_payjump({"equity", "-", "--future", "1", "--next-blinds", "500/1000"}, kSkilled).err,
      HasSubstr("--next-blinds is not used"));
}

TEST(FutureCommand, RefusesSettingsThatMakeNoSense) {
  const auto run = [](const CommandLine& line) { return run_payjump(line, kSkilled); };
  EXPECT_THAT(run({"equity", "-", "--next-blinds", "1/2"}), IsRefusal("needs --future"));
  EXPECT_THAT(run({"equity", "-", "--future", "1", "--method", "fast"}), IsRefusal("--method"));
  EXPECT_THAT(run({"pushfold", "-", "--future", "1", "--chips"}), IsRefusal("not both"));
  EXPECT_THAT(run({"map", "-", "--future", "1", "--between", "1,2", "--max-error", "1"}),
              IsRefusal("--step"));
}

}  // namespace
}  // namespace payjump::cli
