#include <memory>
#include <nlohmann/json.hpp>

#include "testing/known_spot.hpp"

namespace payjump::c {
namespace {

nlohmann::json reply_to(const char* command, const char* options, const char* spot, int status) {
  char* reply = nullptr;
  EXPECT_EQ(payjump_run(command, options, spot, &reply), status);
  const std::shared_ptr<char> owner(reply, payjump_free);
  return nlohmann::json::parse(reply);
}

constexpr const char* kSpot = R"({"stacks": [5000, 3000, 2000], "payouts": [500, 300, 200]})";

TEST(CRun, AnswersASpotInAnyFormat) {
  const auto reply = reply_to("equity", nullptr, kSpot, PAYJUMP_OK);
  EXPECT_THAT(reply["result"]["equities"].get<Three>(), is_near(kEquities));
  const auto script =
      reply_to("map", R"({"between": [1, 2], "pot": 600, "format": "pio"})", kSpot, PAYJUMP_OK);
  EXPECT_THAT(script["result"].get<std::string>(), testing::EndsWith("set_icm 5000 3000\n"));
}

TEST(CRun, TakesANumberAsItIsWhateverTheDecimalMark) {
  const auto reply = reply_to("spot", R"({"decimal": ",", "bounties": 1.125, "progressive": 0.5})",
                              kSpot, PAYJUMP_OK);
  EXPECT_THAT(reply["result"]["bounties"].get<Three>(), Each(1.125));
}

TEST(CRun, GivesThePartsOfARefusal) {
  const auto reply = reply_to("equity", R"({"players_left": 9})", kSpot, PAYJUMP_INVALID_INPUT);
  EXPECT_EQ(reply["setting"], "average_stack");
  EXPECT_EQ(reply["choices"][1]["setting"], "total_chips");
  EXPECT_EQ(reply["error"], payjump_last_error());
  for (const auto& [command, options, words] : {std::array{"equty", "{}", "no command"},
                                                {"equity", R"({"methd": "fast"})", "methd"},
                                                {"equity", "[", "JSON"},
                                                {"equity", "{\"hand\": \"\xff\"}", "JSON"}}) {
    EXPECT_THAT(
        reply_to(command, options, kSpot, PAYJUMP_INVALID_INPUT)["error"].get<std::string>(),
        HasSubstr(words));
  }
  EXPECT_THAT(payjump_run("equity", nullptr, kSpot, nullptr), IsRefusedWith("`reply`"));
}

}  // namespace
}  // namespace payjump::c
