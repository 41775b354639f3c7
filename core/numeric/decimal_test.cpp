#include "core/numeric/decimal.hpp"

#include <gtest/gtest.h>

namespace payjump::core {
namespace {

TEST(DoubleIn, ReadsAWholeNumberToTheNearestDouble) {
  EXPECT_EQ(double_in("0.1"), 0.1);
  EXPECT_EQ(double_in("-512e4"), -5.12e6);
  EXPECT_EQ(double_in("0.00e-999"), 0);
  EXPECT_EQ(double_in("5e-324"), 5e-324);
}

TEST(DoubleIn, RefusesWhatIsNoNumberOrOutOfRange) {
  for (const char* text : {"", "1x", " 1", "0x10", "inf", "nan", "1e999", "1e-999"})
    EXPECT_EQ(double_in(text), std::nullopt) << text;
}

}  // namespace
}  // namespace payjump::core
