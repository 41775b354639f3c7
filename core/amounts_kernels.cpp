#include <hwy/cache_control.h>

#include <algorithm>
#include <limits>

#include "core/amounts.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/amounts_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::core::HWY_NAMESPACE {

AmountSummary summarize_amounts(std::span<const double> amounts) {
  constexpr std::size_t kAhead = 512;
  const Vec infinity = splat(std::numeric_limits<double>::infinity());
  Vec largest = zeros();
  Vec smallest = infinity;
  auto valid = largest == largest;
  std::size_t positive = 0;
  for (std::size_t first = 0; first < amounts.size(); first += kLanes) {
    hwy::Prefetch(&amounts[std::min(first + kAhead, amounts.size() - 1)]);
    const Vec amount = load_within(amounts, first);
    const auto is_positive = amount > zeros();
    valid = hn::And(valid, hn::And(amount >= zeros(), amount < infinity));
    largest = hn::Max(largest, amount);
    smallest = hn::Min(smallest, hn::IfThenElse(is_positive, amount, infinity));
    positive += hn::CountTrue(Doubles(), is_positive);
  }
  return {hn::AllTrue(Doubles(), valid), positive, most_of(largest), least_of(smallest)};
}

}  // namespace payjump::core::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::core {

HWY_EXPORT(summarize_amounts);

AmountSummary summarize(std::span<const double> amounts) noexcept {
  return HWY_DYNAMIC_DISPATCH(summarize_amounts)(amounts);
}

}  // namespace payjump::core
#endif
