#include "core/platform/parallel.hpp"

#include <gmock/gmock.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <chrono>
#include <stdexcept>
#include <thread>
#include <vector>

namespace payjump::core {
namespace {

std::vector<std::thread::id> runners_of_tasks(unsigned threads) {
  std::vector<std::thread::id> runners(500);
  for_each_task(runners.size(), threads, [&](std::size_t task) {
    std::this_thread::yield();
    runners[task] = std::this_thread::get_id();
  });
  return runners;
}

TEST(Tasks, EachRunOnce) {
  for (const unsigned threads : {0, 1, 2, 100}) {
    std::vector<int> runs(1000);
    for_each_task(runs.size(), threads, [&](std::size_t task) { ++runs[task]; });
    EXPECT_THAT(runs, testing::Each(1));
  }
}

TEST(Tasks, StayOnTheCallersThreadWhenItAsksOrItsArenaHasNoOther) {
  const auto here = testing::Each(std::this_thread::get_id());
  EXPECT_THAT(runners_of_tasks(kOneThread), here);
  tbb::task_arena(1).execute([&] { EXPECT_THAT(runners_of_tasks(0), here); });
}

TEST(Tasks, HandAnErrorToTheCaller) {
  const auto fail_once = [](std::size_t task) {
    if (task == 37) throw std::length_error("too long");
  };
  EXPECT_THROW(for_each_task(100, 0, fail_once), std::length_error);
}

TEST(Tasks, StopSoonAfterTheCallerCancels) {
  for (const unsigned threads : {0, 1}) {
    std::atomic<int> done = 0;
    const Cancellable cancellable([&] {
      if (done > 0) throw std::length_error("enough");
    });
    const auto work = [&](std::size_t) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      ++done;
    };
    EXPECT_THROW(for_each_task(100'000, threads, work), std::length_error);
    EXPECT_LT(done, 100'000);
  }
  EXPECT_NO_THROW(Cancellable::poll());
}

}  // namespace
}  // namespace payjump::core
