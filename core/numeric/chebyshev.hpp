#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace payjump::core {

/// Interpolation on the roots of a Chebyshev polynomial, which lie in (-1, 1) in rising order.
class ChebyshevNodes {
 public:
  static constexpr std::size_t kMost = 40;

  /// The shared nodes of this count, from 1 to kMost.
  static const ChebyshevNodes& of(std::size_t count);

  [[nodiscard]] std::size_t size() const { return size_; }
  double operator[](std::size_t node) const { return nodes_[node]; }

  /// The Chebyshev coefficients of the polynomial that is 1 at `node` and 0 at the others, padded
  /// with zeros.
  [[nodiscard]] const std::array<double, kMost>& cardinal(std::size_t node) const {
    return cardinals_[node];
  }

  /// How much each node's value counts in the interpolant at x.
  void shares(double x, std::span<double> shares) const;

  /// `[power][node]` is a coefficient of cardinal(node) in plain powers, which suit few nodes.
  template <std::size_t kCount>
  using Powers = std::array<std::array<double, kCount>, kCount>;

  template <std::size_t kCount>
  static Powers<kCount> cardinal_powers() {
    const ChebyshevNodes& nodes = of(kCount);
    Powers<kCount> basis{};
    for (std::size_t node = 0; node < kCount; ++node) {
      basis[0][node] = 1;
      for (std::size_t other = 0; other < kCount; ++other) {
        for (std::size_t power = kCount; other != node && power-- > 0;) {
          const double lower = power > 0 ? basis[power - 1][node] : 0;
          basis[power][node] =
              (lower - nodes[other] * basis[power][node]) / (nodes[node] - nodes[other]);
        }
      }
    }
    return basis;
  }

 private:
  explicit ChebyshevNodes(std::size_t count);

  std::size_t size_;
  std::array<double, kMost> nodes_{};
  std::array<double, kMost> barycentric_{};
  std::array<std::array<double, kMost>, kMost> cardinals_{};
};

}  // namespace payjump::core
