#include "approx/pay_jumps.hpp"

#include <algorithm>
#include <cstring>

namespace payjump {

PayJumps::PayJumps(const Ladder& ladder) {
  constexpr std::size_t kUsualJumps = 64;
  constexpr std::size_t kStride = 256;
  places_.reserve(kUsualJumps);
  sizes_.reserve(kUsualJumps);
  for (std::size_t first = 0; first < ladder.paid(); first += kStride) {
    // Most of a long ladder is flat, and the C library compares memory quickly.
    const double* prizes = &ladder.prizes()[first];
    const bool inside = first + kStride < ladder.paid();
    if (inside && std::memcmp(prizes, prizes + 1, kStride * sizeof(double)) == 0) continue;
    for (std::size_t place = first; place < std::min(first + kStride, ladder.paid()); ++place) {
      const double size = ladder[place] - ladder[place + 1];
      if (size == 0) continue;
      places_.push_back(static_cast<double>(place));
      sizes_.push_back(size);
    }
  }
}

PayJumps::Range PayJumps::between(std::size_t first, std::size_t last) const {
  const auto begin = std::lower_bound(places_.begin(), places_.end(), static_cast<double>(first));
  const auto end = std::lower_bound(begin, places_.end(), static_cast<double>(last));
  return {{begin, end}, std::span(sizes_).subspan(begin - places_.begin(), end - begin)};
}

}  // namespace payjump
