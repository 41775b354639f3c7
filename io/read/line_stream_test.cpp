#include "io/read/line_stream.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <payjump/error.hpp>

#include "testing/scratch.hpp"

namespace payjump::io {
namespace {

/// Each line as "number:text".
std::vector<std::string> streamed(const std::string& text, std::size_t longest_line) {
  const ScratchFile file(text);
  LineStream stream(file.path(), longest_line);
  std::vector<std::string> all;
  for (auto lines = stream.next(); !lines.empty(); lines = stream.next()) {
    for (const auto& line : lines)
      all.push_back(std::to_string(line.number).append(":").append(line.text));
  }
  return all;
}

TEST(LineStream, CountsBlankLinesAndNeedsNoLastLineEnd) {
  EXPECT_THAT(streamed("\uFEFFa\n\n \r\nb", 9), testing::ElementsAre("1:a", "4:b"));
  EXPECT_THAT(streamed("", 9), testing::IsEmpty());
}

TEST(LineStream, JoinsALineThatSpansManyReads) {
  const std::string line(1'000'000, 'x');
  EXPECT_TRUE(streamed("a\n" + line + "\nb\n", line.size()) ==
              (std::vector<std::string>{"1:a", "2:" + line, "3:b"}));
}

TEST(LineStream, DropsTheTextOfALineThatIsTooLongAndGoesOn) {
  const std::string line(1'000'000, 'x');
  EXPECT_THAT(streamed("abcd\n" + line + "\nabc\n" + line, 3),
              testing::ElementsAre("1:", "2:", "3:abc", "4:"));
}

TEST(LineStream, RefusesWhatItCannotRead) {
  EXPECT_THROW(LineStream("/no/such/file", 9), InvalidInput);
  EXPECT_THROW(LineStream("/", 9).next(), InvalidInput);
}

}  // namespace
}  // namespace payjump::io
