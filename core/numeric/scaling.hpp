#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace payjump::core {

/// A power of two that brings a positive `largest` near 1, so that sums and products of amounts
/// neither overflow nor underflow. The result is in [1, 2), or within 2^-74 to 2^24 at the very
/// ends of the doubles' range.
inline double scale_for(double largest) {
  const auto exponent = static_cast<int>(std::bit_cast<std::uint64_t>(largest) >> 52) - 1023;
  return std::bit_cast<double>(static_cast<std::uint64_t>(1023 - std::clamp(exponent, -1000, 1000))
                               << 52);
}

}  // namespace payjump::core
