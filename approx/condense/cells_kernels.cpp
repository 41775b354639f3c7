#include <hwy/cache_control.h>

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

constexpr std::size_t kBlock = 128;

/// How many players ahead memory is fetched. The processor's own guess stalls between blocks.
constexpr std::size_t kAhead = 2 * kBlock;

/// A block of players, located in the grid. Vectors past its end repeat its first player.
struct Located {
  Located(const core::LiveStacks& stacks, std::size_t first, std::size_t end, const CellGrid& grid)
      : size(std::min(kBlock, end - first)) {
    const double* from = &stacks.unscaled[first];
    const double* ahead = first + kAhead + kBlock <= end ? from + kAhead : from;
    if (size % kLanes != 0) {
      std::fill(std::copy_n(from, size, stack), stack + kBlock, *from);
      from = stack;
    }
    const Vec scale = splat(stacks.scale);
    const Vec within_a_cell = hn::BitCast(Doubles(), hn::Set(Words(), ~0ULL >> (12 + kCellBits)));
    const auto first_cell = hn::Set(Words(), grid.first_exponent() * kCellsPerOctave);
    for (std::size_t i = 0, count = size; i < count; i += kLanes) {
      hwy::Prefetch(ahead + i);
      const Vec scaled = load(from + i) * scale;
      const auto bits = hn::BitCast(Words(), scaled);
      const Vec offset =
          hn::OrAnd(splat(kCellsPerOctave), scaled, within_a_cell) - splat(kCellsPerOctave + 0.5);
      const Vec square = offset * offset;
      const auto index = hn::ShiftRight<52 - kCellBits>(bits) - first_cell;
      hn::Store(hn::ShiftLeft<3>(index), Words(), first_term + i);
      store(scaled, stack + i);
      store(offset, squares[0] + i);
      store(square, squares[1] + i);
      store(square * square, squares[2] + i);
    }
  }

  /// The players' offsets to this power: 1, 2 or 4.
  [[nodiscard]] const double* power(std::size_t exponent) const { return squares[exponent / 2]; }

  std::size_t size;
  HWY_ALIGN std::uint64_t first_term[kBlock];  // among all cells' terms
  HWY_ALIGN double stack[kBlock];
  HWY_ALIGN double squares[3][kBlock];
};
static_assert(sizeof(Cell) == sizeof(double) << 3);

/// A player's offset to the power of each lane's number, as far as its bits from `Bit` down say.
template <std::size_t Bit, class D>
HWY_INLINE hn::Vec<D> lane_powers(D d, const Located& block, std::size_t player) {
  if constexpr (Bit == 0) {
    return hn::Set(d, 1);
  } else {
    const hn::RebindToUnsigned<D> words;
    const auto has_bit = hn::RebindMask(d, hn::TestBit(hn::Iota(words, 0), hn::Set(words, Bit)));
    const auto lower = lane_powers<Bit / 2>(d, block, player);
    const auto factor = hn::Set(d, block.power(Bit)[player]);
    return hn::IfThenElse(has_bit, Bit == 1 ? factor : lower * factor, lower);
  }
}

/// Adds `powers` to the first of so many terms, and higher ones to the rest.
template <std::size_t Terms, class D>
HWY_INLINE void add_powers(D d, const Located& block, std::size_t player, hn::Vec<D> powers,
                           double* sums) {
  if constexpr (Terms == hn::MaxLanes(D())) {
    hn::Store(hn::Load(d, sums) + powers, d, sums);
  } else {
    const auto higher = powers * hn::Set(d, block.power(Terms / 2)[player]);
    add_powers<Terms / 2>(d, block, player, powers, sums);
    add_powers<Terms / 2>(d, block, player, higher, sums + Terms / 2);
  }
}

template <std::size_t Terms>
HWY_INLINE void add_block(const Located& block, double* HWY_RESTRICT moments) {
  using D = hn::CappedTag<double, Terms>;
  const auto add = [&](std::size_t player, std::size_t first_term) HWY_ATTR {
    const auto powers = lane_powers<hn::MaxLanes(D()) / 2>(D(), block, player);
    add_powers<Terms>(D(), block, player, powers, moments + first_term);
  };
  // Cells are looked up a run at a time, since a load may wait for the stores before it.
  constexpr std::size_t kRun = 8;
  std::size_t player = 0;
  for (; player + kRun <= block.size; player += kRun) {
    std::size_t cells[kRun];
    PAYJUMP_UNROLLED
    for (std::size_t i = 0; i < kRun; ++i) cells[i] = block.first_term[player + i];
    PAYJUMP_UNROLLED
    for (std::size_t i = 0; i < kRun; ++i) add(player + i, cells[i]);
  }
  for (; player < block.size; ++player) add(player, block.first_term[player]);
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

/// So many terms of a player's polynomial, with those beyond one vector folded into it.
template <std::size_t Terms>
HWY_INLINE Vec folded_terms(const Located& block, std::size_t player, const double* terms) {
  if constexpr (Terms == kLanes) {
    return load(terms);
  } else {
    return hn::MulAdd(folded_terms<Terms / 2>(block, player, terms + Terms / 2),
                      splat(block.power(Terms / 2)[player]),
                      folded_terms<Terms / 2>(block, player, terms));
  }
}

/// The polynomials of so many players in one vector: their lowest terms, then their next, and so
/// on. Estrin's scheme halves the terms each time that the players double, down to their values.
template <std::size_t Players, class D = Doubles>
HWY_INLINE Vec folded(const Located& block, std::size_t first, const double* polynomials) {
  if constexpr (Players == 1) {
    return folded_terms<kCellTerms>(block, first, polynomials + block.first_term[first]);
  } else {
    const D d;
    const hn::Vec<D> a = folded<Players / 2>(block, first, polynomials);
    const hn::Vec<D> b = folded<Players / 2>(block, first + Players / 2, polynomials);
    const double* power = block.power(Players / 2) + first;
    if constexpr (Players == kLanes) {
      return hn::MulAdd(ConcatUpperUpper(d, b, a), load(power), ConcatLowerLower(d, b, a));
    } else if constexpr (Players == 2) {
      return hn::MulAdd(InterleaveUpper(d, a, b), hn::LoadDup128(d, power),
                        InterleaveLower(d, a, b));
    } else {
      const auto half = hn::LoadU(hn::Half<D>(), power);
      return hn::MulAdd(OddEvenBlocks(b, SwapAdjacentBlocks(a)), Combine(d, half, half),
                        OddEvenBlocks(SwapAdjacentBlocks(b), a));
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
  for (std::size_t first = players.begin; first < players.end; first += kBlock) {
    Located block(stacks, first, players.end, grid);
    const bool whole = block.size % kLanes == 0;
    double* out = whole ? &equities[first] : block.stack;
    const double* ahead = first + kAhead + kBlock <= players.end ? out + kAhead : out;
    for (std::size_t i = 0, count = block.size; i < count; i += kLanes) {
      hwy::Prefetch(ahead + i);
      const Vec value = folded<kLanes>(block, i, terms);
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
