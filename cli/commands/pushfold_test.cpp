#include "testing/json_result.hpp"

namespace payjump::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string kThreeSeats =
    R"({"stacks": [3000, 9000, 5000], "names": ["=A<b>", "B:1", "C"], "payouts": [65, 35],)"
    R"( "blinds": [300, 600], "button": 2})";

CommandLine rough_pushfold(CommandLine more) {
  more.insert(more.begin(), {"pushfold", "-", "--accuracy", "0.05"});
  return more;
}

TEST(PushFoldCommand, NamesADecisionByNumberNameOrPosition) {
  for (const char* name : {"1:2", "bb:BTN", "=A<b>:B:1", "BB:UTG"}) {
    const auto result =
        json_result(rough_pushfold({"--decision", name, "--cards", "AsAd"}), kThreeSeats);
    const auto& node = result["nodes"][result["decision"].get<int>()];
    EXPECT_EQ(node["seat"], 1);
    EXPECT_EQ(node["all_in"], nlohmann::json({2}));
    EXPECT_EQ(node["verdict"], "all in");
    EXPECT_EQ(result["positions"], nlohmann::json({"BB", "BTN", "SB"}));
  }
}

TEST(PushFoldCommand, FixesSeveralRanges) {
  const auto result = json_result(
      rough_pushfold({"--range", "B:1=any", "--range", "SB:2=77+, AJ+", "--chips"}), kThreeSeats);
  EXPECT_EQ(result["model"], "chips");
  EXPECT_EQ(result["nodes"][0]["range"], "any");
  EXPECT_EQ(result["nodes"][2]["range"], "77+ AJs+ AJo+");
  EXPECT_EQ(result["big_blind"], 600);
}

TEST(PushFoldCommand, NamesStayTextInASheetAndAChart) {
  const Finished csv = run_payjump(rough_pushfold({"--format", "csv"}), kThreeSeats);
  EXPECT_EQ(std::ranges::count(csv.out, '\n'), 1 + 6 * 169);
  EXPECT_THAT(csv.out, HasSubstr("\n1,'=A<b>,BB,"));
  EXPECT_THAT(csv.err, HasSubstr("Exploitability"));
  const Finished svg =
      run_payjump(rough_pushfold({"--format", "svg", "--decision", "BB:SB"}), kThreeSeats);
  EXPECT_THAT(svg.out,
              testing::AllOf(HasSubstr("=A&lt;b&gt;"), HasSubstr(">32o<"), Not(HasSubstr("<b>"))));
}

TEST(PushFoldCommand, RefusesByName) {
  const auto run = [](const CommandLine& more) {
    return run_payjump(rough_pushfold(more), kThreeSeats);
  };
  EXPECT_THAT(run({"--decision", "CO"}), IsRefusal("the positions here are BTN SB BB"));
  EXPECT_THAT(run({"--decision", "BB"}), IsRefusal("no such decision"));
  EXPECT_THAT(run({"--range", "40%"}), IsRefusal("must name a seat"));
  EXPECT_THAT(run({"--cards", "K7"}), IsRefusal("K7s, K7o"));
  EXPECT_THAT(run({"--format", "svg"}), IsRefusal("--decision"));
  EXPECT_THAT(run_payjump({"pushfold", example_spot("bubble.json")}), IsRefusal("--blinds"));
  EXPECT_THAT(run_payjump({"review", example_spot("hands.txt")}), IsRefusal("--payouts"));
}

std::vector<nlohmann::json> batch_lines(const CommandLine& arguments, const std::string& input) {
  std::istringstream out(run_payjump(arguments, input).out);
  std::vector<nlohmann::json> lines;
  for (std::string line; std::getline(out, line);) lines.push_back(nlohmann::json::parse(line));
  return lines;
}

TEST(ShowdownCommand, AnArgumentInBracketsIsOneRange) {
  EXPECT_EQ(
      json_result({"showdown", "K7o", "[AA,KK]", "[50]QQ[/50]", "--samples", "1000"})["combos"],
      nlohmann::json({12, 12, 3}));
}

TEST(ShowdownCommand, ABatchReadsItsFile) {
  const ScratchFile file(R"({"ranges": ["QsQd"], "board": "2h7hJc"})");
  EXPECT_THAT(batch_lines({"showdown", "AhKh", "--batch", file.path()}, "").at(0)["equities"],
              HoldsAbout({539.0 / 990, 451.0 / 990}));
  EXPECT_THAT(run_payjump({"showdown", "--batch", "missing.jsonl"}), IsRefusal("no file"));
}

TEST(EventCommands, ALineOfABatchMayGiveWhatTheyNeed) {
  const auto ladders =
      batch_lines({"payouts", "--paid", "50%", "--batch"}, R"({"entrants": 6, "prize_pool": 90})"
                                                           "\n{}\n");
  EXPECT_EQ(ladders.at(0)["payouts"].size(), 3);
  EXPECT_EQ(ladders.at(1)["error"], "give --entrants");
  const auto events = batch_lines({"stages", "--batch"},
                                  R"({"entrants": 3, "starting_stack": 90, "payouts": "5,3"})");
  EXPECT_EQ(events.at(0)["stages"].size(), 2);
}

TEST(PushFoldCommand, ABatchTakesSpotsOrMoreOptions) {
  EXPECT_EQ(batch_lines(rough_pushfold({"--batch"}), kThreeSeats + "\n").at(0),
            json_result(rough_pushfold({}), kThreeSeats));

  const auto shown =
      batch_lines({"showdown", "AhKh", "--batch"}, R"({"ranges": ["QsQd"], "board": "2h7hJc"})"
                                                   "\n"
                                                   R"({"ranges": "AhQd"})"
                                                   "\n");
  EXPECT_THAT(shown.at(0)["equities"], HoldsAbout({539.0 / 990, 451.0 / 990}));
  EXPECT_THAT(shown.at(1)["error"].get<std::string>(), HasSubstr("Ah is dealt twice"));

  const nlohmann::json line{{"file", example_spot("hands.txt")}, {"hand", 4}, {"players_left", 4}};
  const auto judged = batch_lines(
      {"review", "--batch", "--payouts", "50,30,20", "--accuracy", "0.05"}, line.dump() +
                                                                                "\n"
                                                                                R"({"file": "-"})"
                                                                                "\n");
  EXPECT_EQ(judged.at(0)["decisions"][0]["best"], "fold");
  EXPECT_THAT(judged.at(1)["error"].get<std::string>(), HasSubstr("standard input"));
}

}  // namespace
}  // namespace payjump::cli
