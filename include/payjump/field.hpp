#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <span>
#include <vector>

namespace payjump {

/// The stacks of everyone left in a tournament, in any order and any unit.
///
/// A stack of 0 has just busted, and takes the lowest place left with its prize.
class PAYJUMP_API Field {
 public:
  /// Throws InvalidInput unless there are 1 to 10,000,000 stacks, all finite and none negative,
  /// and the live ones are at most 1e18 apart.
  explicit Field(std::vector<double> stacks);

  /// Among players who busted in one hand, the larger of `stacks_before` finishes higher. Equal
  /// ones share those prizes, as all do when it is empty.
  Field(std::vector<double> stacks, std::vector<double> stacks_before);

  [[nodiscard]] std::span<const double> stacks() const noexcept { return stacks_; }
  [[nodiscard]] std::span<const double> stacks_before() const noexcept { return stacks_before_; }
  [[nodiscard]] std::size_t players() const noexcept { return stacks_.size(); }

  /// The players who still have chips.
  [[nodiscard]] std::size_t live_players() const noexcept { return live_players_; }
  [[nodiscard]] double largest_stack() const noexcept { return largest_stack_; }
  [[nodiscard]] double smallest_live_stack() const noexcept { return smallest_live_stack_; }

 private:
  std::vector<double> stacks_;
  std::vector<double> stacks_before_;
  std::size_t live_players_ = 0;
  double largest_stack_ = 0;
  double smallest_live_stack_ = 0;
};

}  // namespace payjump
