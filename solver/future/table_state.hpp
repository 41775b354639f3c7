#pragma once

#include <cstddef>

#include "analysis/hand/leaf.hpp"

namespace payjump::solver {

/// A table before a hand: all that its future depends on.
struct TableState {
  analysis::PerSeat<double> stacks{};
  analysis::PerSeat<double> bounties{};  ///< On each head.
  std::size_t button = 0;
  double weight = 1;  ///< How much an error here matters: about the chance of coming here.

  [[nodiscard]] analysis::SeatSet live() const {
    analysis::SeatSet seats;
    for (std::size_t seat = 0; seat < stacks.size(); ++seat) seats[seat] = stacks[seat] > 0;
    return seats;
  }
};

}  // namespace payjump::solver
