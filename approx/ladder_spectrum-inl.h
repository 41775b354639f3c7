// The prizes of a window of places, in the frequencies of the count.

#if defined(PAYJUMP_APPROX_LADDER_SPECTRUM_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PAYJUMP_APPROX_LADDER_SPECTRUM_INL_H
#undef PAYJUMP_APPROX_LADDER_SPECTRUM_INL_H
#else
#define PAYJUMP_APPROX_LADDER_SPECTRUM_INL_H
#endif

#include <cstddef>

#include "approx/angles-inl.h"
#include "approx/pay_jumps.hpp"
#include "core/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::HWY_NAMESPACE {

/// What to multiply a count's spectrum by, so that its real parts add up to the expected prize.
class LadderSpectrum {
 public:
  /// For a window whose first count wins the place `first`, and whose last wins `last_prize`.
  void compute(const Angles& angles, const PayJumps::Range& jumps, std::size_t first,
               double last_prize) {
    const auto period = static_cast<double>(angles.period());
    sums_.make_room(2 * angles.size());
    for (std::size_t i = 0; i < 2 * angles.size(); ++i) sums_[i] = zeros();

    // A jump is won by the first k counts, whose z^-count add up to (1 - z^-k) / conj v.
    for (std::size_t jump = 0; jump < jumps.sizes.size(); jump += kLanes) {
      const Vec size = load_padded(jumps.sizes, jump);
      const Vec winners = load_padded(jumps.places, jump) - splat(static_cast<double>(first) - 1);
      const Complex step = half_turns(winners * splat(-2 / period));
      sums_[0] = hn::MulAdd(size, winners, sums_[0]);
      Complex turned{size, zeros()};
      for (std::size_t angle = 1; angle < angles.size(); ++angle) {
        turned = product(turned, step);
        sums_[2 * angle] += size - turned.re;
        sums_[2 * angle + 1] -= turned.im;
      }
    }

    sums_[0] = splat(last_prize + sum_of(sums_[0]) / period);
    for (std::size_t angle = 1; angle < angles.size(); ++angle) {
      // 1 / conj v is v / (2 re v), and each angle stands for its mirror image too.
      const double slope = angles.im(1)[angle] / angles.re(1)[angle];
      const Complex value = product({hn::SumOfLanes(Doubles(), sums_[2 * angle]),
                                     hn::SumOfLanes(Doubles(), sums_[2 * angle + 1])},
                                    {splat(1 / period), splat(slope * (1 / period))});
      sums_[2 * angle] = value.re;
      sums_[2 * angle + 1] = value.im;
    }
  }

  /// The same in every lane.
  [[nodiscard]] Complex operator[](std::size_t angle) const {
    return {sums_[2 * angle], sums_[2 * angle + 1]};
  }

 private:
  Vectors sums_;
};

}  // namespace payjump::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
