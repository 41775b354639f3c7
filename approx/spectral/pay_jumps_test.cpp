#include "approx/spectral/pay_jumps.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace payjump::approx {
namespace {

TEST(PayJumps, FindAJumpAtAnyPlaceOfALongFlatLadder) {
  for (std::size_t place = 0; place < 599; ++place) {
    std::vector<double> prizes(600, 0.25);
    std::fill_n(prizes.begin(), place + 1, 1);
    const PayJumps jumps(core::Ladder(prizes, 1000));
    const PayJumps::Places all = jumps.between(0, 999);
    ASSERT_EQ(std::vector<std::size_t>(all.begin(), all.end()),
              (std::vector<std::size_t>{place, 599}));
    ASSERT_EQ(jumps.between(place, place + 1).size(), 1);
    ASSERT_TRUE(jumps.between(0, place).empty());
    ASSERT_TRUE(jumps.between(place + 1, 599).empty());
  }
}

}  // namespace
}  // namespace payjump::approx
