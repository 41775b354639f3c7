// Sums and series in the powers of many representatives' small chances.

#if defined(PAYJUMP_APPROX_POWER_SERIES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PAYJUMP_APPROX_POWER_SERIES_INL_H
#undef PAYJUMP_APPROX_POWER_SERIES_INL_H
#else
#define PAYJUMP_APPROX_POWER_SERIES_INL_H
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

#include "approx/spectral/count_window-inl.h"
#include "core/platform/parallel.hpp"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;

/// A crowd is never so much in doubt, for its size, that it needs more.
inline constexpr std::size_t kMostTerms = 48;

/// A vector for each power from 0.
using Terms = Vec[kMostTerms + 2];

/// The early or the late clocks, each with the chance of its unlikely state, at most 1/2.
/// A representative's chance is 0 in the lanes where it is on the other side.
class Side {
 public:
  explicit Side(std::size_t representatives)
      : chances_(representatives + kGroup), terms_(core::pieces(representatives, kGroup)) {}

  /// Takes the representatives from `first` to `end` of the window.
  template <bool Late>
  void gather(const CountWindow& window, std::size_t first, std::size_t end) {
    first_ = first;
    size_ = end - first;
    Vec most = zeros();
    for (std::size_t i = 0; i < size_; ++i) {
      const Clock clock = window.clock(first + i);
      chances_[i] = Late ? hn::IfThenElseZero(is_late(clock), clock.waiting)
                         : hn::IfThenZeroElse(is_late(clock), clock.finished);
      most = hn::Max(most, chances_[i]);
    }
    for (std::size_t i = size_; i % kGroup != 0; ++i) chances_[i] = zeros();
    most_ = most;
  }

  /// Drops these representatives, given in rising order.
  void drop(std::span<const std::uint32_t> representatives) {
    for (const std::size_t representative : representatives) {
      if (representative >= first_ && representative < first_ + size_)
        chances_[representative - first_] = zeros();
    }
    most_ = zeros();
    for (std::size_t i = 0; i < size_; ++i) most_ = hn::Max(most_, chances_[i]);
  }

  [[nodiscard]] Vec largest_chance() const { return most_; }

  /// Lets each group stop short of `terms` where (chance * widest)^m falls below
  /// exp(-log_accuracy).
  void limit_terms(std::size_t terms, double widest, double log_accuracy) {
    const auto bits_wanted = static_cast<int>(log_accuracy * std::numbers::log2e);
    for (std::size_t first = 0; first < size_; first += kGroup) {
      Vec most = chances_[first];
      for (std::size_t i = 1; i < kGroup; ++i) most = hn::Max(most, chances_[first + i]);
      const auto exponent = std::bit_cast<std::uint64_t>(most_of(most) * widest) >> 52;
      const int bits_a_term = 1022 - static_cast<int>(exponent);
      terms_[first / kGroup] =
          bits_a_term > 0 ? std::min<std::size_t>(terms, 2 + bits_wanted / bits_a_term) : terms;
    }
  }

  /// Adds weight * chance^m, over the representatives, to sums[m] for each m from 1.
  void add_powers(std::span<const double> weights, Terms& sums) const {
    for (std::size_t first = 0; first < size_; first += kGroup) {
      const Vec* HWY_RESTRICT chances = &chances_[first];
      Vec powers[kGroup];
      for (std::size_t i = 0; i < kGroup; ++i) {
        powers[i] = splat(weights[first_ + std::min(first + i, size_ - 1)]);
      }
      const std::size_t terms = terms_[first / kGroup];
      for (std::size_t term = 1; term <= terms; ++term) {
        for (std::size_t i = 0; i < kGroup; ++i) powers[i] *= chances[i];
        sums[term] += ((powers[0] + powers[1]) + (powers[2] + powers[3])) +
                      ((powers[4] + powers[5]) + (powers[6] + powers[7]));
      }
    }
  }

  /// Adds waiting * (the sum of series[m] * chance^m) to each representative's total.
  void add_series(const CountWindow& window, const Terms& series, Vec* HWY_RESTRICT totals) const {
    for (std::size_t first = 0; first < size_; first += kGroup) {
      const Vec* HWY_RESTRICT chances = &chances_[first];
      std::size_t term = terms_[first / kGroup];
      Vec values[kGroup];
      for (Vec& value : values) value = series[term];
      while (term-- > 0) {
        for (std::size_t i = 0; i < kGroup; ++i) {
          values[i] = hn::MulAdd(values[i], chances[i], series[term]);
        }
      }
      for (std::size_t i = 0; i < kGroup; ++i) {
        if (first + i == size_) break;
        const std::size_t representative = first_ + first + i;
        const Vec waiting =
            hn::IfThenElseZero(chances[i] > zeros(), window.clock(representative).waiting);
        totals[representative] = hn::MulAdd(waiting, values[i], totals[representative]);
      }
    }
  }

 private:
  /// Enough independent multiplications to keep a core busy.
  static constexpr std::size_t kGroup = 8;

  Vec most_ = zeros();
  std::size_t first_ = 0;
  std::size_t size_ = 0;
  Vectors chances_;
  std::vector<std::uint8_t> terms_;  // for each group
};

}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
