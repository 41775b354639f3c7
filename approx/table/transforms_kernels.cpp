#include <algorithm>

#include "approx/table/transforms.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approx/table/transforms_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/unroll.hpp"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;
namespace {

std::vector<SeatValues> transform_nodes(std::span<const TableNode> nodes,
                                        std::span<const double> rates, double least) {
  std::vector<SeatValues> all(rates.size());
  for (std::size_t first = 0; first < rates.size(); first += kLanes) {
    const std::size_t count = std::min(kLanes, rates.size() - first);
    std::array<double, kLanes> lanes{};
    std::copy_n(&rates[first], count, lanes.begin());
    const Vec rate = load(lanes.data());
    Vec sums[core::kMaxSeats];
    for (Vec& sum : sums) sum = zeros();
    for (const TableNode& node : nodes) {
      const Vec exposure = hn::Min(rate * splat(node.time), splat(230));
      const Vec base = exposure + splat(least * node.time);
      Vec term = clock_after(exposure).waiting;
      PAYJUMP_UNROLLED
      for (std::size_t finished = 0; finished < core::kMaxSeats; ++finished) {
        sums[finished] = hn::MulAdd(term, splat(node.prizes[finished]), sums[finished]);
        term *= base;
      }
    }
    for (std::size_t finished = 0; finished < core::kMaxSeats; ++finished) {
      lanes = lanes_of(sums[finished]);
      for (std::size_t lane = 0; lane < count; ++lane) all[first + lane][finished] = lanes[lane];
    }
  }
  return all;
}

}  // namespace
}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::approx {

HWY_EXPORT(transform_nodes);

std::vector<SeatValues> transforms(std::span<const TableNode> nodes, std::span<const double> rates,
                                   double least) {
  return HWY_DYNAMIC_DISPATCH(transform_nodes)(nodes, rates, least);
}

}  // namespace payjump::approx
#endif
