#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/exact/stack_classes.hpp"

namespace payjump::engine {

/// The ways that some classes can take the top places. A state says how many of each class have
/// finished, its level is their sum, and its rank is its lexicographic position in that level.
class Lattice {
 public:
  using State = std::vector<std::uint32_t>;

  /// With at most `levels` levels. Refers to the classes. Counts saturate near 1e300.
  Lattice(std::span<const StackClass> classes, std::size_t levels);

  [[nodiscard]] std::span<const StackClass> classes() const { return classes_; }
  [[nodiscard]] std::size_t levels() const { return levels_; }
  [[nodiscard]] double states(std::size_t level) const { return ways(0, level, 1); }

  [[nodiscard]] State state_at(std::size_t level, std::size_t rank) const;

  /// Moves to the next state of its level, which must not be the last.
  void advance(State& state) const;

  /// Calls visit(index, rank) for each class that has a finisher, with the rank of the state in
  /// which that one had not finished yet.
  template <class Visit>
  void for_each_parent(const State& state, std::size_t level, std::size_t rank,
                       const Visit& visit) const {
    // A rank is a sum over the classes. In a parent, those before the changed class have one place
    // less to share out, and those after it are as they were.
    double before = 0;
    auto after = static_cast<double>(rank);
    for (std::size_t index = 0, left = level; left > 0; left -= state[index++]) {
      if (state[index] == 0) continue;
      after -= ways(index + 1, left, state[index]);
      visit(index,
            static_cast<std::size_t>(before + ways(index + 1, left - 1, state[index] - 1) + after));
      before += ways(index + 1, left - 1, state[index]);
    }
  }

 private:
  /// The ways for the classes from `first` on to take from `most - count + 1` to `most` places.
  [[nodiscard]] double ways(std::size_t first, std::size_t most, std::size_t count) const {
    const double* fewer_than = &ways_to_take_fewer_[first * (levels_ + 1)];
    return fewer_than[most + 1] - fewer_than[most + 1 - count];
  }

  std::span<const StackClass> classes_;
  std::size_t levels_;
  std::vector<double> ways_to_take_fewer_;
};

}  // namespace payjump::engine
