#include "analysis/deal/apportion.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/numeric/total.hpp"

namespace payjump::analysis {

std::vector<double> apportion(std::span<const double> shares, double units,
                              std::span<const double> stacks, double noise) {
  std::vector<double> counts(shares.size());
  std::transform(shares.begin(), shares.end(), counts.begin(),
                 [](double share) { return std::floor(share); });
  const auto spare = static_cast<std::ptrdiff_t>(
      std::clamp<double>(units - core::total(counts), 0, shares.size()));
  if (spare == 0) return counts;

  // 1. Find the smallest remainder that earns a spare unit.
  const auto remainder = [&](std::size_t player) { return shares[player] - counts[player]; };
  std::vector<std::size_t> order(shares.size());
  std::iota(order.begin(), order.end(), 0);
  const auto cut = order.begin() + spare;
  std::nth_element(order.begin(), cut - 1, order.end(), [&](std::size_t a, std::size_t b) {
    return remainder(a) != remainder(b) ? remainder(a) > remainder(b) : a < b;
  });

  // 2. Gather those who tie with it, on either side of the cut. A whole share needs no rounding.
  const std::size_t last = cut[-1];
  const auto ties = [&](std::size_t player) {
    return player == last ||
           (remainder(player) > 0 && std::abs(remainder(player) - remainder(last)) <=
                                         noise * (shares[player] + shares[last]));
  };
  const auto tie_begin =
      std::partition(order.begin(), cut, [&](std::size_t player) { return !ties(player); });
  const auto tie_end = std::partition(cut, order.end(), ties);

  // 3. Let stacks and seats decide among them.
  std::nth_element(tie_begin, cut - 1, tie_end, [&](std::size_t a, std::size_t b) {
    return stacks[a] != stacks[b] ? stacks[a] > stacks[b] : a < b;
  });
  std::for_each(order.begin(), cut, [&](std::size_t player) { ++counts[player]; });
  return counts;
}

}  // namespace payjump::analysis
