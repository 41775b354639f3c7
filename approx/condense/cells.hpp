#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/ladder.hpp"
#include "core/live_stacks.hpp"

namespace payjump::approx {

// The only passes over every player. Each octave of stacks is cut into cells so narrow that a
// short polynomial in a stack's offset, from -1/2 to 1/2 across its cell, is exact to rounding.

inline constexpr int kCellBits = 5;
inline constexpr std::size_t kCellsPerOctave = 1 << kCellBits;
inline constexpr std::size_t kCellTerms = 8;
/// Half the moments are within 1e-7, which is enough for a loose tolerance.
inline constexpr std::size_t kFewCellTerms = 4;

/// A cell's sums of each power of the offset, or a polynomial's coefficients.
struct alignas(64) Cell {
  std::array<double, kCellTerms> terms{};
};

/// The octaves that a field's scaled stacks span: at most 61, as stacks are at most 1e18 apart.
class CellGrid {
 public:
  CellGrid(const core::LiveStacks& stacks, std::size_t terms)
      : first_exponent_(exponent(stacks.smallest)),
        octaves_(exponent(stacks.largest) - first_exponent_ + 1),
        terms_(terms) {}

  [[nodiscard]] std::size_t octaves() const { return octaves_; }
  [[nodiscard]] std::size_t cells() const { return octaves_ * kCellsPerOctave; }
  [[nodiscard]] std::size_t terms() const { return terms_; }
  [[nodiscard]] std::uint64_t first_exponent() const { return first_exponent_; }
  [[nodiscard]] std::size_t octave_of(double stack) const {
    return exponent(stack) - first_exponent_;
  }

  /// The least stack in a cell.
  [[nodiscard]] double edge(std::size_t cell) const {
    return std::bit_cast<double>((first_exponent_ * kCellsPerOctave + cell) << (52 - kCellBits));
  }

 private:
  static std::uint64_t exponent(double stack) { return std::bit_cast<std::uint64_t>(stack) >> 52; }

  std::uint64_t first_exponent_;
  std::size_t octaves_;
  std::size_t terms_;
};

struct PlayerRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Adds the powers of each player's offset to their cell.
void add_to_cells(const core::LiveStacks& stacks, PlayerRange players, const CellGrid& grid,
                  std::span<Cell> moments);

/// The players whose octave has its bit set in `octaves`.
std::vector<std::uint32_t> players_in(const core::LiveStacks& stacks, PlayerRange players,
                                      const CellGrid& grid, std::uint64_t octaves);

/// Writes each player's equity, given each cell's polynomial for the ladder's expectation a chip.
void evaluate_cells(const core::LiveStacks& stacks, PlayerRange players, const CellGrid& grid,
                    std::span<const Cell> per_chip, const core::Ladder::ToMoney& to_money,
                    std::span<double> equities);

}  // namespace payjump::approx
