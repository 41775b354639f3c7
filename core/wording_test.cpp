#include "core/wording.hpp"

#include <gtest/gtest.h>

namespace payjump::core {
namespace {

TEST(Wording, CountsFromTheFirst) {
  EXPECT_EQ(ordinal(0), "1st");
  EXPECT_EQ(ordinal(10), "11th");
  EXPECT_EQ(ordinal(21), "22nd");
  EXPECT_EQ(ordinal(112), "113th");
}

TEST(Wording, SpellsANumberAsItWasProbablyTyped) {
  EXPECT_EQ(spelled(2500000), "2500000");
  EXPECT_EQ(spelled(-0.1), "-0.1");
  EXPECT_EQ(spelled(1e-13), "1e-13");
}

}  // namespace
}  // namespace payjump::core
