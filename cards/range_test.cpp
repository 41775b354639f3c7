#include "cards/range.hpp"

#include "cards/deck.hpp"
#include "testing/refusal_matcher.hpp"

namespace payjump::cards {
namespace {

HandRange hands_of(std::string_view text) {
  std::vector<std::string> warnings;
  return by_hands(range_in(text, warnings)).value();
}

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
    std::vector<std::string> warnings;
    EXPECT_EQ(by_hands(range_in(notation(range), warnings)), range) << notation(range);
    EXPECT_THAT(warnings, testing::IsEmpty());
  }
}

TEST(Range, WarnsThatAPlusDoesNotClimbTheConnectors) {
  std::vector<std::string> warnings;
  EXPECT_EQ(by_hands(range_in("76s+ AKo+", warnings)), hands_of("76s AKo"));
  EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("AKs-76s")));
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
