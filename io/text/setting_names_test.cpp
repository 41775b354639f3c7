#include "io/text/setting_names.hpp"

#include <gtest/gtest.h>

namespace payjump::io {
namespace {

TEST(SettingNames, BecomeOptionsWithTheirValues) {
  EXPECT_EQ(with_options("give `players_left=6` or `decimal='.'`; the spot's `hand`"),
            "give --players-left 6 or --decimal .; the spot's --hand");
  EXPECT_EQ(parts_of("give `players_left=6` now"),
            (std::vector<MessagePart>{"give ", Choice{"players_left", "6"}, " now"}));
}

TEST(SettingNames, AreNotFoundInTheUsersOwnText) {
  for (const char* message : {"'`seats`' is no name", "a stray ` mark", "`Ana B`", "``"}) {
    EXPECT_EQ(with_options(message), message);
    EXPECT_EQ(parts_of(message).size(), 1U);
  }
}

}  // namespace
}  // namespace payjump::io
