#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace payjump::montecarlo {

/// Interpolation on Chebyshev's nodes in [-1, 1].
template <std::size_t kCount>
struct ChebyshevNodes {
  ChebyshevNodes() {
    for (std::size_t i = 0; i < kCount; ++i) {
      nodes[i] = -std::cos(std::numbers::pi * (i + 0.5) / kCount);
    }
    for (std::size_t i = 0; i < kCount; ++i) {
      basis[0][i] = 1;
      for (std::size_t other = 0; other < kCount; ++other) {
        if (other == i) continue;
        for (std::size_t power = kCount; power-- > 0;) {
          const double lower = power > 0 ? basis[power - 1][i] : 0;
          basis[power][i] = (lower - nodes[other] * basis[power][i]) / (nodes[i] - nodes[other]);
        }
      }
    }
  }

  std::array<double, kCount> nodes{};

  /// `basis[power][i]` is a coefficient of the polynomial that is 1 at node `i` and 0 at the rest.
  std::array<std::array<double, kCount>, kCount> basis{};
};

}  // namespace payjump::montecarlo
