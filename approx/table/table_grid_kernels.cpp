#include <array>
#include <utility>

#include "approx/table/table_grid.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approx/table/table_grid_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;
namespace {

using Row = TableGrid::Row;
using SeatValues = std::array<double, core::kMaxSeats>;

/// A clock stops here, at a chance of waiting that no equity could show: 2e-42.
constexpr double kMostExposure = 96;

/// Each sweep starts this small, since the odds of nine such clocks would overflow.
constexpr double kShrink = 0x1p-320;

/// The direct method's two sweeps, unrolled for a number of seats, with a time node in each lane.
/// Taking every seat's chance of waiting out as a factor leaves 1 + odds z, one multiply-add a
/// term.
template <std::size_t Seats>
SeatValues sweep_seats(const Row* rows, std::size_t nodes, const double* stacks) {
  Vec per_chip[Seats];
  for (Vec& sum : per_chip) sum = zeros();
  for (std::size_t node = 0; node < nodes; node += kLanes) {
    const Row* block = rows + node / TableGrid::kBlock * (1 + Seats);
    const std::size_t lane = node % TableGrid::kBlock;
    const Vec time = load(&block[0].nodes[lane]);
    Vec odds[Seats];
    Vec all_cases = splat(kShrink * kShrink);
    HWY_UNROLL(10)
    for (std::size_t seat = 0; seat < Seats; ++seat) {
      odds[seat] = exponential(hn::Min(time * splat(stacks[seat]), splat(kMostExposure))).less_one;
      all_cases = hn::MulAdd(all_cases, odds[seat], all_cases);
    }
    const Vec all_waiting = splat(1) / all_cases;

    Vec counts[Seats][Seats];  // the odds that so many of the seats before this one have finished
    counts[0][0] = splat(kShrink);
    HWY_UNROLL(10)
    for (std::size_t seat = 0; seat < Seats - 1; ++seat) {
      counts[seat + 1][0] = splat(kShrink);
      HWY_UNROLL(10)
      for (std::size_t finished = 1; finished <= seat; ++finished) {
        counts[seat + 1][finished] =
            hn::MulAdd(odds[seat], counts[seat][finished - 1], counts[seat][finished]);
      }
      counts[seat + 1][seat + 1] = odds[seat] * counts[seat][seat];
    }

    Vec prizes[Seats];  // what to expect given that count, over the seats after this one
    for (std::size_t finished = 0; finished < Seats; ++finished)
      prizes[finished] = load(&block[1 + finished].nodes[lane]) * splat(kShrink);
    HWY_UNROLL(10)
    for (std::size_t after = 0; after < Seats; ++after) {
      const std::size_t seat = Seats - 1 - after;
      Vec expected = prizes[seat] * counts[seat][seat];
      HWY_UNROLL(10)
      for (std::size_t finished = 0; finished < seat; ++finished) {
        expected = hn::MulAdd(prizes[finished], counts[seat][finished], expected);
        prizes[finished] = hn::MulAdd(odds[seat], prizes[finished + 1], prizes[finished]);
      }
      per_chip[seat] = hn::MulAdd(all_waiting, expected, per_chip[seat]);
    }
  }
  SeatValues gains{};
  for (std::size_t seat = 0; seat < Seats; ++seat)
    gains[seat] = stacks[seat] * sum_of(per_chip[seat]);
  return gains;
}

template <std::size_t... Extra>
constexpr auto sweeps_by_seats(std::index_sequence<Extra...> /*unused*/) {
  return std::array{&sweep_seats<core::kMinSeats + Extra>...};
}

SeatValues sweep_table(const Row* rows, std::size_t nodes, std::span<const double> stacks) {
  static constexpr auto kSweeps =
      sweeps_by_seats(std::make_index_sequence<core::kMaxSeats - core::kMinSeats + 1>());
  return kSweeps[stacks.size() - core::kMinSeats](rows, nodes, stacks.data());
}

}  // namespace
}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::approx {

HWY_EXPORT(sweep_table);

std::array<double, core::kMaxSeats> TableGrid::gains(std::span<const double> stacks) const {
  if (nodes_ == 0) return {};
  return HWY_DYNAMIC_DISPATCH(sweep_table)(rows_.data(), nodes_, stacks);
}

}  // namespace payjump::approx
#endif
