#pragma once

#include <cstddef>
#include <vector>

#include "engine/exact/block.hpp"
#include "engine/exact/lattice.hpp"

namespace payjump::engine {

/// One level of the outer lattice, where each state has the first `depth` levels of a block.
struct LevelSweep {
  const Lattice& outer;
  const Block& block;
  std::size_t level;
  std::size_t depth;
  const double* parents;  ///< The rates of the level before, in blocks of `parent_width`.
  std::size_t parent_width;
  double* rates;
};

/// Writes the rates of the blocks ranked from `first` to `end`. Returns a row of `depth` for each
/// class, the block's first: the sum of rate times the class's players left, at each further place.
std::vector<double> sweep_blocks(const LevelSweep& sweep, std::size_t first, std::size_t end);

}  // namespace payjump::engine
