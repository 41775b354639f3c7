#include "io/text/setting_names.hpp"

#include <gtest/gtest.h>

namespace payjump::io {
namespace {

TEST(SettingNames, BecomeOptionsWithTheirValues) {
  EXPECT_EQ(with_options("give `players_left=6` or `decimal='.'`; the spot's `hand`"),
            "give --players-left 6 or --decimal .; the spot's --hand");
  EXPECT_EQ(first_setting("give `players_left=6` or `decimal`"), "players_left");
}

TEST(SettingNames, AreNotFoundInTheUsersOwnText) {
  for (const char* message : {"'`seats`' is no name", "a stray ` mark", "`Ana B`", "``"}) {
    EXPECT_EQ(with_options(message), message);
    EXPECT_EQ(first_setting(message), "");
  }
}

}  // namespace
}  // namespace payjump::io
