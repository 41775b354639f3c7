#include "engine/compressed.hpp"

#include <payjump/equities.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "core/numeric/scaled_sum.hpp"

namespace payjump::engine {
namespace {

constexpr std::size_t kSqueezedStacks = 20;

/// The means of `value(0)` to `value(count - 1)` over 20 equal slices, which may split an entry.
template <class Value>
std::vector<double> slice_means(std::size_t count, const Value& value) {
  std::vector<double> means(kSqueezedStacks);
  for (std::size_t slice = 0; slice < kSqueezedStacks; ++slice) {
    // Positions count twentieths of an entry, so that every edge is a whole number.
    const std::size_t from = slice * count;
    const std::size_t to = from + count;
    core::ScaledSum sum;
    for (std::size_t entry = from / kSqueezedStacks; entry * kSqueezedStacks < to; ++entry) {
      const std::size_t start = entry * kSqueezedStacks;
      const std::size_t overlap = std::min(to, start + kSqueezedStacks) - std::max(from, start);
      sum.add(value(entry), overlap);
    }
    means[slice] = sum.divided_by(count);
  }
  return means;
}

/// A stack's equity, on straight lines through the squeezed stacks' equities. They start from last
/// place's prize at no chips, and the last one runs on.
double read_off(double stack, std::span<const double> stacks, std::span<const double> values,
                double last_prize) {
  const double capped = std::min(stack, stacks.back());
  const std::size_t above = std::lower_bound(stacks.begin(), stacks.end(), capped) - stacks.begin();
  const double low_stack = above == 0 ? 0 : stacks[above - 1];
  const double low_value = above == 0 ? last_prize : values[above - 1];
  return std::lerp(low_value, values[above], (stack - low_stack) / (stacks[above] - low_stack));
}

}  // namespace

std::vector<double> compressed_equities(std::span<const double> live_stacks, const Payouts& payouts,
                                        unsigned threads) {
  const Options exactly{.method = Method::exact, .threads = threads};
  const std::size_t players = live_stacks.size();
  std::vector<double> sorted(live_stacks.begin(), live_stacks.end());
  if (players <= kSqueezedStacks) return equities(Field(sorted), payouts, exactly).values;

  // 1. Each twentieth of the field becomes one stack, and each twentieth of the places one prize.
  std::sort(sorted.begin(), sorted.end());
  const auto prize = [&](std::size_t place) { return payouts.prize(place); };
  const auto stacks = slice_means(players, [&](std::size_t rank) { return sorted[rank]; });
  const auto solved = equities(Field(stacks), Payouts(slice_means(players, prize)), exactly).values;

  // 2. Everyone reads their equity off the result, within the range of the prizes.
  double least = prize(0);
  double most = prize(0);
  for (std::size_t place = 0; place < players; ++place) {
    least = std::min(least, prize(place));
    most = std::max(most, prize(place));
  }
  std::vector<double> values(players);
  core::ScaledSum due;
  core::ScaledSum given;
  for (std::size_t player = 0; player < players; ++player) {
    const double value = read_off(live_stacks[player], stacks, solved, prize(players - 1));
    values[player] = std::clamp(value, least, most);
    due.add(prize(player) - least, 1);
    given.add(values[player] - least, 1);
  }

  // 3. What they get above the least prize is scaled to pay out the pool.
  if (given.divided_by(players) == 0) return values;
  const double scale = due.divided_by(players) / given.divided_by(players);
  for (double& value : values) value = least + (value - least) * scale;
  return values;
}

}  // namespace payjump::engine
