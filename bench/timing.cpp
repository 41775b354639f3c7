#include "bench/timing.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <ctime>

namespace payjump::bench {
namespace {

constexpr double kBurstsEach = 40;

/// A call this long is timed once: warming up and noise no longer show in it.
constexpr double kLongCall = 2;

double reading_of(Timer timer) {
  timespec time{};
  clock_gettime(timer == Timer::wall ? CLOCK_MONOTONIC : CLOCK_PROCESS_CPUTIME_ID, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

double mean_seconds(const Call& call, std::size_t repeats, Timer timer) {
  const double began = reading_of(timer);
  for (std::size_t repeat = 0; repeat < repeats; ++repeat) call();
  return (reading_of(timer) - began) / repeats;
}

}  // namespace

double seconds_of(const Call& call, Timer timer) { return mean_seconds(call, 1, timer); }

std::vector<double> best_seconds(const std::vector<Call>& calls, double seconds, Timer timer) {
  std::vector<double> best(calls.size());
  std::transform(calls.begin(), calls.end(), best.begin(),
                 [&](const Call& call) { return seconds_of(call, timer); });
  const double burst = seconds / (kBurstsEach * calls.size());
  for (int round = 0; round < 3 || seconds > 0; ++round) {
    if (*std::min_element(best.begin(), best.end()) > kLongCall) break;
    for (std::size_t index = 0; index < calls.size(); ++index) {
      if (best[index] > kLongCall) continue;
      const auto repeats = static_cast<std::size_t>(std::ceil(burst / std::max(best[index], 1e-9)));
      const double mean = mean_seconds(calls[index], repeats, timer);
      best[index] = std::min(best[index], mean);
      seconds -= mean * repeats;
    }
  }
  return best;
}

}  // namespace payjump::bench
