#include "engine/exact/closed_forms.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace payjump::engine {

namespace {

/// Halving keeps the rounding error of ten million terms near that of twenty.
template <class Terms>
double sum_by_halves(const Terms& terms, std::size_t first, std::size_t end) {
  if (end - first > 128) {
    const std::size_t middle = first + (end - first) / 2;
    return sum_by_halves(terms, first, middle) + sum_by_halves(terms, middle, end);
  }
  std::array<double, 4> sums{};
  for (; first + 4 <= end; first += 4) {
    for (std::size_t i = 0; i < 4; ++i) sums[i] += terms[first + i];
  }
  for (; first < end; ++first) sums[0] += terms[first];
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

}  // namespace

void closed_form_equities(const core::LiveStacks& stacks, const core::Ladder& ladder,
                          std::span<double> equities) {
  const double pool = sum_by_halves(ladder, 0, ladder.paid());
  const double chips = sum_by_halves(stacks, 0, stacks.size());
  const core::Ladder::ToMoney to_money = ladder.to_money();
  for (std::size_t player = 0; player < stacks.size(); ++player) {
    equities[player] = to_money(stacks[player] * pool / chips);
  }
}

}  // namespace payjump::engine
