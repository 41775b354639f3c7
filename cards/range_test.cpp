#include "cards/range.hpp"

#include "cards/deck.hpp"
#include "testing/refusal_matcher.hpp"

namespace payjump::cards {
namespace {

HandRange hands_of(std::string_view text) { return by_hands(range_in(text)).value(); }

TEST(Range, CountsTheCombosOfEachForm) {
  const std::vector<std::pair<std::string, double>> cases{
      {"AKs", 4},     {"AKo", 12},     {"AK", 16},           {"ka", 16},
      {"77", 6},      {"77+", 48},     {"55-22", 24},        {"22-55", 24},
      {"A9o+", 60},   {"A10+", 64},    {"A5s-A2s", 16},      {"T9s-54s", 24},
      {"Ax", 198},    {"Kxs", 48},     {"Kxo", 144},         {"Tx+", 830},
      {"KQo:0.5", 6}, {"KQo:25%", 3},  {"100%", 1326},       {"Any", 1326},
      {"0%", 0},      {"none", 0},     {"any, 32o:0", 1314}, {"AA,KK;QQ\tJJ\n", 24},
      {"AA AA", 6},   {"15%:0.5", 100}};
  for (const auto& [text, combos] : cases)
    EXPECT_NEAR(share_of(hands_of(text)) * kCombos, combos, 1e-9) << text;
}

TEST(Range, TakesAShareFromTheBestAgainstAnyTwoCards) {
  EXPECT_EQ(notation(hands_of("3.5%")), "88+ AKs");
  for (int percent = 1; percent < 100; ++percent) {
    const HandRange range = hands_of(std::to_string(percent) + "%");
    EXPECT_NEAR(share_of(range), percent / 100.0, 6.01 / kCombos);
  }
  EXPECT_EQ(hands_of("99%")[hand_in("32o").value()], 0);
}

TEST(Range, ReadsBackWhatItPrints) {
  for (const char* text :
       {"22+ Tx+ 92s+ 95o+ 82s+ 32s", "88+ A2s+ A9o+ A5o-A3o KQs JTo:0.5", "22+ Ax", "any", "none"})
    EXPECT_EQ(notation(hands_of(text)), text);
  Random random(2, 0);
  for (int trial = 0; trial < 300; ++trial) {
    HandRange range = best_hands(random.fraction());
    for (int change = 0; change < trial / 4; ++change)
      range[random.below(kHands)] =
          std::array{0.0, 1.0, 0.25, random.fraction(), 1e-5}[random.below(5)];
    EXPECT_EQ(hands_of(notation(range)), range) << notation(range);
  }
}

TEST(Range, ReadsOtherToolsNotations) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"AcAd: 1,AhKh: 0.5", "AcAd AhKh:0.5"},
      {"AcKc: 0.25,AdKd: 0.25,AhKh: 0.25,AsKs: 0.25,2c2d: 0", "AKs:0.25"},
      {"AA,[50]AK, AQs[/50],[0.5]KK[/0.5]", "AA AK:0.5 AQs:0.5 KK:0.005"},
      {"[25.0]77+[/25.0]", "77+:0.25"},
      {"KK+,QQ@50,22,JJ@0.5%", "KK+ QQ:0.5 22 JJ:0.005"},
      {"Any two", "any"},
      {"any two cards, 32o:0", "any 32o:0"},
      {"[AA,KK]", "KK+"},
      {" (22) ", "22"},
      {"[Ah Kd]", "AhKd"},
      {"AKo+", "AKo"}};
  for (const auto& [theirs, ours] : cases) EXPECT_EQ(range_in(theirs), range_in(ours)) << theirs;
}

TEST(Range, AShareThatIsItsSizeAddsNoHands) {
  const std::string list = "22+ A2s+ A3o+ K6s+ KTo+ Q8s+ QTo+ J9s+ JTo T8s+ 98s";
  EXPECT_NEAR(share_of(hands_of("29.7%, " + list)) * kCombos, 394, 1e-9);
  EXPECT_EQ(hands_of(list + " 29.7%"), hands_of(list));
  EXPECT_THAT([&] { hands_of("25%, " + list); }, IsRefusedWith("which is 29.7%"));
  EXPECT_GT(share_of(hands_of("29.7%:1, " + list)), share_of(hands_of(list)));
  EXPECT_THAT([] { hands_of("29.7%, 22+ A2s+"); }, IsRefusedWith("which is 9.5%"));
  EXPECT_EQ(notation(hands_of("3.5%:1, 22 88:0")), "99+ 22 AKs");
  EXPECT_EQ(notation(hands_of("3.5%, 88:0")), "99+ AKs");
}

TEST(Range, RefusesWhatHasTwoReadings) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"76s+", "write 76s or AKs-76s"},
      {"KQ+", "AK-KQ"},
      {"AK:0,75", "write AK:0.75"},
      {"QQ@0.5", "percentage or a fraction"},
      {"25", "write 25% or 52"},
      {"any Ax", "adds nothing"},
      {"[55]AK", "no '[/55]'"},
      {"[50]AK:0.5[/50]", "two weights"},
      {"[50]AK[/25]", "out of place"},
      {"[AA],[KK]", "out of place"},
      {"QQ@150", "to 100"}};
  for (const auto& refused : cases)
    EXPECT_THAT([&] { range_in(refused.first); }, IsRefusedWith(refused.second));
}

TEST(Range, RefusesWhatIsNoRangeByName) {
  for (const std::string item : {"AKx9", "A", "AAs", "A5s-K2s", "A5s-A2o", "AA-A2", "77++", "101%",
                                 "0.5", "AhK", "Ah", "Ax-Kx", "AK:2", "AK:", "AK:nan", "-"}) {
    EXPECT_THAT([&] { hands_of("QQ " + item); }, IsRefusedWith("'" + item + "'"));
  }
  EXPECT_THAT([] { hands_of("22,5%"); }, IsRefusedWith("write 22.5%"));
  EXPECT_THAT([] { hands_of("AhAh"); }, IsRefusedWith("Ah is twice"));
  EXPECT_THAT([] { hands_of(" , "); }, IsRefusedWith("empty"));
}

TEST(Range, NamesOneHandHoweverItIsWritten) {
  for (const char* text : {"K7o", "7ko", "Kh7c", "7c Kh", "K♥7♣"})
    EXPECT_EQ(hand_name(hand_in(text).value()), "K7o");
  for (const char* text : {"K7", "K7o+", "Kx", "Kh7c2d", ""})
    EXPECT_EQ(hand_in(text), std::nullopt) << text;
}

}  // namespace
}  // namespace payjump::cards
