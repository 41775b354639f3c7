// Included once for each vector target.
#if defined(PAYJUMP_CORE_SIMD_POLYNOMIAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PAYJUMP_CORE_SIMD_POLYNOMIAL_INL_H
#undef PAYJUMP_CORE_SIMD_POLYNOMIAL_INL_H
#else
#define PAYJUMP_CORE_SIMD_POLYNOMIAL_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>

#include "core/simd/unroll.hpp"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::core::HWY_NAMESPACE {

/// c[0] + c[1] x + ..., as two chains of half the length, which the processor runs side by side.
template <class D, std::size_t kTerms>
HWY_INLINE hn::Vec<D> polynomial(D d, const std::array<double, kTerms>& c, hn::Vec<D> x) {
  static_assert(kTerms % 2 == 0);
  const auto square = hn::Mul(x, x);
  auto even = hn::Set(d, c[kTerms - 2]);
  auto odd = hn::Set(d, c[kTerms - 1]);
  PAYJUMP_UNROLLED
  for (std::size_t term = kTerms - 2; term > 0; term -= 2) {
    even = hn::MulAdd(even, square, hn::Set(d, c[term - 2]));
    odd = hn::MulAdd(odd, square, hn::Set(d, c[term - 1]));
  }
  return hn::MulAdd(odd, x, even);
}

}  // namespace payjump::core::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
