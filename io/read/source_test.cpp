#include "io/read/source.hpp"

#include <filesystem>

#include "io/read/read_limits.hpp"
#include "testing/reading_fixture.hpp"
#include "testing/scratch.hpp"

namespace payjump::io {
namespace {

using namespace std::string_literals;

TEST(Source, DecodesEachEncodingToTheSameText) {
  for (const std::string& bytes :
       {"é 5€\n"s, "\xEF\xBB\xBFé 5€\r\n"s, "é 5€\r"s, "é 5€\r\r\n\x1A"s,
        "\xFF\xFE\xE9\0 \0005\0\xAC\x20\n\0"s, "\xFE\xFF\0\xE9\0 \0005\x20\xAC\0\n"s,
        "\u200Eé\u20095€\u200B\n"s}) {
    EXPECT_EQ(source_of("file", bytes).text, "é 5€\n");
  }
}

TEST(Source, DecodesACharacterThatTakesTwoUnitsOfUtf16) {
  for (const std::string& bytes : {"\xFF\xFE\x3C\xD8\xA1\xDC"s, "\xFE\xFF\xD8\x3C\xDC\xA1"s,
                                   "\xFF\xFE\0\0\xA1\xF0\1\0"s, "\0\0\xFE\xFF\0\1\xF0\xA1"s})
    EXPECT_EQ(source_of("file", bytes).text, "🂡");
  expect_refusals(Part::stacks, {{"\xFF\xFE\n\0\x3C\xD8 \0"s, "line 2: it is not UTF-16"}});
}

TEST(Source, DecodesTheEncodingThatIsNamed) {
  EXPECT_EQ(source_of("file", "\xC0\xED\xFF 5", "windows-1251").text, "Аня 5");
  EXPECT_EQ(source_of("file", "\xD5\xC5 5", "gbk").text, "张 5");
  EXPECT_EQ(source_of("file", "\uFEFFАня 5", "windows-1251").text, "Аня 5");
  expect_refusals(Part::stacks, {{"a 5", "no --encoding called 'runic'"}},
                  options_with(&ReadOptions::encoding, "runic"));
  expect_refusals(Part::stacks, {{"a 5\n\xE9 3", "line 2: it is not utf-8 text"}},
                  options_with(&ReadOptions::encoding, "utf-8"));
}

TEST(Source, OffersTheCommonEncodingsAndGuessesNone) {
  const std::string sheet = "\xC0\xED\xFF 5\n\xC1\xEE\xE1 3\n\xC8\xF2\xEE\xE3\xEE 8";
  const Choices choices = reading_of(Part::stacks, sheet).choices;
  ASSERT_THAT(choices, testing::Contains(Choice{"encoding", "windows-1251"}));
  for (const Choice& choice : choices)
    EXPECT_NO_THROW(source_of("file", "1234", choice.value)) << choice.value;
  EXPECT_EQ(choices.front().value, "windows-1252");
  EXPECT_EQ(
      spot_read(Part::stacks, sheet, options_with(&ReadOptions::encoding, "windows-1251")).stacks,
      (Amounts{5, 3}));
}

TEST(Source, RefusesWhatIsNotText) {
  expect_refusals(Part::stacks,
                  {{"PK\3\4rest", "the zip is damaged"},
                   {"\xD0\xCF\x11\xE0", "save the sheet as CSV"},
                   {"%PDF-1.7", "formatted document"},
                   {"a\0 \0005\0"s, "--encoding utf-16le"},
                   {"a 1\rb\xE9 2", "line 2: it is not UTF-8 text; give --encoding windows-1252"},
                   {"\uFFFD 1\n\xED\xA0\x80 2", "line 2: it is not UTF-8"},
                   {"a 1\n\xC0\xAF 2", "line 2: it is not UTF-8"},
                   {"a 1\n\xE2\x82", "line 2: it is not UTF-8"},
                   {"\xFF\xFE"
                    "5\0"
                    "5"s,
                    "not UTF-16 text"},
                   {" \r\n", "file: it is empty"}});
}

TEST(Source, RefusesWhatIsPastALimit) {
  const ScratchFile file("5");
  const auto refuses_size = [&](std::size_t size, const std::string& words) {
    std::filesystem::resize_file(core::path_of(file.path()), size);
    EXPECT_THAT([&] { read_source(file.path()); },
                testing::ThrowsMessage<InvalidInput>(testing::HasSubstr(words)));
  };
  refuses_size(kMaxFileBytes + 1, "over the limit of 256 MiB");
  refuses_size(kMaxLineBytes + 1, "a line's length is over the limit of 16 MiB");

  std::string wide = "name,chips\na,1\nb,2";
  for (std::size_t column = 0; column < kMaxColumns; ++column) wide += ",x";
  expect_refusals(Part::stacks, {{std::string(100'000, '['), "limit of 64 levels"},
                                 {wide, "line 3: it has more columns than the limit of 256"}});
}

}  // namespace
}  // namespace payjump::io
