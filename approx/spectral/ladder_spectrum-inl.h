// The prizes of a window of places, in the frequencies of the count.

#if defined(PAYJUMP_APPROX_LADDER_SPECTRUM_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PAYJUMP_APPROX_LADDER_SPECTRUM_INL_H
#undef PAYJUMP_APPROX_LADDER_SPECTRUM_INL_H
#else
#define PAYJUMP_APPROX_LADDER_SPECTRUM_INL_H
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "approx/spectral/angles-inl.h"
#include "approx/spectral/pay_jumps.hpp"
#include "core/ladder.hpp"
#include "core/platform/parallel.hpp"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;

/// What to multiply a count's spectrum by, so that its real parts add up to the expected prize.
/// That is the sum of prize * z^-count over the period, doubled for each angle's mirror image.
class LadderSpectrum {
 public:
  explicit LadderSpectrum(const core::Ladder& ladder) : ladder_(ladder) {}

  /// For a window whose counts win the places from `first` to `last`, which has these jumps. The
  /// last place counts as paying `least`.
  void compute(const Angles& angles, PayJumps::Places jumps, std::size_t first, std::size_t last,
               double least) {
    values_.make_room(2 * (angles.size() + kLanes));
    if (jumps.size() > kFewJumps + (last - first) / kPlacesAsCostlyAsAJump) {
      sum_places(angles, first, last);
    } else {
      sum_jumps(angles, jumps, first);
    }
    values_[0] += splat(least);
  }

  /// The same in every lane.
  [[nodiscard]] Complex operator[](std::size_t angle) const {
    return {values_[2 * angle], values_[2 * angle + 1]};
  }

 private:
  static constexpr std::size_t kFewJumps = 48;
  static constexpr std::size_t kPlacesAsCostlyAsAJump = 6;

  /// The places that sum_places() takes at a time are this many pairs.
  static constexpr std::size_t kPairs = 16;

  void set(std::size_t angle, const Complex& value) {
    values_[2 * angle] = value.re;
    values_[2 * angle + 1] = value.im;
  }

  /// For a real ladder, with a jump in each lane. A jump is won by the first k counts, whose
  /// z^-count add up to (1 - z^-k) / conj v.
  void sum_jumps(const Angles& angles, PayJumps::Places jumps, std::size_t first) {
    const double share = 1 / static_cast<double>(angles.period());
    for (std::size_t angle = 0; angle < angles.size(); ++angle) set(angle, {zeros(), zeros()});
    for (std::size_t jump = 0; jump < jumps.size(); jump += kLanes) {
      std::array<double, kLanes> sizes{};
      std::array<double, kLanes> counts{};
      for (std::size_t lane = 0; lane < std::min(kLanes, jumps.size() - jump); ++lane) {
        const std::size_t place = jumps[jump + lane];
        sizes[lane] = ladder_[place] - ladder_[place + 1];
        counts[lane] = static_cast<double>(place + 1 - first);
      }
      const Vec size = load(sizes.data());
      const Vec winners = load(counts.data());
      const Complex step = half_turns(winners * splat(-2 * share));
      values_[0] = hn::MulAdd(size, winners, values_[0]);
      Complex turned{size, zeros()};
      for (std::size_t angle = 1; angle < angles.size(); ++angle) {
        turned = product(turned, step);
        values_[2 * angle] += size - turned.re;
        values_[2 * angle + 1] -= turned.im;
      }
    }

    values_[0] = splat(sum_of(values_[0]) * share);
    for (std::size_t angle = 1; angle < angles.size(); ++angle) {
      const Complex sum{hn::SumOfLanes(Doubles(), (*this)[angle].re),
                        hn::SumOfLanes(Doubles(), (*this)[angle].im)};
      const double slope = angles.im(1)[angle] / angles.re(1)[angle];  // 2 / conj v is v / re v
      set(angle, product(sum, {splat(share), splat(slope * share)}));
    }
  }

  /// For a ladder that jumps at most places, with an angle in each lane: Horner's rule over runs of
  /// places, each folded about its middle so that a place costs one multiply-add.
  void sum_places(const Angles& angles, std::size_t first, std::size_t last) {
    const std::size_t runs = fold_runs(first, last);
    const double share = 1 / static_cast<double>(angles.period());
    for (std::size_t angle = 0; angle < angles.size(); angle += kLanes) {
      const Vec turn = counting_from(static_cast<double>(angle)) * splat(-2 * share);
      Complex waves[kPairs];
      waves[0] = half_turns(turn * splat(0.5));
      const Complex next_place = half_turns(turn);
      for (std::size_t pair = 1; pair < kPairs; ++pair)
        waves[pair] = product(waves[pair - 1], next_place);
      const Complex next_run = half_turns(turn * splat(2 * kPairs));

      Complex sum{zeros(), zeros()};
      for (std::size_t run = runs; run-- > 0;) {
        const double* folded = &folded_[2 * kPairs * run];
        Complex own{zeros(), zeros()};
        for (std::size_t pair = 0; pair < kPairs; ++pair) {
          own.re = hn::MulAdd(splat(folded[pair]), waves[pair].re, own.re);
          own.im = hn::MulAdd(splat(folded[kPairs + pair]), waves[pair].im, own.im);
        }
        sum = product(sum, next_run);
        sum = {sum.re + own.re, sum.im + own.im};
      }
      sum = product(sum, half_turns(turn * splat(kPairs - 0.5)));
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        const double weight = angle + lane == 0 ? share : 2 * share;
        set(angle + lane,
            {splat(lanes_of(sum.re)[lane] * weight), splat(lanes_of(sum.im)[lane] * weight)});
      }
    }
  }

  /// Writes each run as the sums, and then the differences, of the prizes on either side of its
  /// middle. Returns the number of runs.
  std::size_t fold_runs(std::size_t first, std::size_t last) {
    const std::size_t runs = core::pieces(last - first, 2 * kPairs);
    folded_.resize(2 * kPairs * runs);
    const Vec least = splat(ladder_[last]);
    const auto prizes_from = [&](std::size_t place) HWY_ATTR {
      if (place + kLanes <= std::min(last, ladder_.paid())) {
        const Vec prizes = load(&ladder_.prizes()[place]);
        return (prizes - splat(ladder_.to_money().floor)) * splat(ladder_.scale()) - least;
      }
      std::array<double, kLanes> prizes{};
      for (std::size_t lane = 0; lane < kLanes; ++lane)
        prizes[lane] = ladder_[std::min(place + lane, last)];
      return load(prizes.data()) - least;
    };
    for (std::size_t run = 0; run < runs; ++run) {
      const std::size_t middle = first + (2 * run + 1) * kPairs;
      for (std::size_t pair = 0; pair < kPairs; pair += kLanes) {
        const Vec after = prizes_from(middle + pair);
        const Vec before = hn::Reverse(Doubles(), prizes_from(middle - pair - kLanes));
        store(after + before, &folded_[2 * kPairs * run + pair]);
        store(after - before, &folded_[2 * kPairs * run + kPairs + pair]);
      }
    }
    return runs;
  }

  const core::Ladder& ladder_;
  std::vector<double> folded_;
  Vectors values_;
};

}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
