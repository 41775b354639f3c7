#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "core/ladder.hpp"

namespace payjump::engine {

/// The exact equities of a final table, with no recurrence to wait for. By inclusion and exclusion,
///
///     equity(i) = stack(i) * sum over the sets B that hold i of weight(size of B) / chips(B),
///
/// where the weights are the ladder's forward differences, from last place up.
class SubsetFormula {
 public:
  /// The terms alternate in sign, and with more players would cancel past 1e-12.
  static constexpr std::size_t kMostPlayers = 10;
  using Values = std::array<double, kMostPlayers>;

  SubsetFormula() = default;

  /// For 1 to kMostPlayers players, who race for the places from `first_place` on.
  SubsetFormula(const core::Ladder& ladder, std::size_t players, std::size_t first_place = 0);

  /// Each player's expectation of the ladder, given positive stacks from 1e-45 to 1e30.
  [[nodiscard]] Values expectations(const Values& stacks) const;

  /// The same bits for each of many fields, of at least 2 players, a vector of them at a time. The
  /// results may take their place.
  void expectations(std::span<const Values> fields, std::span<Values> results) const;

 private:
  std::size_t players_ = 0;
  std::array<double, kMostPlayers + 8> weights_{};  // by size, padded for vector loads
};

}  // namespace payjump::engine
