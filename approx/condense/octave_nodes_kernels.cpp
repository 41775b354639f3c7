#include <array>

#include "approx/condense/octave_nodes.hpp"
#include "core/numeric/chebyshev.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approx/condense/octave_nodes_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;
namespace {

constexpr std::size_t kDegrees = core::ChebyshevNodes::kMost;
constexpr std::size_t kCellVectors = kCellTerms / kLanes;
static_assert(kCellTerms % kLanes == 0 && kDegrees % kLanes == 0);

/// Each Chebyshev polynomial across the octave, in powers of each cell's offset.
using ChebyshevInCells = std::array<std::array<Cell, kDegrees>, kCellsPerOctave>;

const ChebyshevInCells& chebyshev_in_cells() {
  static const ChebyshevInCells table = [] {
    constexpr double kWidth = 2.0 / kCellsPerOctave;
    ChebyshevInCells all{};
    for (std::size_t cell = 0; cell < kCellsPerOctave; ++cell) {
      const double centre = kWidth * (static_cast<double>(cell) + 0.5) - 1;
      auto& of = all[cell];
      of[0].terms = {1};
      of[1].terms = {centre, kWidth};
      for (std::size_t degree = 2; degree < kDegrees; ++degree) {
        const auto& last = of[degree - 1].terms;
        for (std::size_t term = 0; term < kCellTerms; ++term) {
          const double by_x = centre * last[term] + (term > 0 ? kWidth * last[term - 1] : 0);
          of[degree].terms[term] = 2 * by_x - of[degree - 2].terms[term];
        }
      }
    }
    return all;
  }();
  return table;
}

void weigh(std::span<const Cell> moments, std::span<double> weights) {
  const ChebyshevInCells& table = chebyshev_in_cells();
  const std::size_t count = weights.size();
  Vec sums[kDegrees];
  for (std::size_t degree = 0; degree < count; ++degree) sums[degree] = zeros();
  for (std::size_t cell = 0; cell < kCellsPerOctave; ++cell) {
    if (moments[cell].terms[0] == 0) continue;
    Vec powers[kCellVectors];
    for (std::size_t v = 0; v < kCellVectors; ++v)
      powers[v] = load(&moments[cell].terms[v * kLanes]);
    for (std::size_t degree = 0; degree < count; ++degree) {
      Vec sum = sums[degree];
      for (std::size_t v = 0; v < kCellVectors; ++v) {
        sum = hn::MulAdd(powers[v], load(&table[cell][degree].terms[v * kLanes]), sum);
      }
      sums[degree] = sum;
    }
  }
  std::array<double, kDegrees> by_degree{};
  for (std::size_t degree = 0; degree < count; ++degree) by_degree[degree] = sum_of(sums[degree]);

  const core::ChebyshevNodes& nodes = core::ChebyshevNodes::of(count);
  for (std::size_t node = 0; node < count; ++node) {
    Vec weight = zeros();
    for (std::size_t degree = 0; degree < count; degree += kLanes) {
      weight = hn::MulAdd(load(&nodes.cardinal(node)[degree]), load(&by_degree[degree]), weight);
    }
    weights[node] = sum_of(weight);
  }
}

void interpolate(std::span<const double> values, std::span<const Cell> moments,
                 std::span<Cell> polynomials) {
  const std::size_t count = values.size();
  const core::ChebyshevNodes& nodes = core::ChebyshevNodes::of(count);
  std::array<double, kDegrees> by_degree{};
  for (std::size_t degree = 0; degree < count; degree += kLanes) {
    Vec sum = zeros();
    for (std::size_t node = 0; node < count; ++node) {
      sum = hn::MulAdd(splat(values[node]), load(&nodes.cardinal(node)[degree]), sum);
    }
    store(sum, &by_degree[degree]);
  }

  const ChebyshevInCells& table = chebyshev_in_cells();
  for (std::size_t cell = 0; cell < kCellsPerOctave; ++cell) {
    if (moments[cell].terms[0] == 0) continue;
    Vec sums[kCellVectors];
    for (Vec& sum : sums) sum = zeros();
    for (std::size_t degree = count; degree-- > 0;) {
      for (std::size_t v = 0; v < kCellVectors; ++v) {
        sums[v] = hn::MulAdd(splat(by_degree[degree]), load(&table[cell][degree].terms[v * kLanes]),
                             sums[v]);
      }
    }
    for (std::size_t v = 0; v < kCellVectors; ++v)
      store(sums[v], &polynomials[cell].terms[v * kLanes]);
  }
}

}  // namespace
}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::approx {

HWY_EXPORT(weigh);
HWY_EXPORT(interpolate);

void weigh_nodes(std::span<const Cell> moments, std::span<double> weights) {
  HWY_DYNAMIC_DISPATCH(weigh)(moments, weights);
}

void interpolate_to_cells(std::span<const double> values, std::span<const Cell> moments,
                          std::span<Cell> polynomials) {
  HWY_DYNAMIC_DISPATCH(interpolate)(values, moments, polynomials);
}

}  // namespace payjump::approx
#endif
