#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdlib>
#include <pugixml.hpp>
#include <random>

#include "core/wording.hpp"
#include "io/text/number_format.hpp"
#include "io/write/output.hpp"
#include "io/write/sheet_writers.hpp"
#include "io/write/svg_plot.hpp"
#include "testing/pattern_matcher.hpp"
#include "testing/scratch.hpp"

namespace payjump::io {
namespace {

TEST(Output, WritesNumbersThatReadBackTheSame) {
  std::mt19937_64 random(1);
  for (int count = 0; count < 10'000; ++count) {
    const auto value = std::bit_cast<double>(random());
    const double whole = static_cast<std::int64_t>(random()) >> count % 64;
    for (const double number : {value, whole}) {
      if (!std::isfinite(number)) continue;
      Output out;
      out.number(number, "");
      ASSERT_EQ(std::strtod(out.take().c_str(), nullptr), number);
    }
  }
}

TEST(Output, SaysWhatItCouldNotWrite) {
  const ScratchFile file;
  const core::File only_to_read = core::open_input(file.path());
  EXPECT_THAT([&] { (Output(only_to_read.get(), "the report") << "text").flush(); },
              testing::ThrowsMessage<core::WriteError>(testing::HasSubstr("the report")));
}

TEST(JsonWriter, WritesOneLineWithNoControlCode) {
  Sheet keys;
  keys.set({"name"}, "é\"\\\n\x1b\xC2\x9B\xFF");
  keys.set({"rows"},
           std::vector<std::vector<std::optional<double>>>{{1.5, std::nullopt}, {INFINITY, 1e300}});
  keys.set({"seed"}, UINT64_MAX);
  EXPECT_EQ(in_json(std::move(keys).record()),
            "{\"name\":\"é\\\"\\\\\\u000a\\u001b\\u009b\uFFFD\","
            "\"rows\":[[1.5,null],[null,1e+300]],\"seed\":18446744073709551615}\n");
}

TEST(NumberFormat, GroupsAndNeverShowsMinusZero) {
  EXPECT_EQ(core::grouped(-1234567.891, 2), "-1,234,567.89");
  EXPECT_EQ(core::grouped(999.999, 2), "1,000.00");
  EXPECT_EQ(core::grouped(-0.001, 2), "0.00");
  EXPECT_EQ(core::grouped(1.5e308), "1.5e+308");
  EXPECT_EQ(signed_grouped(0.25, 2), "+0.25");
  EXPECT_EQ(signed_grouped(0.001, 2), "0.00");
}

TEST(NumberFormat, NeverShowsALiveStackAsNone) {
  EXPECT_EQ(chip_decimals({{5000, 3}}), 0);
  EXPECT_EQ(core::grouped(0.004, chip_decimals({{5000, 0.004}})), "0.004");
}

TEST(SvgPlot, EscapesEveryTextAndSurvivesAFlatLine) {
  const std::string tag = "<script>";
  const std::string svg = to_svg({tag, tag, {tag}, {tag}, {{tag, {{1, 5}, {2, 5}, {3, NAN}}}}});
  EXPECT_THAT(svg, testing::Not(HasPattern("<script|nan|inf")));
  EXPECT_THAT(svg, testing::HasSubstr("&lt;script&gt;"));
}

TEST(SvgPlot, HoldsNoCharacterThatXmlForbids) {
  const std::string svg = to_svg({"a\x01\xFF\uFFFE\uFFFF&\"]]>", "", {}, {}, {}});
  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(svg.c_str()));
  EXPECT_STREQ(document.child("svg").child_value("title"), "a\uFFFD\uFFFD\uFFFD\uFFFD&\"]]>");
}

}  // namespace
}  // namespace payjump::io
