#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/numeric/double_double.hpp"

namespace payjump::validation {

using core::DoubleDouble;

/// The players who hold one stack.
struct StackGroup {
  double stack = 0;
  std::size_t players = 0;
};

/// A function of a count of clocks, which is 0 outside [first, end()).
struct CountWindow {
  std::size_t first = 0;
  std::vector<DoubleDouble> values;

  [[nodiscard]] std::size_t end() const { return first + values.size(); }
};

/// The race at one moment. Each player's clock rings at a rate equal to the stack, and the order of
/// ringing is the finishing order. A node holds the chances that so many of its groups' clocks have
/// finished; walking back down leaves one player out without a division.
class ClockTree {
 public:
  /// Counts from `places` up are dropped, and so are chances under `negligible`.
  ClockTree(std::span<const StackGroup> groups, double time, std::size_t places, double negligible);

  /// Whether all those places are taken.
  [[nodiscard]] bool finished() const { return nodes_[1].values.empty(); }

  /// For one player of each group: the prize of the next free place, times the chance of not having
  /// finished yet.
  [[nodiscard]] std::vector<double> next_prizes(std::span<const double> prizes) const;

  /// For one player of each group: the chance of not having finished, with each place the next
  /// free.
  [[nodiscard]] std::vector<CountWindow> next_places() const;

 private:
  [[nodiscard]] CountWindow count_in(const StackGroup& group, double time) const;
  [[nodiscard]] CountWindow add(const CountWindow& left, const CountWindow& right) const;
  [[nodiscard]] CountWindow while_waiting(std::size_t group) const;
  void trim(CountWindow& chances) const;

  std::span<const StackGroup> groups_;
  std::size_t places_;
  double negligible_;
  /// Node k has children 2k and 2k + 1. The root is node 1, and the second half are the groups.
  std::vector<CountWindow> nodes_;
};

}  // namespace payjump::validation
