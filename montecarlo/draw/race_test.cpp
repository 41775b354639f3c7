#include "montecarlo/draw/race.hpp"

#include <gtest/gtest.h>

#include "testing/every_target.hpp"
#include "testing/test_fields.hpp"

namespace payjump::montecarlo {
namespace {

void expect_order_of_times(Race& race, const Clocks& clocks, std::size_t places,
                           std::uint64_t first, std::uint64_t end) {
  for (std::uint64_t sample = first; sample < end; ++sample) {
    const std::vector<double> times = times_in(clocks, sample);
    const std::vector<std::size_t> order = order_of(times);
    const Finish finish = race.run(sample);
    for (std::size_t place = 0; place < places; ++place) {
      ASSERT_EQ(finish.player_in(place), order[place]) << "sample " << sample << " place " << place;
      ASSERT_EQ(finish.time_of(order[place]), times[order[place]]);
    }
  }
}

TEST(Race, OfEitherKindRanksByTheWholeTimes) {
  on_every_target([] {
    for (const std::size_t players : {1, 2, 9, 16, 17, 33, 100, 257, 600}) {
      for (const std::size_t places : {std::size_t{0}, std::size_t{1}, players / 4, players}) {
        SCOPED_TRACE(testing::Message() << players << " players, " << places << " places");
        const Clocks clocks(scattered_stacks(players, players % 2 == 0 ? 30 : 1e18), players);
        expect_order_of_times(*make_group_race(clocks, places), clocks, places, 11, 20);
        expect_order_of_times(*make_single_race(clocks, places), clocks, places, 11, 20);
      }
    }
  });
}

// One tiny stack stretches the keys over 80 octaves, which leaves these 4,095 equal stacks 13 bits
// an octave: about a hundred pairs tie on their keys in every sample.
TEST(Race, SettlesTiedKeysByTheTimesAndNotBySeat) {
  std::vector<double> stacks(kMostPlayersInGroupRace, 1e18);
  stacks.back() = 1;
  const Clocks clocks(stacks, 3);
  on_every_target([&] {
    for (const std::size_t places : {std::size_t{2044}, stacks.size()}) {
      expect_order_of_times(*make_group_race(clocks, places), clocks, places, 0, 16);
    }
  });
}

TEST(Race, OfALargeFieldDoesNotDependOnTheSamplesBefore) {
  const Clocks clocks(scattered_stacks(kMostPlayersInGroupRace + 1, 100), 5);
  const auto race = make_race(clocks, 10);
  expect_order_of_times(*race, clocks, 10, 1000, 1020);
  expect_order_of_times(*race, clocks, 10, 0, 5);
}

}  // namespace
}  // namespace payjump::montecarlo
