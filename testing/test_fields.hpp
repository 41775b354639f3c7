#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <vector>

#include "montecarlo/draw/clocks.hpp"

// For tests.

namespace payjump::montecarlo {

/// Stacks from 1 to `ratio`, evenly spaced in their logarithm, in a scrambled order.
inline std::vector<double> scattered_stacks(std::size_t players, double ratio) {
  std::vector<double> stacks(players);
  for (std::size_t i = 0; i < players; ++i) {
    stacks[i * 7919 % players] = std::pow(ratio, i / std::max(players - 1.0, 1.0));
  }
  return stacks;
}

/// places, places - 1, ..., 1.
inline std::vector<double> countdown(std::size_t places) {
  std::vector<double> prizes(places);
  std::iota(prizes.rbegin(), prizes.rend(), 1);
  return prizes;
}

inline std::vector<double> times_in(const Clocks& clocks, std::uint64_t sample) {
  std::vector<double> times(clocks.players() + kVectorPadding);
  clocks.draw(sample, times.data());
  times.resize(clocks.players());
  return times;
}

/// The players, winner first.
inline std::vector<std::size_t> order_of(const std::vector<double>& times) {
  std::vector<std::size_t> order(times.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](auto a, auto b) { return times[a] < times[b]; });
  return order;
}

}  // namespace payjump::montecarlo
