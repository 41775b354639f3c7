#include <algorithm>
#include <limits>

#include "core/amounts.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/amounts_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace payjump::core::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

AmountSummary summarize_amounts(std::span<const double> amounts) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const hn::ScalableTag<double> d;
  const auto infinity = hn::Set(d, kInfinity);
  auto largest = hn::Zero(d);
  auto smallest = infinity;
  auto valid = hn::Eq(largest, largest);
  std::size_t positive = 0;
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= amounts.size(); i += hn::Lanes(d)) {
    const auto amount = hn::LoadU(d, &amounts[i]);
    const auto is_positive = hn::Gt(amount, hn::Zero(d));
    valid = hn::And(valid, hn::And(hn::Ge(amount, hn::Zero(d)), hn::Lt(amount, infinity)));
    largest = hn::Max(largest, amount);
    smallest = hn::Min(smallest, hn::IfThenElse(is_positive, amount, infinity));
    positive += hn::CountTrue(d, is_positive);
  }
  AmountSummary summary{hn::AllTrue(d, valid), positive, hn::GetLane(hn::MaxOfLanes(d, largest)),
                        hn::GetLane(hn::MinOfLanes(d, smallest))};
  for (const double amount : amounts.subspan(i)) {
    summary.valid = summary.valid && amount >= 0 && amount < kInfinity;
    if (!(amount > 0)) continue;
    ++summary.positive;
    summary.largest = std::max(summary.largest, amount);
    summary.smallest_positive = std::min(summary.smallest_positive, amount);
  }
  return summary;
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
