#include <algorithm>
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

using Blocks = TableGrid::Blocks;

/// Each sweep starts this small, since the odds of nine stopped clocks would overflow.
constexpr double kShrink = 0x1p-320;

/// The direct method's two sweeps, unrolled for a number of seats. Taking every seat's chance of
/// waiting out as a factor leaves 1 + odds z, one multiply-add a term. `node(0)` is the time and
/// `node(1 + r)` a prize.
template <std::size_t Seats, class Node>
HWY_INLINE void add_node(const Node& node, const Vec (&stacks)[Seats], Vec (&per_chip)[Seats]) {
  Vec odds[Seats];
  Vec all_cases = splat(kShrink * kShrink);
  PAYJUMP_UNROLLED
  for (std::size_t seat = 0; seat < Seats; ++seat) {
    odds[seat] = odds_after(hn::Min(node(0) * stacks[seat], splat(kMostHalfLives)));
    all_cases = hn::MulAdd(all_cases, odds[seat], all_cases);
  }
  const Vec all_waiting = splat(1) / all_cases;

  Vec counts[Seats][Seats];  // the odds that so many of the seats before this one have finished
  counts[0][0] = splat(kShrink);
  PAYJUMP_UNROLLED
  for (std::size_t seat = 0; seat < Seats - 1; ++seat) {
    counts[seat + 1][0] = splat(kShrink);
    PAYJUMP_UNROLLED
    for (std::size_t finished = 1; finished <= seat; ++finished) {
      counts[seat + 1][finished] =
          hn::MulAdd(odds[seat], counts[seat][finished - 1], counts[seat][finished]);
    }
    counts[seat + 1][seat + 1] = odds[seat] * counts[seat][seat];
  }

  Vec prizes[Seats];  // what to expect given that count, over the seats after this one
  PAYJUMP_UNROLLED
  for (std::size_t finished = 0; finished < Seats; ++finished)
    prizes[finished] = node(1 + finished) * splat(kShrink);
  PAYJUMP_UNROLLED
  for (std::size_t after = 0; after < Seats; ++after) {
    const std::size_t seat = Seats - 1 - after;
    Vec expected = prizes[seat] * counts[seat][seat];
    PAYJUMP_UNROLLED
    for (std::size_t finished = 0; finished < seat; ++finished) {
      expected = hn::MulAdd(prizes[finished], counts[seat][finished], expected);
      prizes[finished] = hn::MulAdd(odds[seat], prizes[finished + 1], prizes[finished]);
    }
    per_chip[seat] = hn::MulAdd(all_waiting, expected, per_chip[seat]);
  }
}

/// The nodes from `first`, one in each lane or the same in all.
struct NodesInLanes {
  const double* values;
  HWY_INLINE Vec operator()(std::size_t row) const {
    return load(values + row * TableGrid::kBlock);
  }
};
struct NodeInAllLanes {
  const double* values;
  HWY_INLINE Vec operator()(std::size_t row) const {
    return splat(values[row * TableGrid::kBlock]);
  }
};

/// Sums every kLanes-th node from `first`.
template <std::size_t Seats, class Node>
HWY_INLINE void sum_nodes(const Blocks& grid, std::size_t first, const Vec (&stacks)[Seats],
                          Vec (&per_chip)[Seats]) {
  for (Vec& sum : per_chip) sum = zeros();
  for (std::size_t node = first; node < grid.nodes; node += kLanes) {
    const TableGrid::Row& times = grid.rows[node / TableGrid::kBlock * (1 + Seats)];
    add_node(Node{&times.nodes[node % TableGrid::kBlock]}, stacks, per_chip);
  }
}

/// With a time node in each lane.
template <std::size_t Seats>
void sweep_one(const Blocks& grid, const SeatValues& row, SeatValues& gains) {
  Vec stacks[Seats];
  Vec per_chip[Seats];
  for (std::size_t seat = 0; seat < Seats; ++seat) stacks[seat] = splat(row[seat]);
  sum_nodes<Seats, NodesInLanes>(grid, 0, stacks, per_chip);
  for (std::size_t seat = 0; seat < Seats; ++seat) {
    double sum = 0;
    for (const double lane : lanes_of(per_chip[seat])) sum += lane;
    gains[seat] = row[seat] * sum;
  }
}

/// With an outcome in each lane, which wastes none. It adds up in the order of sweep_one.
template <std::size_t Seats>
void sweep_lanes(const Blocks& grid, const SeatValues* rows, SeatValues* gains) {
  const hn::RebindToSigned<Doubles> indices;
  const auto starts = hn::ConvertTo(indices, counting_from(0) * splat(core::kMaxSeats));
  Vec stacks[Seats];
  Vec sums[Seats];
  for (std::size_t seat = 0; seat < Seats; ++seat) {
    stacks[seat] = hn::GatherIndex(Doubles(), &rows[0][seat], starts);
    sums[seat] = zeros();
  }
  for (std::size_t first = 0; first < kLanes; ++first) {
    Vec per_chip[Seats];
    sum_nodes<Seats, NodeInAllLanes>(grid, first, stacks, per_chip);
    for (std::size_t seat = 0; seat < Seats; ++seat) sums[seat] += per_chip[seat];
  }
  for (std::size_t seat = 0; seat < Seats; ++seat) {
    const auto lanes = lanes_of(stacks[seat] * sums[seat]);
    for (std::size_t lane = 0; lane < kLanes; ++lane) gains[lane][seat] = lanes[lane];
  }
}

template <std::size_t Seats>
void sweep_seats(const Blocks& grid, std::span<const SeatValues> stacks, SeatValues* gains) {
  std::size_t row = 0;
  if constexpr (kLanes > 2) {
    for (; row + kLanes <= stacks.size(); row += kLanes)
      sweep_lanes<Seats>(grid, &stacks[row], gains + row);
  }
  for (; row < stacks.size(); ++row) sweep_one<Seats>(grid, stacks[row], gains[row]);
}

template <std::size_t... Extra>
constexpr auto sweeps_by_seats(std::index_sequence<Extra...> /*unused*/) {
  return std::array{&sweep_seats<core::kMinSeats + Extra>...};
}

void sweep_table(const Blocks& grid, std::span<const SeatValues> stacks, SeatValues* gains) {
  static constexpr auto kSweeps =
      sweeps_by_seats(std::make_index_sequence<core::kMaxSeats - core::kMinSeats + 1>());
  kSweeps[grid.seats - core::kMinSeats](grid, stacks, gains);
}

}  // namespace
}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::approx {

HWY_EXPORT(sweep_table);

void TableGrid::gains(std::span<const SeatValues> stacks, std::span<SeatValues> results) const {
  if (quickest_.nodes > 0)
    return HWY_DYNAMIC_DISPATCH(sweep_table)(quickest_, stacks, results.data());
  std::ranges::fill(results, SeatValues());
}

}  // namespace payjump::approx
#endif
