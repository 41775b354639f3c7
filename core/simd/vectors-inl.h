// Vectors of doubles and their elementary functions, compiled once for each vector target.

#if defined(PAYJUMP_CORE_SIMD_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PAYJUMP_CORE_SIMD_VECTORS_INL_H
#undef PAYJUMP_CORE_SIMD_VECTORS_INL_H
#else
#define PAYJUMP_CORE_SIMD_VECTORS_INL_H
#endif

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>
#include <numbers>
#include <span>

#include "core/numeric/double_double.hpp"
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

/// Asks for the memory that lies a little after these values. The processor's own guess
/// stops at each page.
HWY_INLINE void prefetch_after(const double* values, std::size_t count) {
  constexpr std::uintptr_t kAhead = 2048;
  for (std::size_t byte = 0; byte < count * sizeof(double); byte += 64)
    hwy::Prefetch(
        std::bit_cast<const char*>(std::bit_cast<std::uintptr_t>(values) + kAhead + byte));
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
    if (room_ > 0) count *= 2;
    // The allocator's own aligned path is several times slower than aligning by hand.
    void* larger = ::operator new((count + 1) * sizeof(Vec));
    ::operator delete(memory_);
    memory_ = static_cast<std::byte*>(larger);
    const std::size_t skew = reinterpret_cast<std::uintptr_t>(memory_) % sizeof(Vec);
    vectors_ = reinterpret_cast<Vec*>(memory_ + sizeof(Vec) - skew);
    room_ = count;
  }

  [[nodiscard]] Vec* data() const { return vectors_; }
  [[nodiscard]] double* doubles() const { return reinterpret_cast<double*>(vectors_); }
  Vec& operator[](std::size_t index) const { return vectors_[index]; }

 private:
  std::byte* memory_ = nullptr;
  Vec* vectors_ = nullptr;
  std::size_t room_ = 0;
};

namespace taylor {

/// Adding this rounds a double to a whole number, and leaves that number in its low bits.
inline constexpr double kRounder = 0x1.8p52;

/// Every Step-th term of the series whose n-th is rate^(n + Shift) x^n / (n + Shift)!, with signs
/// that alternate if Step is 2. For x from -1/2 to 1/2, its later terms are traded for Chebyshev
/// polynomials, which is Lanczos's economization.
template <std::size_t Terms, int Shift, int Step>
constexpr std::array<double, Terms> economized(DoubleDouble rate) {
  constexpr int kKept = Step * Terms;
  std::array<DoubleDouble, kKept + 4 * Step> terms{Shift == 0 ? 1 : rate};
  for (int n = Step; n < std::ssize(terms); n += Step) {
    const DoubleDouble next = terms[n - Step] * rate / (n + Shift);
    terms[n] = Step == 1 ? next : -next * rate / (n + Shift - 1);
  }
  for (int n = terms.size() - 1; n >= kKept; --n) {
    DoubleDouble part = terms[n];
    for (int k = 1; 2 * k <= n; ++k) {
      part = -part * ((n - 2 * k + 2) * (n - 2 * k + 1)) / (16 * k * (n - k));
      terms[n - 2 * k] = terms[n - 2 * k] - part;
    }
  }
  std::array<double, Terms> kept{};
  for (std::size_t n = 0; n < Terms; ++n) kept[n] = terms[Step * n].high;
  return kept;
}

/// (2^x - 1) / x, cos(pi x) and sin(pi x) / x.
template <std::size_t Terms>
inline constexpr auto kPowerOfTwo = economized<Terms, 1, 1>(kPreciseLn2);
inline constexpr auto kCosine = economized<9, 0, 2>(kPrecisePi);
inline constexpr auto kSine = economized<9, 1, 2>(kPrecisePi);

template <std::size_t Terms>
HWY_INLINE Vec horner(const std::array<double, Terms>& terms, Vec x) {
  Vec sum = splat(terms.back());
  PAYJUMP_UNROLLED
  for (std::size_t term = Terms - 1; term > 0; --term)
    sum = hn::MulAdd(sum, x, splat(terms[term - 1]));
  return sum;
}

}  // namespace taylor

struct Exponential {
  Vec value;
  Vec less_one;
};

/// 2^x and 2^x - 1, for x from -1,000 to 1,000. They are within 1e-15 relative, 3e-15 with ten
/// terms, and 2e-8 with six.
template <std::size_t Terms = 11>
HWY_INLINE Exponential power_of_two(Vec x) {
  const Vec rounder = splat(taylor::kRounder + 1023);
  const Vec biased = x + rounder;
  const Vec rest = x - (biased - rounder);
  const Vec slope = taylor::horner(taylor::kPowerOfTwo<Terms>, rest);
  const Vec power = hn::BitCast(Doubles(), hn::ShiftLeft<52>(hn::BitCast(Words(), biased)));
  return {hn::MulAdd(power * rest, slope, power),
          hn::MulAdd(power * rest, slope, power - splat(1))};
}

/// The odds that a clock has finished after so many half-lives.
template <std::size_t Terms = 10>
HWY_INLINE Vec odds_after(Vec half_lives) {
  return power_of_two<Terms>(half_lives).less_one;
}

/// A clock stops here, at a chance of waiting that no equity could show: 3e-42.
inline constexpr double kMostHalfLives = 138;

/// The chances that an exponential clock is still waiting, and that it has finished.
struct Clock {
  Vec waiting;
  Vec finished;
};

/// A clock after 0 or more half-lives. `waiting` stops at 1e-100, clear of slow subnormal products.
HWY_INLINE Clock clock_after(Vec half_lives) {
  const Exponential decay = power_of_two(hn::Max(hn::Neg(half_lives), splat(-332)));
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
  const Vec rest = x - (rounded - splat(taylor::kRounder));
  const Vec square = rest * rest;
  const Vec sign = hn::BitCast(Doubles(), hn::ShiftLeft<63>(hn::BitCast(Words(), rounded)));
  return {hn::Xor(sign, taylor::horner(taylor::kCosine, square)),
          hn::Xor(sign, rest) * taylor::horner(taylor::kSine, square)};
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
