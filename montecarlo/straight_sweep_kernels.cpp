#include <algorithm>
#include <bit>
#include <cstdint>
#include <numbers>
#include <utility>

#include "montecarlo/straight_sweep.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "montecarlo/straight_sweep_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "montecarlo/rung-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::montecarlo::HWY_NAMESPACE {
namespace {

using Cell = StraightSweep::Cell;
constexpr hn::ScalableTag<double> kDoubles;
constexpr hn::ScalableTag<std::uint64_t> kWide;
constexpr std::size_t kLanes = hn::MaxLanes(kDoubles);
constexpr std::size_t kGroup = hn::MaxLanes(hn::ScalableTag<std::uint32_t>());
constexpr std::size_t kVectors = kGroup / kLanes;
using Doubles = hn::Vec<decltype(kDoubles)>;

/// Times wait here between the vector loop that finds their cells and the one that counts them.
struct Pending {
  static constexpr std::size_t kPlayers = 16;

  HWY_ALIGN std::array<std::uint64_t, kPlayers * kGroup> cells;
  HWY_ALIGN std::array<double, kPlayers * kGroup> offsets;
};

HWY_INLINE void count_times(const Pending& pending, std::size_t count, Cell* cells) {
  constexpr hn::CappedTag<double, StraightSweep::kMoments> d;
  // Powers 0 to 3 are the products of (1, x, 1, x) and (1, 1, x^2, x^2).
  alignas(32) static constexpr double kOdd[] = {0, 1, 0, 1}, kEven[] = {1, 0, 1, 0};
  alignas(32) static constexpr double kHigh[] = {0, 0, 1, 1}, kLow[] = {1, 1, 0, 0};
  for (std::size_t power = 0; power < StraightSweep::kMoments; power += hn::Lanes(d)) {
    const auto odd = hn::Load(d, kOdd + power), even = hn::Load(d, kEven + power);
    const auto high = hn::Load(d, kHigh + power), low = hn::Load(d, kLow + power);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i) {
      const auto x = hn::Set(d, pending.offsets[i]);
      double* const moments = &cells[pending.cells[i]].moments[power];
      hn::Store(hn::MulAdd(hn::MulAdd(x, odd, even), hn::MulAdd(hn::Mul(x, x), high, low),
                           hn::Load(d, moments)),
                d, moments);
    }
  }
}

}  // namespace

void sweep_group(std::span<const double> rates, const double* times,
                 std::span<const double> bend_times, std::size_t cells_per_piece, Cell* cells,
                 double* own_parts) {
  const std::size_t bends = bend_times.size() / kGroup;
  const auto piece = hn::BitCast(kDoubles, hn::Set(kWide, cells_per_piece));
  Pending pending;
  for (std::size_t first = 0; first < rates.size(); first += Pending::kPlayers) {
    const std::size_t players = std::min(Pending::kPlayers, rates.size() - first);
    for (std::size_t i = 0; i < players; ++i) {
      const Doubles rate = hn::Set(kDoubles, rates[first + i] * std::numbers::log2e);
      std::array<Doubles, kVectors> time, rung;
      std::array<hn::Vec<decltype(kWide)>, kVectors> cell;
      for (std::size_t v = 0; v < kVectors; ++v) {
        time[v] = hn::Load(kDoubles, times + (first + i) * kGroup + v * kLanes);
        rung[v] = rung_after(kDoubles, hn::Mul(rate, time[v]));
        const auto bits = hn::BitCast(kWide, hn::Add(time[v], hn::Set(kDoubles, kTimeShift)));
        cell[v] = hn::Sub(hn::ShiftRight<kOffsetBits>(bits), hn::Set(kWide, kFirstCell));
        const auto two_to_four = hn::Or(hn::ShiftRight<12>(hn::ShiftLeft<64 - kOffsetBits>(bits)),
                                        hn::BitCast(kWide, hn::Set(kDoubles, 2)));
        hn::Store(hn::Sub(hn::BitCast(kDoubles, two_to_four), hn::Set(kDoubles, 3)), kDoubles,
                  &pending.offsets[i * kGroup + v * kLanes]);
      }
      for (std::size_t bend = 0; bend < bends; ++bend) {
        Doubles sum = hn::Zero(kDoubles);
        for (std::size_t v = 0; v < kVectors; ++v) {
          const Doubles bend_time = hn::LoadU(kDoubles, &bend_times[bend * kGroup + v * kLanes]);
          const auto above = hn::Lt(time[v], bend_time);
          const Doubles gain = hn::Sub(rung_after(kDoubles, hn::Mul(rate, bend_time)), rung[v]);
          sum = hn::Add(sum, hn::IfThenElseZero(above, gain));
          cell[v] = hn::Add(cell[v], hn::BitCast(kWide, hn::IfThenZeroElse(above, piece)));
        }
        *own_parts++ += hn::GetLane(hn::SumOfLanes(kDoubles, sum));
      }
      for (std::size_t v = 0; v < kVectors; ++v) {
        hn::Store(cell[v], kWide, &pending.cells[i * kGroup + v * kLanes]);
      }
    }
    count_times(pending, players * kGroup, cells);
  }
}

}  // namespace payjump::montecarlo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::montecarlo {

HWY_EXPORT(sweep_group);

void StraightSweep::add_group(const Finish& group) {
  bend_times_.clear();
  for (const std::size_t bend : bends_) {
    for (std::size_t column = 0; column < group.stride; ++column) {
      const Finish finish = group.in_column(column);
      bend_times_.push_back(finish.time_of(finish.player_in(bend)));
    }
  }
  const auto sweep = HWY_DYNAMIC_DISPATCH(sweep_group);
  sweep(clocks_.rates(), group.times, bend_times_, cells_per_piece_, cells_.data(),
        own_parts_.data());
}

}  // namespace payjump::montecarlo
#endif
