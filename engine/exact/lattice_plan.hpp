#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "engine/exact/block.hpp"
#include "engine/exact/lattice.hpp"
#include "engine/exact/stack_classes.hpp"

namespace payjump::engine {

/// How the exact solver lays out its states: a block of the rarest classes for each state of the
/// rest, two levels at a time.
class LatticePlan {
 public:
  /// Throws TooLarge, at once, if solving would not fit in memory, would take more than minutes,
  /// or would not be within 1e-12.
  LatticePlan(std::span<const StackClass> classes, std::size_t places);
  LatticePlan(const LatticePlan&) = delete;  // the lattice refers to the classes
  LatticePlan& operator=(const LatticePlan&) = delete;

  /// The rarest first.
  [[nodiscard]] std::span<const StackClass> classes() const { return classes_; }
  [[nodiscard]] const Lattice& outer() const { return outer_; }
  [[nodiscard]] const Block& block() const { return block_; }

  /// The states of the block that a state of this outer level has.
  [[nodiscard]] std::size_t width(std::size_t level) const {
    return block_.states_in(places_ - level);
  }

  /// In multiply-adds.
  [[nodiscard]] double work(std::size_t level) const;

  /// The most states in any even level, and in any odd one.
  [[nodiscard]] const std::array<double, 2>& room() const { return room_; }
  [[nodiscard]] double bytes() const { return (room_[0] + room_[1]) * sizeof(double); }

 private:
  std::vector<StackClass> classes_;
  std::size_t places_;
  std::size_t inner_;
  Lattice outer_;
  Block block_;
  std::array<double, 2> room_{};
};

}  // namespace payjump::engine
