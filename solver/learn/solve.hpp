#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <payjump/sampling.hpp>

#include "core/platform/clock.hpp"
#include "solver/learn/state.hpp"

namespace payjump::solver {

/// As in PushFoldOptions.
struct Effort {
  double accuracy = 0;
  std::optional<double> time_limit = std::nullopt;
  std::uint64_t seed = 0;
  unsigned threads = 0;
  std::function<bool(const SamplingProgress&)> observer = nullptr;
  core::Instant start = core::now();
};

struct Solution {
  std::unique_ptr<State> root;
  Payoff values;  ///< What the hand is worth to each turn.
  double exploitability = 0;
  std::uint64_t deals = 0;
  StopReason stopped_by = StopReason::target_error;
};

/// Learns the equilibrium until the accuracy, the time limit or the observer stops it. Nothing if
/// the tree does not fit in Learner::kMostBytes, which it mostly tells at once.
std::optional<Solution> solve(const Game& game, const Effort& effort);

/// Solves only what bears on the game's focus, which is a decision, in passes that each take about
/// three times as long as the last. After each, `is_enough` sees the focus, with its errors. The
/// game must fix the play of those who folded before anyone entered. The solution has no values,
/// and its exploitability is from the focus on.
Solution solve_focus(const Game& game, const Effort& effort,
                     const std::function<bool(const State&)>& is_enough);

}  // namespace payjump::solver
