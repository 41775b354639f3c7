#include "bench/timing.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>

namespace payjump::bench {
namespace {

constexpr double kBurstsEach = 40;

/// A call this long is timed once: warming up and noise no longer show in it.
constexpr double kLongCall = 2;

double mean_seconds(const Call& call, std::size_t repeats) {
  const auto began = std::chrono::steady_clock::now();
  for (std::size_t repeat = 0; repeat < repeats; ++repeat) call();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() / repeats;
}

}  // namespace

double seconds_of(const Call& call) { return mean_seconds(call, 1); }

std::vector<double> best_seconds(const std::vector<Call>& calls, double seconds) {
  std::vector<double> best(calls.size());
  std::transform(calls.begin(), calls.end(), best.begin(), seconds_of);
  const double burst = seconds / (kBurstsEach * calls.size());
  for (int round = 0; round < 3 || seconds > 0; ++round) {
    if (*std::min_element(best.begin(), best.end()) > kLongCall) break;
    for (std::size_t index = 0; index < calls.size(); ++index) {
      if (best[index] > kLongCall) continue;
      const auto repeats = static_cast<std::size_t>(std::ceil(burst / std::max(best[index], 1e-9)));
      const double mean = mean_seconds(calls[index], repeats);
      best[index] = std::min(best[index], mean);
      seconds -= mean * repeats;
    }
  }
  return best;
}

}  // namespace payjump::bench
