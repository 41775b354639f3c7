#include <algorithm>

#include "approx/condense/cells.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approx/condense/cells_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;
namespace {

/// A cell's terms are handled four at a time, in as many vectors as that takes.
using Quarter = hn::CappedTag<double, 4>;
constexpr std::size_t kQuarterLanes = hn::MaxLanes(Quarter());

constexpr std::size_t kBlock = 128;

/// A block of players, located in the grid. Vectors past its end repeat its first player.
struct Located {
  Located(const core::LiveStacks& stacks, std::size_t first, std::size_t end, const CellGrid& grid)
      : size(std::min(kBlock, end - first)) {
    const double* from = &stacks.unscaled[first];
    if (size % kLanes != 0) {
      std::fill(std::copy_n(from, size, stack), stack + kBlock, *from);
      from = stack;
    }
    const auto first_cell = hn::Set(Words(), grid.first_exponent() * kCellsPerOctave);
    for (std::size_t i = 0; i < size; i += kLanes) {
      const Vec scaled = load(from + i) * splat(stacks.scale);
      const auto bits = hn::BitCast(Words(), scaled);
      const auto within = hn::ShiftRight<12>(hn::ShiftLeft<12 + kCellBits>(bits));
      const Vec from_centre = hn::Or(hn::BitCast(Doubles(), within), splat(1)) - splat(1.5);
      const Vec squared = from_centre * from_centre;
      const auto index = hn::ShiftRight<52 - kCellBits>(bits) - first_cell;
      hn::Store(hn::ShiftLeft<3>(index), Words(), first_term + i);
      store(scaled, stack + i);
      store(from_centre, offset + i);
      store(squared, square + i);
      store(squared * squared, fourth + i);
    }
  }

  std::size_t size;
  HWY_ALIGN std::uint64_t first_term[kBlock];  // among all cells' terms
  HWY_ALIGN double stack[kBlock];
  HWY_ALIGN double offset[kBlock];
  HWY_ALIGN double square[kBlock];
  HWY_ALIGN double fourth[kBlock];
};
static_assert(sizeof(Cell) == sizeof(double) << 3);

template <std::size_t Terms>
HWY_INLINE void add_block(const Located& block, double* HWY_RESTRICT moments) {
  // 1, x, x^2, x^3 is (1, x, 1, x) by (1, 1, x^2, x^2).
  static constexpr double kAlternate[] = {1, 0, 1, 0, 1};
  static constexpr double kByPairs[] = {1, 1, 0, 0, 1, 1};
  const Quarter d;
  for (std::size_t i = 0; i < block.size; ++i) {
    for (std::size_t term = 0; term < 4; term += kQuarterLanes) {
      const auto powers =
          hn::MulAdd(hn::Set(d, block.offset[i]), hn::LoadU(d, kAlternate + term + 1),
                     hn::LoadU(d, kAlternate + term)) *
          hn::MulAdd(hn::Set(d, block.square[i]), hn::LoadU(d, kByPairs + term + 2),
                     hn::LoadU(d, kByPairs + term));
      double* sums = moments + block.first_term[i] + term;
      hn::Store(hn::Load(d, sums) + powers, d, sums);
      if constexpr (Terms > 4) {
        hn::Store(hn::MulAdd(powers, hn::Set(d, block.fourth[i]), hn::Load(d, sums + 4)), d,
                  sums + 4);
      }
    }
  }
}

void add_players(const core::LiveStacks& stacks, PlayerRange players, const CellGrid& grid,
                 std::span<Cell> moments) {
  auto* terms = reinterpret_cast<double*>(moments.data());
  for (std::size_t first = players.begin; first < players.end; first += kBlock) {
    const Located block(stacks, first, players.end, grid);
    if (grid.terms() == kCellTerms) {
      add_block<kCellTerms>(block, terms);
    } else {
      add_block<kFewCellTerms>(block, terms);
    }
  }
}

std::vector<std::uint32_t> find_players(const core::LiveStacks& stacks, PlayerRange players,
                                        const CellGrid& grid, std::uint64_t octaves) {
  std::vector<std::uint32_t> found;
  const auto wanted = hn::Set(Words(), octaves);
  const auto first_exponent = hn::Set(Words(), grid.first_exponent());
  for (std::size_t first = players.begin; first < players.end; first += 2 * kLanes) {
    const std::size_t end = std::min(first + 2 * kLanes, players.end);
    if (end == first + 2 * kLanes) {
      auto hits = hn::Zero(Words());
      for (const std::size_t half : {first, first + kLanes}) {
        const auto bits = hn::BitCast(Words(), load(&stacks.unscaled[half]) * splat(stacks.scale));
        hits = hn::Or(hits, wanted >> (hn::ShiftRight<52>(bits) - first_exponent));
      }
      if (hn::AllFalse(Words(), hn::TestBit(hits, hn::Set(Words(), 1)))) continue;
    }
    for (std::size_t player = first; player < end; ++player) {
      if ((octaves >> grid.octave_of(stacks[player]) & 1) != 0) found.push_back(player);
    }
  }
  return found;
}

/// Each player's polynomial as a cubic: the terms from the fifth on are folded into the first four.
template <std::size_t Terms>
HWY_INLINE void fetch_cubics(const Located& block, const double* HWY_RESTRICT polynomials,
                             double* HWY_RESTRICT cubics) {
  const Quarter d;
  for (std::size_t i = 0; i < (block.size + kLanes - 1) / kLanes * kLanes; ++i) {
    for (std::size_t term = 0; term < 4; term += kQuarterLanes) {
      const double* terms = polynomials + block.first_term[i] + term;
      auto cubic = hn::Load(d, terms);
      if constexpr (Terms > 4) {
        cubic = hn::MulAdd(hn::Load(d, terms + 4), hn::Set(d, block.fourth[i]), cubic);
      }
      hn::Store(cubic, d, cubics + 4 * i + term);
    }
  }
}

void evaluate_players(const core::LiveStacks& stacks, PlayerRange players, const CellGrid& grid,
                      std::span<const Cell> per_chip, const core::Ladder::ToMoney& to_money,
                      std::span<double> equities) {
  const auto* terms = reinterpret_cast<const double*>(per_chip.data());
  const Vec floor = splat(to_money.floor);
  const Vec unscale = splat(to_money.unscale);
  const Vec largest = splat(to_money.largest);
  HWY_ALIGN double cubics[4 * kBlock];
  for (std::size_t first = players.begin; first < players.end; first += kBlock) {
    Located block(stacks, first, players.end, grid);
    if (grid.terms() == kCellTerms) {
      fetch_cubics<kCellTerms>(block, terms, cubics);
    } else {
      fetch_cubics<kFewCellTerms>(block, terms, cubics);
    }
    const bool whole = block.size % kLanes == 0;
    double* out = whole ? &equities[first] : block.stack;
    for (std::size_t i = 0; i < block.size; i += kLanes) {
      Vec c[4];
      hn::LoadInterleaved4(Doubles(), cubics + 4 * i, c[0], c[1], c[2], c[3]);
      const Vec offset = load(block.offset + i);
      const Vec value = hn::MulAdd(hn::MulAdd(c[3], offset, c[2]), load(block.square + i),
                                   hn::MulAdd(c[1], offset, c[0]));
      const Vec money = hn::MulAdd(value * load(block.stack + i), unscale, floor);
      store(hn::Min(hn::Max(money, zeros()), largest), out + i);
    }
    if (!whole) std::copy_n(block.stack, block.size, &equities[first]);
  }
}

}  // namespace
}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::approx {

HWY_EXPORT(add_players);
HWY_EXPORT(find_players);
HWY_EXPORT(evaluate_players);

void add_to_cells(const core::LiveStacks& stacks, PlayerRange players, const CellGrid& grid,
                  std::span<Cell> moments) {
  HWY_DYNAMIC_DISPATCH(add_players)(stacks, players, grid, moments);
}

std::vector<std::uint32_t> players_in(const core::LiveStacks& stacks, PlayerRange players,
                                      const CellGrid& grid, std::uint64_t octaves) {
  return HWY_DYNAMIC_DISPATCH(find_players)(stacks, players, grid, octaves);
}

void evaluate_cells(const core::LiveStacks& stacks, PlayerRange players, const CellGrid& grid,
                    std::span<const Cell> per_chip, const core::Ladder::ToMoney& to_money,
                    std::span<double> equities) {
  HWY_DYNAMIC_DISPATCH(evaluate_players)(stacks, players, grid, per_chip, to_money, equities);
}

}  // namespace payjump::approx
#endif
