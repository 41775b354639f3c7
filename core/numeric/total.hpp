#pragma once

#include <cstddef>
#include <numeric>
#include <span>

namespace payjump::core {

/// The sum of some amounts, taken pairwise so that millions of them lose no more than a few do.
inline double total(std::span<const double> amounts) noexcept {
  constexpr std::size_t kShortRun = 32;
  if (amounts.size() <= kShortRun) return std::accumulate(amounts.begin(), amounts.end(), 0.0);
  const std::size_t half = amounts.size() / 2;
  return total(amounts.first(half)) + total(amounts.subspan(half));
}

}  // namespace payjump::core
