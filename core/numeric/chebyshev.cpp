#include "core/numeric/chebyshev.hpp"

#include <cmath>
#include <mutex>
#include <numbers>
#include <optional>
#include <utility>

#include "core/numeric/double_double.hpp"

namespace payjump::core {
namespace {

/// `[degree][power]` is a coefficient of a Chebyshev polynomial. All are exact.
constexpr auto kInPowers = [] {
  std::array<ChebyshevNodes::Series, ChebyshevNodes::kMost> all{{{1}, {0, 1}}};
  for (std::size_t degree = 2; degree < all.size(); ++degree) {
    for (std::size_t power = 0; power <= degree; ++power)
      all[degree][power] =
          (power > 0 ? 2 * all[degree - 1][power - 1] : 0) - all[degree - 2][power];
  }
  return all;
}();

}  // namespace

const ChebyshevNodes& ChebyshevNodes::of(std::size_t count) {
  static std::array<std::once_flag, kMost + 1> made;
  static std::array<std::optional<ChebyshevNodes>, kMost + 1> tables;
  std::call_once(made.at(count), [count] { tables[count] = ChebyshevNodes(count); });
  return *tables[count];
}

ChebyshevNodes::ChebyshevNodes(std::size_t count) : size_(count) {
  for (std::size_t node = 0; node < count; ++node) {
    const DoubleDouble turn = DoubleDouble(node + 0.5) / count;
    const DoubleDouble x = sin_pi(turn - 0.5);
    nodes_[node] = x.high;
    barycentric_[node] = sin_pi(node % 2 == 0 ? turn : -turn).high;
    DoubleDouble before = x;
    DoubleDouble chebyshev = 1;
    for (std::size_t degree = 0; degree < count; ++degree) {
      cardinals_[node][degree] = ((degree == 0 ? 1 : 2) * chebyshev / count).high;
      before = std::exchange(chebyshev, 2 * x * chebyshev - before);
    }
  }
}

// Both go by way of the Chebyshev polynomials. One matrix would be quicker, but its rounding would
// not fade with the degree.

ChebyshevNodes::Series ChebyshevNodes::weights_for(const Series& moments) const {
  Series weights{};
  for (std::size_t degree = 0; degree < size_; ++degree) {
    double moment = 0;
    for (std::size_t power = degree % 2; power <= degree; power += 2)
      moment += kInPowers[degree][power] * moments[power];
    for (std::size_t node = 0; node < size_; ++node)
      weights[node] += cardinals_[node][degree] * moment;
  }
  return weights;
}

ChebyshevNodes::Series ChebyshevNodes::powers_through(std::span<const double> values) {
  const ChebyshevNodes& nodes = of(values.size());
  Series by_degree{};
  for (std::size_t node = 0; node < values.size(); ++node) {
    for (std::size_t degree = 0; degree < values.size(); ++degree)
      by_degree[degree] += nodes.cardinals_[node][degree] * values[node];
  }
  Series powers{};
  for (std::size_t degree = values.size(); degree-- > 0;) {
    for (std::size_t power = degree % 2; power <= degree; power += 2)
      powers[power] += kInPowers[degree][power] * by_degree[degree];
  }
  return powers;
}

void ChebyshevNodes::shares(double x, std::span<double> shares) const {
  double total = 0;
  for (std::size_t node = 0; node < size_; ++node) {
    const double gap = x - nodes_[node];
    shares[node] = barycentric_[node] / (gap == 0 ? 1e-200 : gap);  // on a node, it takes all
    total += shares[node];
  }
  for (double& share : shares.first(size_)) share /= total;
}

}  // namespace payjump::core
