#include "montecarlo/draw/clocks.hpp"

#include <Random123/philox.h>
#include <gtest/gtest.h>

#include <cmath>

#include "testing/every_target.hpp"
#include "testing/test_fields.hpp"

namespace payjump::montecarlo {
namespace {

/// The time that clocks.hpp describes, from Random123's generator and the C library's logarithm.
double known_time(const Clocks& clocks, std::uint64_t seed, std::uint64_t sample,
                  std::size_t player) {
  const auto low = [](std::uint64_t word) { return static_cast<std::uint32_t>(word); };
  const auto words = r123::Philox4x32()({{low(player / 2), 0, low(sample), low(sample >> 32)}},
                                        {{low(seed), low(seed >> 32)}});
  const std::uint64_t bits = words[player % 2 * 2] | std::uint64_t{words[player % 2 * 2 + 1]} << 32;
  return -std::log(((bits >> 12) + 0.5) * 0x1p-52) / clocks.rates()[player];
}

TEST(Clocks, FollowRandom123sPhiloxSinglyAndInGroups) {
  on_every_target([] {
    const std::size_t group = Clocks::group_size();
    for (const std::uint64_t seed : {0ULL, 7ULL, 0xFEDCBA9876543210ULL}) {
      for (const std::uint64_t first : {0ULL, 0xFFFFFFF0ULL, 999'999'999'999'984ULL}) {
        for (const std::size_t players : {1, 2, 5, 64, 131}) {
          const Clocks clocks(scattered_stacks(players, 1e18), seed);
          std::vector<double> together(players * group + kVectorPadding);
          clocks.draw_group(first, together.data());
          for (std::size_t i = 0; i < group; ++i) {
            const std::vector<double> alone = times_in(clocks, first + i);
            for (std::size_t player = 0; player < players; ++player) {
              ASSERT_NEAR(alone[player] / known_time(clocks, seed, first + i, player), 1, 1e-13);
              ASSERT_EQ(together[player * group + i], alone[player]);
            }
          }
        }
      }
    }
  });
}

// Among a million equal stacks, 32-bit times would tie about 116 times; 52-bit ones, once in 9,000
// such fields.
TEST(Clocks, OfAMillionEqualStacksDoNotTie) {
  std::vector<double> times = times_in(Clocks(std::vector<double>(1'000'000, 1), 1), 0);
  std::sort(times.data(), times.data() + times.size());
  EXPECT_EQ(std::adjacent_find(times.begin(), times.end()), times.end());
}

}  // namespace
}  // namespace payjump::montecarlo
