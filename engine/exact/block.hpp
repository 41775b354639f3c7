#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "engine/exact/lattice.hpp"

namespace payjump::engine {

/// A small lattice written out in full, level by level. The exact solver keeps one beside each
/// state of the other classes, so that it ranks once a block and otherwise runs along arrays.
struct Block {
  static constexpr std::size_t kMostStates = 256;

  /// One more player of a class finishing, which leads from a parent state.
  struct Step {
    std::size_t parent;
    double chips;  ///< Of that class's players left in the parent.
  };

  explicit Block(const Lattice& lattice);

  /// The states of the first `levels` levels.
  [[nodiscard]] std::size_t states_in(std::size_t levels) const {
    return level_starts[std::min(levels, level_starts.size() - 1)];
  }

  std::vector<std::size_t> level_starts{0};
  std::vector<std::size_t> step_starts{0};  ///< Into `steps`, for each state.
  std::vector<Step> steps;
  std::vector<double> chips_left;
  std::vector<double> players_left;  ///< A row of classes for each state.
};

}  // namespace payjump::engine
