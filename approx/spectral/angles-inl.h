// The few points z of the unit circle at which a count's generating function matters.

#if defined(PAYJUMP_APPROX_ANGLES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PAYJUMP_APPROX_ANGLES_INL_H
#undef PAYJUMP_APPROX_ANGLES_INL_H
#else
#define PAYJUMP_APPROX_ANGLES_INL_H
#endif

#include <algorithm>
#include <cmath>
#include <numbers>

#include "approx/spectral/count_window-inl.h"
#include "core/platform/parallel.hpp"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;

/// The first multiples of 2 pi / period, from 0, and the powers of v = 1 - z at each.
class Angles {
 public:
  void cover(const CountWindow& window) {
    period_ = (window.high() - window.low() + 1) | 1;  // odd, since a factor can vanish at z = -1
    // The generating function is at most exp(-variance |v|^2 / 2).
    const double widest = std::sqrt(2 * window.log_accuracy() / least_of(spread(window)));
    widest_ = std::min(widest, 2.0);
    const double share = widest < 2 ? std::asin(widest / 2) / std::numbers::pi : 0.5;
    size_ = 1 + static_cast<std::size_t>(share * static_cast<double>(period_));
    vectors_ = core::pieces(size_, kLanes);
  }

  /// The least variance that the count can have without one player.
  static Vec spread(const CountWindow& window) {
    return hn::Max(window.variance() - splat(0.25), splat(1e-100));
  }

  /// Prepares the powers of v from the first to this one.
  void raise_to(std::size_t terms) {
    powers_.make_room(2 * terms * vectors_);
    for (std::size_t vector = 0; vector < vectors_; ++vector) {
      const Complex half = half_turns(counting_from(static_cast<double>(vector * kLanes)) /
                                      splat(static_cast<double>(period_)));
      const Vec chord = half.im + half.im;
      const Complex v{chord * half.im, hn::Neg(chord * half.re)};
      Complex power = v;
      for (std::size_t term = 0; term < terms; ++term) {
        powers_[2 * term * vectors_ + vector] = power.re;
        powers_[(2 * term + 1) * vectors_ + vector] = power.im;
        power = product(power, v);
      }
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t period() const { return period_; }
  /// No |v| is larger.
  [[nodiscard]] double widest() const { return widest_; }

  /// The parts of v^power at each angle.
  [[nodiscard]] const double* re(std::size_t power) const { return row(2 * power - 2); }
  [[nodiscard]] const double* im(std::size_t power) const { return row(2 * power - 1); }

 private:
  [[nodiscard]] const double* row(std::size_t index) const {
    return reinterpret_cast<const double*>(&powers_[index * vectors_]);
  }

  std::size_t period_ = 1;
  std::size_t size_ = 0;
  std::size_t vectors_ = 0;
  double widest_ = 0;
  Vectors powers_;
};

}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
