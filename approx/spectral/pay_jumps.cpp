#include "approx/spectral/pay_jumps.hpp"

#include <algorithm>
#include <cstring>

namespace payjump::approx {

PayJumps::PayJumps(const core::Ladder& ladder) {
  constexpr std::size_t kStride = 256;
  const std::span<const double> prizes = ladder.prizes();
  places_.reserve(prizes.size());  // pages that stay untouched cost nothing
  for (std::size_t first = 0; first + 1 < prizes.size(); first += kStride) {
    const std::size_t count = std::min(kStride, prizes.size() - 1 - first);
    // Most of a long ladder is flat, and the C library compares memory quickly.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): equal bits are equal prizes
    if (std::memcmp(&prizes[first], &prizes[first + 1], count * sizeof(double)) == 0) continue;
    for (std::size_t place = first; place < first + count; ++place) {
      if (prizes[place] != prizes[place + 1]) places_.push_back(place);
    }
  }
  if (!prizes.empty()) places_.push_back(prizes.size() - 1);
}

PayJumps::Places PayJumps::between(std::size_t first, std::size_t last) const {
  const auto begin = std::lower_bound(places_.begin(), places_.end(), first);
  return {begin, std::lower_bound(begin, places_.end(), last)};
}

}  // namespace payjump::approx
