// Vectors of doubles and their elementary functions, compiled once for each vector target.

#if defined(PAYJUMP_CORE_SIMD_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PAYJUMP_CORE_SIMD_VECTORS_INL_H
#undef PAYJUMP_CORE_SIMD_VECTORS_INL_H
#else
#define PAYJUMP_CORE_SIMD_VECTORS_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <numbers>
#include <span>

#include "core/simd/unroll.hpp"

HWY_BEFORE_NAMESPACE();
namespace payjump::core::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::ScalableTag<double>;
using Words = hn::RebindToUnsigned<Doubles>;
using Vec = hn::Vec<Doubles>;
inline constexpr std::size_t kLanes = hn::MaxLanes(Doubles());

HWY_INLINE Vec splat(double value) { return hn::Set(Doubles(), value); }
HWY_INLINE Vec zeros() { return hn::Zero(Doubles()); }
HWY_INLINE Vec load(const double* from) { return hn::LoadU(Doubles(), from); }
HWY_INLINE void store(Vec values, double* to) { hn::StoreU(values, Doubles(), to); }

/// The values from `first`, and zeros past their end.
HWY_INLINE Vec load_within(std::span<const double> values, std::size_t first) {
  if (first + kLanes <= values.size()) return load(&values[first]);
#if HWY_MEM_OPS_MIGHT_FAULT
  std::array<double, kLanes> rest{};
  std::ranges::copy(values.subspan(first), rest.begin());
  return load(rest.data());
#else
  return hn::MaskedLoad(hn::FirstN(Doubles(), values.size() - first), Doubles(), &values[first]);
#endif
}

/// first, first + 1, and so on.
HWY_INLINE Vec counting_from(double first) {
  static constexpr std::array<double, 8> kOffsets{0, 1, 2, 3, 4, 5, 6, 7};
  return splat(first) + load(kOffsets.data());
}

HWY_INLINE double sum_of(Vec values) { return hn::GetLane(hn::SumOfLanes(Doubles(), values)); }
HWY_INLINE double least_of(Vec values) { return hn::GetLane(hn::MinOfLanes(Doubles(), values)); }
HWY_INLINE double most_of(Vec values) { return hn::GetLane(hn::MaxOfLanes(Doubles(), values)); }

HWY_INLINE std::array<double, kLanes> lanes_of(Vec values) {
  std::array<double, kLanes> lanes;
  store(values, lanes.data());
  return lanes;
}

/// Uninitialised room for vectors, which only ever grows.
class Vectors {
 public:
  Vectors() = default;
  explicit Vectors(std::size_t count) { make_room(count); }
  Vectors(const Vectors&) = delete;
  Vectors& operator=(const Vectors&) = delete;
  ~Vectors() { ::operator delete(memory_); }

  /// Forgets what it held.
  void make_room(std::size_t count) {
    if (count <= room_) return;
    // The allocator's own aligned path is several times slower than aligning by hand.
    void* larger = ::operator new((count + 1) * sizeof(Vec));
    ::operator delete(memory_);
    memory_ = static_cast<std::byte*>(larger);
    const std::size_t skew = reinterpret_cast<std::uintptr_t>(memory_) % sizeof(Vec);
    vectors_ = reinterpret_cast<Vec*>(memory_ + sizeof(Vec) - skew);
    room_ = count;
  }

  [[nodiscard]] Vec* data() const { return vectors_; }
  Vec& operator[](std::size_t index) const { return vectors_[index]; }

 private:
  std::byte* memory_ = nullptr;
  Vec* vectors_ = nullptr;
  std::size_t room_ = 0;
};

namespace taylor {

/// Adding this rounds a double to a whole number, and leaves that number in its low bits.
inline constexpr double kRounder = 0x1.8p52;

constexpr double inverse_factorial(int n) {
  double factorial = 1;
  for (int factor = 2; factor <= n; ++factor) factorial *= factor;
  return 1 / factorial;
}

/// 1/First! + x/(First + Step)! + x^2/(First + 2 Step)! + ..., as far as 1/Last!.
template <int First, int Step, int Last>
HWY_INLINE Vec series(Vec x) {
  constexpr double kTerm = inverse_factorial(First);
  if constexpr (First + Step > Last) {
    return splat(kTerm);
  } else {
    return hn::MulAdd(series<First + Step, Step, Last>(x), x, splat(kTerm));
  }
}

/// (2^x - 1) / x from -1/2 to 1/2, within 2e-15: Taylor's series with its last terms traded for
/// Chebyshev polynomials.
inline constexpr std::array<double, 10> kPowerOfTwo = [] {
  constexpr int kTerms = 14;
  std::array<long double, kTerms> terms{std::numbers::ln2_v<long double>};
  for (int n = 1; n < kTerms; ++n) terms[n] = terms[n - 1] * terms[0] / (n + 1);
  std::array<double, 10> kept{};
  for (int n = kTerms - 1; n >= 0; --n) {
    if (n < static_cast<int>(kept.size())) kept[n] = static_cast<double>(terms[n]);
    long double part = terms[n];
    for (int k = 1; n >= static_cast<int>(kept.size()) && 2 * k <= n; ++k) {
      part *= -(n - 2 * k + 2.0L) * (n - 2 * k + 1) / (16 * k * (n - k));
      terms[n - 2 * k] -= part;
    }
  }
  return kept;
}();

}  // namespace taylor

struct Exponential {
  Vec value;
  Vec less_one;
};

/// exp(x) and exp(x) - 1, each within 1e-15 relative, for x from -700 to 700.
HWY_INLINE Exponential exponential(Vec x) {
  // The first part of log 2 is short, so that its multiples are exact without a fused add.
  constexpr double kLogTwoHigh = 0x1.62e42feep-1;
  constexpr double kLogTwoLow = 0x1.a39ef35793c76p-33;
  const Vec rounder = splat(taylor::kRounder + 1023);
  const Vec biased = hn::MulAdd(x, splat(std::numbers::log2e), rounder);
  const Vec halvings = biased - rounder;
  const Vec r =
      hn::NegMulAdd(halvings, splat(kLogTwoLow), hn::NegMulAdd(halvings, splat(kLogTwoHigh), x));
  const Vec square = r * r;
  const Vec higher =
      hn::MulAdd(taylor::series<3, 2, 11>(square), r, taylor::series<2, 2, 12>(square));
  const Vec near_one = hn::MulAdd(higher, square, r);
  const Vec power = hn::BitCast(Doubles(), hn::ShiftLeft<52>(hn::BitCast(Words(), biased)));
  return {hn::MulAdd(power, near_one, power), hn::MulAdd(power, near_one, power - splat(1))};
}

/// The odds that a clock has finished after so many half-lives, from 0 to 1,000: 2^x - 1, within
/// 3e-15 relative. It takes two thirds of the multiplications of exponential().
HWY_INLINE Vec odds_after(Vec half_lives) {
  const Vec rounder = splat(taylor::kRounder + 1023);
  const Vec biased = half_lives + rounder;
  const Vec rest = half_lives - (biased - rounder);
  Vec slope = splat(taylor::kPowerOfTwo.back());
  PAYJUMP_UNROLLED
  for (std::size_t term = taylor::kPowerOfTwo.size() - 1; term-- > 0;)
    slope = hn::MulAdd(slope, rest, splat(taylor::kPowerOfTwo[term]));
  const Vec power = hn::BitCast(Doubles(), hn::ShiftLeft<52>(hn::BitCast(Words(), biased)));
  return hn::MulAdd(power * rest, slope, power - splat(1));
}

/// A clock stops here, at a chance of waiting that no equity could show: 3e-42.
inline constexpr double kMostHalfLives = 138;

/// The chances that an exponential clock is still waiting, and that it has finished.
struct Clock {
  Vec waiting;
  Vec finished;
};

/// A clock after `exposure` (its rate by the time) of 0 or more. Each chance is within 1e-15
/// relative, except that `waiting` stops at exp(-230), clear of slow subnormal products.
HWY_INLINE Clock clock_after(Vec exposure) {
  const Exponential decay = exponential(hn::Max(hn::Neg(exposure), splat(-230)));
  return {decay.value, hn::Neg(decay.less_one)};
}

struct Complex {
  Vec re;
  Vec im;
};

HWY_INLINE Complex product(const Complex& a, const Complex& b) {
  return {hn::NegMulAdd(a.im, b.im, a.re * b.re), hn::MulAdd(a.im, b.re, a.re * b.im)};
}

/// exp(i pi x) within 5e-16, for x up to 1e15. A small sine is as accurate relative to itself.
HWY_INLINE Complex half_turns(Vec x) {
  const Vec rounded = x + splat(taylor::kRounder);
  const Vec angle = (x - (rounded - splat(taylor::kRounder))) * splat(std::numbers::pi);
  const Vec minus_square = hn::Neg(angle * angle);
  const Vec sign = hn::BitCast(Doubles(), hn::ShiftLeft<63>(hn::BitCast(Words(), rounded)));
  return {hn::Xor(sign, taylor::series<0, 2, 20>(minus_square)),
          hn::Xor(sign, angle * taylor::series<1, 2, 21>(minus_square))};
}

/// log(x) within 2e-3, for a positive normal x: enough to choose a number of terms.
HWY_INLINE Vec rough_log(Vec x) {
  const auto exponent = hn::ShiftRight<52>(hn::BitCast(Words(), x));
  const Vec octave = hn::Or(hn::BitCast(Doubles(), exponent), splat(0x1p52)) - splat(0x1p52 + 1023);
  const Vec mantissa =
      x * hn::BitCast(Doubles(), hn::ShiftLeft<52>(hn::Set(Words(), 2046) - exponent));
  const Vec ratio = (mantissa - splat(1)) / (mantissa + splat(1));
  const Vec in_octave = ratio * hn::MulAdd(ratio * ratio, splat(0.715), splat(2));
  return hn::MulAdd(octave, splat(std::numbers::ln2), in_octave);
}

}  // namespace payjump::core::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
