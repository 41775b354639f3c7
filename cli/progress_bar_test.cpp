#include "cli/progress_bar.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>

namespace payjump::cli {
namespace {

TEST(ProgressLine, ShowsTheShareDoneAndTheTimeLeft) {
  EXPECT_EQ(progress_line({1'048'576, 14, 42}, 79), "[#####...............]  25%  0:42 left");
  EXPECT_THAT(progress_line({1, 1, 3725}, 79), testing::EndsWith(" 1:02:05 left"));
  EXPECT_THAT(progress_line({1, 1, 864'000}, 79), testing::EndsWith(" 10 days left"));
  EXPECT_THAT(progress_line({1, 1, std::numeric_limits<double>::infinity()}, 79),
              testing::EndsWith("  0%  years left"));
}

TEST(ProgressLine, FitsANarrowTerminal) {
  EXPECT_EQ(progress_line({1'048'576, 14, 42}, 30), " 25%  0:42 left");
  EXPECT_EQ(progress_line({1'048'576, 14, 42}, 4), " 25%");
}

}  // namespace
}  // namespace payjump::cli
