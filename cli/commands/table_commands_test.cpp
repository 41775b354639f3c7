#include <unistd.h>

#include "testing/json_result.hpp"
#include "testing/pattern_matcher.hpp"

namespace payjump::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* kNamedSpot =
    R"({"names": ["Ana", "Ben", "Cy"], "stacks": [5000, 3000, 2000], "payouts": [50, 30, 20]})";

/// The winner takes all, so that every equity is a round number.
constexpr const char* kKnockoutSpot =
    R"({"stacks": [50, 30, 20], "payouts": [100], "bounties": [8, 12, 20], "progressive": 0.5})";

std::vector<nlohmann::json> json_lines(const std::string& text) {
  std::vector<nlohmann::json> results;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) results.push_back(nlohmann::json::parse(line));
  return results;
}

TEST(Bubble, PicksSeatsInTheOrderGivenByNumberOrName) {
  const auto result = json_result({"bubble", "-", "--seats", "2,Ana"}, kNamedSpot);
  EXPECT_EQ(result["seats"], nlohmann::json({2, 1}));
  EXPECT_TRUE(result["bubble_factors"][0][0].is_null());
  EXPECT_NEAR(result["bubble_factors"][0][1], 17.0 / 11, 1e-9);
  EXPECT_NEAR(result["break_even"][0][1], 17.0 / 28, 1e-9);
  EXPECT_NEAR(result["risk_premiums"][0][1], 3.0 / 28, 1e-9);
}

TEST(Bubble, KeepsTheBountiesOfSeatsThatAreNotPicked) {
  const auto whole = json_result({"bubble", example_spot("knockout.json")});
  const auto part = json_result({"bubble", example_spot("knockout.json"), "--seats", "1,5"});
  for (const char* key : {"bubble_factors", "prize_bubble_factors"}) {
    EXPECT_NEAR(part[key][0][1], whole[key][0][4], 1e-8);
  }
}

TEST(Bubble, RefusesSeatsThatMakeNoTable) {
  const auto seats = [](const char* list) {
    return run_payjump({"bubble", "-", "--seats", list}, kNamedSpot);
  };
  EXPECT_THAT(seats("1,4"), IsRefusal("from 1 to 3"));
  EXPECT_THAT(seats("0,1"), IsRefusal("from 1 to 3"));
  EXPECT_THAT(seats("1,"), IsRefusal("from 1 to 3"));
  EXPECT_THAT(seats("1,Ana"), IsRefusal("twice"));
  EXPECT_THAT(seats("2"), IsRefusal("2 to 10"));
  EXPECT_THAT(run_payjump({"bubble", example_spot("field-4000.json")}), IsRefusal("--seats"));
}

TEST(Bubble, PricesACallOfAnAllInWithTheBountyAtStake) {
  const auto result = json_result(
      {"bubble", "-", "--hero", "1", "--villain", "2", "--pot", "30", "--call", "20"},
      R"({"stacks": [50, 0, 20], "payouts": [100], "bounties": [8, 20, 12], "progressive": 0.5})");
  EXPECT_EQ(result["needed_by_chips"], 0.4);
  EXPECT_THAT(result["win"]["equities"], HoldsAbout({80 * 1.3 + 10, 0}));
  EXPECT_NEAR(result["needed_by_icm"], (50 - 30) * 1.4 / (114 - 30 * 1.4), 1e-9);
}

TEST(Bubble, RefusesHalfACall) {
  EXPECT_THAT(run_payjump({"bubble", "-", "--pot", "5"}, kNamedSpot), IsRefusal("--hero"));
  EXPECT_THAT(
      run_payjump({"bubble", "-", "--hero=1", "--villain=Ana", "--pot=5", "--call=1"}, kNamedSpot),
      IsRefusal("same seat"));
}

TEST(Map, RunsFromOnePlayersWorstToTheirBest) {
  const auto points = json_result({"map", "-", "--between", "3,2", "--pot", "1k", "--step", "2000"},
                                  kNamedSpot)["points"];
  ASSERT_EQ(points.size(), 4U);
  EXPECT_THAT(points[0]["stacks"], HoldsAbout({0, 6000}, 0));
  EXPECT_THAT(points[0]["equities"], HoldsAbout({20, 30 + 20 * 6.0 / 11}));
  EXPECT_THAT(points[3]["stacks"], HoldsAbout({5000, 1000}, 0));
}

TEST(Map, WritesAPioScriptWithRisingStacksForBothPlayers) {
  const Finished run = run_payjump({"map", "--stacks", "300,100", "--payouts", "9", "--between",
                                    "1,2", "--pot", "112", "--units", "chips", "--format", "pio"});
  // Between the ends are the pot lost, split and won.
  EXPECT_THAT(run.out, HasPattern("^reset_icm_tables\n"
                                  "# pot_values( (112|111\\.9)[0-9.]*){2}\n"
                                  "set_icm_point OOP 200 (200|199\\.9)[0-9.]*\n"
                                  "set_icm_point OOP 300 [0-9.]*\n"
                                  "set_icm_point OOP 356 [0-9.]*\n"
                                  "set_icm_point OOP 412 [0-9.]*\n"
                                  "set_icm_point OOP 512 (512|511\\.9)[0-9.]*\n"
                                  "set_icm_point IP 0 0\n"
                                  "(set_icm_point IP (100|156|212) [0-9.]*\n){3}"
                                  "set_icm_point IP 312 (312|311\\.9)[0-9.]*\n"
                                  "set_icm 300 100\n$"));
}

TEST(Map, ValuesListedOutcomesAndTheirKnockouts) {
  const ScratchFile outcomes("50,50,0\n40,30,30\n");
  const auto result = json_result({"map", "-", "--outcomes", outcomes.path()}, kKnockoutSpot);
  EXPECT_THAT(result["bounty_equities"][0], HoldsAbout({15, 25, 0}));
  EXPECT_THAT(result["equities"][1], HoldsAbout({56, 42, 42}));
}

TEST(Map, NamesTheLineOfAnOutcomeThatItRefuses) {
  const auto with = [](const char* rows) {
    return run_payjump({"map", "-", "--outcomes", ScratchFile(rows).path()}, kKnockoutSpot);
  };
  EXPECT_THAT(with("50,30,20\n\n50,30,21\n"), IsRefusal("line 3: the outcome has 101 chips"));
  EXPECT_THAT(with("60,40,0\n"), IsRefusal("winners"));
}

TEST(Map, GivesAKnockoutToTheWinnerOfTheSidePot) {
  const auto listing = [](const char* option) -> CommandLine {
    return {"map",
            "--stacks=6000,3000,2500",
            "--payouts=115",
            "--bounties=23",
            "--progressive=0",
            option,
            "-"};
  };
  const auto result =
      json_result(listing("--showdowns"), R"([{"bets": [6000, 3000, 2500], "ranks": [2, 3, 1]}])");
  EXPECT_THAT(result["stacks"][0], HoldsAbout({4000, 0, 7500}));
  EXPECT_THAT(result["bounty_equities"][0], HoldsAbout({23 + 16, 0, 30}));
  EXPECT_THAT(run_payjump(listing("--outcomes"), "4000,0,7500\n"), IsRefusal("cover"));
  EXPECT_THAT(
      run_payjump(listing("--showdowns"), R"([{"bets": [1, 1, 2501], "ranks": [0, 0, 1]}])"),
      IsRefusal("showdown 1: "));
}

TEST(Map, RefusesOutcomesWhoseColumnsNameThePlayersInAnotherOrder) {
  const auto with = [](const char* rows) {
    return run_payjump({"map", "-", "--outcomes", ScratchFile(rows).path()},
                       R"({"names": ["A", "B"], "stacks": [5, 3], "payouts": [9, 7]})");
  };
  EXPECT_EQ(with("A,B\n6,2\n").status, 0);
  EXPECT_THAT(with("B,A\n6,2\n"), IsRefusal("order of the seats"));
}

TEST(Map, ValuesAnEarlierBustAsEquityDoes) {
  const std::string spot = R"({"stacks": [5, 3, 0], "others": [0], "payouts": [9, 7, 4, 2])";
  const auto whole = json_result({"equity", "-"}, spot + "}")["equities"];
  EXPECT_THAT(
      json_result({"map", "--batch"}, spot + R"(, "outcomes": [[5, 3, 0]]})")["equities"][0],
      HoldsAbout({whole[0], whole[1], 3}));
}

TEST(Map, RefusesAThirdPlayerWithNoChipsWhoMayBeAllIn) {
  EXPECT_THAT(run_payjump({"map", "--stacks=5,3,0", "--payouts=7,3", "--between=1,2", "--pot=4"}),
              IsRefusal("seat 3 has no chips"));
}

TEST(Map, TakesAPotInTheStacksUnit) {
  const auto map = [](CommandLine more) {
    more.insert(more.begin(), {"map", "--payouts=7,3", "--between=1,2", "--format=csv"});
    return run_payjump(more);
  };
  const Finished in_chips = map({"--stacks=5000,3000,2000", "--pot=600"});
  ASSERT_EQ(in_chips.status, 0);
  EXPECT_EQ(map({"--stacks=25bb 15bb 10bb", "--pot=3 BB", "--blinds=100/200"}).out, in_chips.out);
  EXPECT_EQ(map({"--stacks=25bb 15bb 10bb", "--pot=3 BB"}).out,
            map({"--stacks=25,15,10", "--pot=3"}).out);
  EXPECT_THAT(map({"--stacks=25bb 15bb 10bb", "--pot=600"}), IsRefusal("--blinds"));
  EXPECT_THAT(map({"--stacks=5000,3000,2000", "--pot=3 BB"}), IsRefusal("--blinds"));
}

TEST(Map, RefusesOptionsThatItWouldIgnore) {
  const auto with = [](CommandLine more) {
    more.insert(more.begin(), {"map", "-"});
    return run_payjump(more, kNamedSpot);
  };
  EXPECT_THAT(with({}), IsRefusal("--between"));
  EXPECT_THAT(with({"--between=1,2,3"}), IsRefusal("two seats"));
  EXPECT_THAT(with({"--between=1,2", "--outcomes=x"}), IsRefusal("give one of"));
  EXPECT_THAT(with({"--between=1,2", "--step=1", "--max-error=1"}), IsRefusal("not both"));
  EXPECT_THAT(with({"--between=1,2", "--pot=-1"}), IsRefusal("-1"));
  EXPECT_THAT(with({"--between=1,2", "--pot=0.5", "--format=pio"}), IsRefusal("whole chips"));
  EXPECT_THAT(with({"--outcomes=x", "--pot=1"}), IsRefusal("needs --between"));
  EXPECT_THAT(with({"--outcomes=x", "--format=svg"}), IsRefusal("needs --between"));
  EXPECT_THAT(with({"--outcomes=-"}), IsRefusal("standard input"));
}

TEST(Results, SayInEveryFormatThatTheFieldWasGenerated) {
  for (const char* format : {"table", "csv", "json", "pio", "svg"}) {
    const Finished run = run_payjump({"map", example_spot("knockout.json"), "--between", "1,2",
                                      "--chip-unit", "10", "--format", format});
    EXPECT_THAT(run.out + run.err, HasSubstr("enerated")) << format;
  }
}

TEST(Results, KeepNamesAsText) {
  const std::string spot =
      R"({"names": ["=1\u001b[2J", "<b>"], "stacks": [5, 3], "payouts": [7, 3]})";
  for (const CommandLine& command :
       std::vector<CommandLine>{{"equity"},
                                {"places"},
                                {"bubble"},
                                {"map", "--between=1,2"},
                                {"bubble", "--hero=1", "--villain=2", "--pot=2", "--call=1"}}) {
    for (const char* format : {"table", "csv", "json"}) {
      CommandLine line = command;
      line.insert(line.end(), {"-", "--format", format});
      const Finished run = run_payjump(line, spot);
      EXPECT_EQ(run.status, 0) << run;
      EXPECT_THAT(run.out, Not(HasPattern("\x1b|,=")));
    }
  }
  EXPECT_THAT(run_payjump({"map", "-", "--between=1,2", "--format=svg"}, spot).out,
              AllOf(StartsWith("<svg"), HasSubstr("&lt;b&gt;"), Not(HasSubstr("<b>"))));
}

TEST(Batch, AnswersInOrderWithAnErrorInPlaceOfABadLine) {
  constexpr int kLines = 9000;
  constexpr int kBad = 4321;
  std::string input;
  for (int line = 0; line < kLines; ++line) {
    input += line == kBad
                 ? "{\n"
                 : R"({"stacks": [1, 1], "payouts": [)" + std::to_string(2 * line) + "]}\r\n";
  }
  const Finished run = run_payjump({"equity", "--batch"}, input);
  EXPECT_EQ(run.status, 2);
  const auto results = json_lines(run.out);
  ASSERT_EQ(results.size(), kLines);
  EXPECT_TRUE(results[kBad]["error"].is_string());
  EXPECT_EQ(results[kBad]["line"], kBad + 1);
  for (int line = 0; line < kLines; ++line) {
    if (line == kBad) continue;
    ASSERT_NEAR(results[line]["equities"][0], line, 1e-6);
  }
  EXPECT_TRUE(run_payjump({"equity", "--batch", "--threads", "1"}, input).out == run.out);
}

TEST(Batch, AnswersEachLineBeforeAwaitingTheNext) {
  const ScratchFile err;
  const std::array to_child = new_pipe();
  const std::array from_child = new_pipe();
  const Child child = start_payjump({"map", "--batch", "--stacks", "5,3", "--payouts", "8"},
                                    {to_child[0], from_child[1], opened(err.path())});
  const auto ask = [&](std::string_view text) {
    EXPECT_EQ(::write(to_child[1], text.data(), text.size()), std::ssize(text));
    return nlohmann::json::parse(line_from(from_child[0]));
  };
  EXPECT_THAT(ask("{\"outcomes\": [[2, 6]]}\n{\"outc")["equities"][0], HoldsAbout({2, 6}));
  EXPECT_THAT(ask("omes\": [[7, 1]]}\n")["equities"][0], HoldsAbout({7, 1}));
  EXPECT_THAT(ask("{\"outcomes\": [[7, 1], [8]]}\n")["error"], StartsWith("outcome 2"));
  ::close(to_child[1]);
  EXPECT_EQ(exit_status(child), 2);
  ::close(from_child[0]);
}

TEST(Batch, NeverAnswersFromAnotherLinesTable) {
  const std::vector<std::string> lines{R"({"stacks": [5, 3], "others": [2], "payouts": [7, 3]})",
                                       R"({"stacks": [5, 3], "others": [9], "payouts": [7, 3]})",
                                       R"({"stacks": [5, 3], "others": [2], "payouts": [6, 4]})"};
  std::string input;
  std::string wanted;
  for (const int index : {0, 1, 2, 0, 2}) {
    input += lines[index] + '\n';
    wanted += run_payjump({"bubble", "-", "--format", "json"}, lines[index]).out;
  }
  EXPECT_THAT(run_payjump({"bubble", "--batch", "--threads", "1"}, input),
              testing::FieldsAre(0, wanted, ""));
}

TEST(Batch, SharesAKnockoutAmongTheWinnersThatALineNames) {
  auto line = nlohmann::json::parse(kKnockoutSpot);
  line.update(nlohmann::json::parse(R"({"outcomes": [[60, 40, 0]], "winners": [[1, 2]]})"));
  EXPECT_THAT(json_result({"map", "--batch"}, line.dump())["bounty_equities"][0],
              HoldsAbout({18 + 5, 12 + 5, 0}));
  EXPECT_THAT(run_payjump({"equity", "--batch"}, line.dump()).out, HasSubstr("only map"));
}

TEST(Batch, KeepsWarningsWithTheirLinesAndFewOnStandardError) {
  std::string input;
  for (int line = 0; line < 100; ++line) input += "{\"stacks\": [1, 2], \"payouts\": [1, 2]}\n";
  const Finished run = run_payjump({"places", "--batch"}, input);
  EXPECT_EQ(json_lines(run.out).back()["warnings"].size(), 1U);
  EXPECT_THAT(run.err, AllOf(StartsWith("payjump: warning: line 1: "), HasSubstr("90 more")));
}

}  // namespace
}  // namespace payjump::cli
