// The generating function of the count of finished clocks, at a vector of times.

#if defined(PAYJUMP_APPROX_COUNT_SPECTRUM_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PAYJUMP_APPROX_COUNT_SPECTRUM_INL_H
#undef PAYJUMP_APPROX_COUNT_SPECTRUM_INL_H
#else
#define PAYJUMP_APPROX_COUNT_SPECTRUM_INL_H
#endif

#include <algorithm>
#include <cstdint>
#include <numbers>
#include <stdexcept>
#include <vector>

#include "approx/spectral/angles-inl.h"
#include "approx/spectral/count_window-inl.h"
#include "approx/spectral/power_series-inl.h"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;

/// P(z) / z^low at a window's angles, where P is the product of every player's waiting + finished
/// z.
///
/// With c a clock's unlikely chance, that factor is 1 - c v if it is early, and z (1 - c conj v) if
/// it is late. Series in c v then part the stacks from the angles, so that neither log P nor any
/// P / factor needs a logarithm or a division.
class CountSpectrum {
 public:
  explicit CountSpectrum(const CountWindow& window)
      : window_(window),
        early_(window.field().stacks().size()),
        late_(window.field().stacks().size()) {}

  /// Catches up with the window.
  void compute() {
    angles_.cover(window_);
    take_sides();
    choose_terms();
    angles_.raise_to(terms_ + 1);
    sum_logarithms();
    for (const std::uint32_t representative : loud_) multiply_by(window_.clock(representative));
  }

  [[nodiscard]] const Angles& angles() const { return angles_; }

  [[nodiscard]] Complex operator[](std::size_t angle) const {
    return {values_[2 * angle], values_[2 * angle + 1]};
  }

  void multiply(std::size_t angle, const Complex& factor) {
    const Complex value = product((*this)[angle], factor);
    values_[2 * angle] = value.re;
    values_[2 * angle + 1] = value.im;
  }

  /// The value at an angle with one player, who has this clock, still waiting and not counted.
  [[nodiscard]] Complex without(const Clock& clock, std::size_t angle) const {
    const Vec re = hn::NegMulAdd(clock.finished, splat(angles_.re(1)[angle]), splat(1));
    const Vec minus_im = clock.finished * splat(angles_.im(1)[angle]);
    const Vec scale = clock.waiting / hn::MulAdd(re, re, minus_im * minus_im);
    return product((*this)[angle], {re * scale, minus_im * scale});
  }

  /// Adds the real part of without(), over all angles, to each racing representative's total.
  void add_without_each(Vec* HWY_RESTRICT totals) const {
    Terms early;
    Terms late;
    early[0] = zeros();
    for (std::size_t angle = 0; angle < angles_.size(); ++angle) early[0] += (*this)[angle].re;
    late[0] = early[0];
    for (std::size_t term = 1; term <= terms_ + 1; term += 2) sum_two_terms(term, early, late);
    // A late factor has a z to divide by as well, and 1 / z is 1 - conj v.
    for (std::size_t term = 0; term <= terms_; ++term) late[term] -= late[term + 1];
    early_.add_series(window_, early, totals);
    late_.add_series(window_, late, totals);

    for (const std::uint32_t representative : loud_) {
      const Clock clock = window_.clock(representative);
      Vec sum = zeros();
      for (std::size_t angle = 0; angle < angles_.size(); ++angle) sum += without(clock, angle).re;
      totals[representative] += sum;
    }
  }

 private:
  /// A series longer than this costs more than multiplying out the factors that prolong it.
  static constexpr std::size_t kTermsWorthSumming = 31;

  /// Between these exposures a clock's unlikely chance is over 1/8.
  static constexpr double kLoudFrom = 0.134;
  static constexpr double kLoudTo = 2.08;

  static constexpr std::size_t kAngleGroup = std::min<std::size_t>(4, kLanes);

  /// The first racing representative with at least this stack.
  [[nodiscard]] std::size_t first_from(double stack) const {
    const auto racing = window_.field().stacks().first(window_.racing());
    return std::lower_bound(racing.begin(), racing.end(), stack) - racing.begin();
  }

  void take_sides() {
    constexpr double kMargin = 1.001;  // for rounding: is_late() has the last word
    const double turning = std::numbers::ln2;
    early_.gather<false>(window_, 0, first_from(turning * kMargin / hn::GetLane(window_.time())));
    late_.gather<true>(window_, first_from(turning / kMargin / most_of(window_.time())),
                       window_.racing());
  }

  /// The least odd number of terms that leaves an error of exp(-log_accuracy), or too many. After m
  /// terms it is about (c |v|)^(m - 1) exp(-variance |v|^2 / 2), which peaks at |v|^2 = m /
  /// variance.
  [[nodiscard]] std::size_t terms_needed() const {
    const Vec chance = hn::Max(early_.largest_chance(), late_.largest_chance());
    const Vec log_chance = rough_log(hn::Max(chance, splat(1e-100)));
    const Vec variance = Angles::spread(window_);
    const Vec reciprocal = splat(1) / variance;
    std::size_t terms = 3;
    for (; terms < kMostTerms; terms += 2) {
      const Vec m = splat(static_cast<double>(terms));
      const Vec peak = hn::Min(m * reciprocal, splat(4));
      const Vec a_term = hn::MulAdd(splat(0.5), rough_log(peak), log_chance);
      const Vec error = (m - splat(1)) * a_term - splat(0.5) * variance * peak;
      if (hn::AllTrue(Doubles(), error < splat(-window_.log_accuracy()))) break;
    }
    return terms;
  }

  /// Where few clocks are in doubt, wide angles matter, and there the series of a clock near even
  /// odds hardly converges. Such loud clocks belong to lone players, and are multiplied out.
  void choose_terms() {
    loud_.clear();
    terms_ = terms_needed();
    if (terms_ > kTermsWorthSumming) {
      const std::size_t first = first_from(kLoudFrom / most_of(window_.time()));
      const std::size_t end = first_from(kLoudTo / hn::GetLane(window_.time()));
      for (const CondensedField::Octave& octave : window_.field().octaves()) {
        if (octave.crowded) continue;
        const std::size_t last =
            std::min(end, octave.first_representative + octave.representatives);
        for (std::size_t i = std::max(first, octave.first_representative); i < last; ++i)
          loud_.push_back(i);
      }
      early_.drop(loud_);
      late_.drop(loud_);
      terms_ = terms_needed();
      if (terms_ > kMostTerms)
        throw std::logic_error(
            "a series does not converge, which is a fault in payjump: please report this spot");
    }
    early_.limit_terms(terms_, angles_.widest(), window_.log_accuracy());
    late_.limit_terms(terms_, angles_.widest(), window_.log_accuracy());
  }

  void sum_logarithms() {
    Terms of_re;
    Terms of_im;
    for (std::size_t term = 1; term <= terms_; ++term) of_re[term] = of_im[term] = zeros();
    early_.add_powers(window_.field().weights(), of_re);
    late_.add_powers(window_.field().weights(), of_im);
    for (std::size_t term = 1; term <= terms_; ++term) {
      const Vec share = splat(-1 / static_cast<double>(term));
      const Vec early = of_re[term] * share;
      const Vec late = of_im[term] * share;
      of_re[term] = early + late;
      of_im[term] = (early - late) * splat(std::numbers::inv_pi);
    }

    const Vec shift = window_.lates_in_window() * splat(2 / static_cast<double>(angles_.period()));
    const Vec variance = Angles::spread(window_);
    values_.make_room(2 * (angles_.size() + kAngleGroup));
    for (std::size_t first = 0; first < angles_.size(); first += kAngleGroup) {
      Complex logs[kAngleGroup];
      for (Complex& log : logs) log = {zeros(), zeros()};
      for (std::size_t term = terms_; term > 0; --term) {
        for (std::size_t i = 0; i < kAngleGroup; ++i) {
          logs[i].re = hn::MulAdd(of_re[term], splat(angles_.re(term)[first + i]), logs[i].re);
          logs[i].im = hn::MulAdd(of_im[term], splat(angles_.im(term)[first + i]), logs[i].im);
        }
      }
      for (std::size_t i = 0; i < kAngleGroup; ++i) {
        const std::size_t angle = first + i;
        // Past a lane's own last angle, its series may say anything.
        const auto matters = variance * splat(angles_.re(1)[angle]) < splat(window_.log_accuracy());
        const Vec size = exponential(hn::Max(logs[i].re, splat(-200))).value;
        const Complex turn =
            half_turns(hn::MulAdd(shift, splat(static_cast<double>(angle)), logs[i].im));
        values_[2 * angle] = hn::IfThenElseZero(matters, size * turn.re);
        values_[2 * angle + 1] = hn::IfThenElseZero(matters, size * turn.im);
      }
    }
  }

  void multiply_by(const Clock& clock) {
    const Vec chance = hn::Min(clock.waiting, clock.finished);
    const Vec turning = hn::IfThenElse(is_late(clock), chance, hn::Neg(chance));
    for (std::size_t angle = 1; angle < angles_.size(); ++angle) {
      multiply(angle, {hn::NegMulAdd(chance, splat(angles_.re(1)[angle]), splat(1)),
                       turning * splat(angles_.im(1)[angle])});
    }
  }

  /// The real parts of value * v^m and of value * conj v^m, summed over the angles. Two powers at
  /// a time keep four sums in flight.
  void sum_two_terms(std::size_t first, Terms& early, Terms& late) const {
    Complex sums[2] = {{zeros(), zeros()}, {zeros(), zeros()}};
    for (std::size_t angle = 1; angle < angles_.size(); ++angle) {
      const Complex value = (*this)[angle];
      for (std::size_t i = 0; i < 2; ++i) {
        sums[i].re = hn::MulAdd(value.re, splat(angles_.re(first + i)[angle]), sums[i].re);
        sums[i].im = hn::MulAdd(value.im, splat(angles_.im(first + i)[angle]), sums[i].im);
      }
    }
    for (std::size_t i = 0; i < 2; ++i) {
      early[first + i] = sums[i].re - sums[i].im;
      late[first + i] = sums[i].re + sums[i].im;
    }
  }

  const CountWindow& window_;
  Angles angles_;
  Side early_;
  Side late_;
  std::vector<std::uint32_t> loud_;
  std::size_t terms_ = 0;
  Vectors values_;
};

}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
