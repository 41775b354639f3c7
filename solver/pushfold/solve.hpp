#pragma once

#include <payjump/pushfold.hpp>
#include <span>

#include "core/platform/clock.hpp"
#include "solver/pushfold/game.hpp"

namespace payjump::solver {

class Learner;
class Measure;
class Payoffs;
struct Solved;

/// In big blinds. Deeper stacks have better plays than all in.
inline constexpr double kDeepestForPushFold = 20;

/// The median over a decision's hands, where an error that is withheld counts as infinite.
double typical_error(std::span<const double> errors);

/// In big blinds. Past this error, the replies that follow a decision are barely learnt either.
inline constexpr double kRoughError = 0.15;

/// Throws InvalidInput for an accuracy or a time limit out of range.
void check_limits(const PushFoldOptions& options);

/// Plays rounds until the options are met. Its clock starts when it is made.
class StopRule {
 public:
  explicit StopRule(const PushFoldOptions& options) : options_(options) { check_limits(options); }

  /// `depth` is the most that a pot can cost, in big blinds.
  [[nodiscard]] Solved run(Learner& learner, const Measure& measure, const Payoffs& payoffs,
                           std::optional<Node> focus, double depth) const;

 private:
  [[nodiscard]] double seconds() const { return core::seconds_since(start_); }

  const PushFoldOptions& options_;
  core::Instant start_ = core::now();
};

}  // namespace payjump::solver
