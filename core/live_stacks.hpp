#pragma once

#include <cstddef>
#include <span>

#include "core/numeric/scaling.hpp"

namespace payjump::core {

/// What a method is given: valid, positive stacks. Methods work on them times `scale`.
struct LiveStacks {
  LiveStacks(std::span<const double> stacks, double smallest_stack, double largest_stack)
      : unscaled(stacks),
        scale(scale_for(largest_stack)),
        smallest(smallest_stack * scale),
        largest(largest_stack * scale) {}

  [[nodiscard]] std::size_t size() const { return unscaled.size(); }
  double operator[](std::size_t player) const { return unscaled[player] * scale; }

  std::span<const double> unscaled;
  double scale;
  double smallest;
  double largest;
};

}  // namespace payjump::core
