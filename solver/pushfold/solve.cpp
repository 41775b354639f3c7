#include "solver/pushfold/solve.hpp"

#include <algorithm>
#include <cmath>
#include <payjump/error.hpp>

#include "core/platform/parallel.hpp"
#include "core/wording.hpp"
#include "solver/pushfold/learner.hpp"

namespace payjump::solver {
namespace {

/// How many times the deals so far it will take to reach an accuracy. The gains and the values have
/// to be good too, since a play can be right long before they are: their errors fall as the root.
double work_needed(const Standing& standing, double focus_error, double accuracy, double depth) {
  constexpr double kMostForAFocus = 6;
  const double error = std::sqrt(accuracy) * std::max(1.0, depth / kDeepestForPushFold);
  const double for_all = std::max({(standing.exploitability + standing.doubt) / accuracy,
                                   std::pow(standing.gain_error / error, 2),
                                   std::pow(standing.value_errors.maxCoeff() / (0.15 * error), 2)});
  return std::clamp(std::pow(focus_error / (2.5 * error), 2), for_all, kMostForAFocus * for_all);
}

}  // namespace

double typical_error(std::span<const double> errors) {
  double squares = 0;
  for (const double error : errors) squares += error * error;
  return std::isnan(squares) ? HUGE_VAL : std::sqrt(squares / errors.size());
}

void check_limits(const PushFoldOptions& options) {
  if (!(options.accuracy >= 1e-6 && options.accuracy <= 1)) {
    throw InvalidInput("`accuracy` is " + core::spelled(options.accuracy) +
                       ", but it must be from 1e-6 to 1 big blind");
  }
  if (options.time_limit && !(*options.time_limit > 0)) {
    throw InvalidInput("`time_limit` is " + core::spelled(*options.time_limit) +
                       ", but it must be above 0");
  }
}

std::pair<Standing, StopReason> StopRule::run(Learner& learner, const Measure& measure,
                                              std::optional<Node> focus, double depth) const {
  // An exact measure's rounds take microseconds, and a few hundred settle the hands on the line.
  const std::size_t least_rounds = measure.estimates().size() == 1 ? 400 : 20;
  constexpr double kSecondsBetweenReports = 0.1;
  double last_report = 0;
  double expected_seconds = 0;
  for (std::size_t round = 1, next_look = least_rounds;; ++round) {
    core::Cancellable::poll();
    learner.play_round();
    // Whether to look depends on the rounds alone, so that a seed decides every bit.
    if (round == next_look) {
      Standing standing = learner.standing();
      const double focus_error = focus
                                     ? typical_error(std::span<const double>(
                                           learner.result(*focus).gain_error.data(), cards::kHands))
                                     : 0;
      const double needed = work_needed(standing, focus_error, options_.accuracy, depth);
      if (needed <= 1) return {std::move(standing), StopReason::target_error};
      next_look += 1 + round * std::clamp((std::cbrt(needed) - 1) / 2, 0.01, 0.3);
      expected_seconds = seconds() * needed;
    }
    const double now = seconds();
    const double limit = options_.time_limit.value_or(HUGE_VAL);
    if (now >= limit) return {learner.standing(), StopReason::time_limit};
    if (!options_.observer || now < last_report + kSecondsBetweenReports) continue;
    last_report = now;
    const double left = std::max(std::min(expected_seconds, limit) - now, 0.0);
    if (!options_.observer({measure.deals(), now, left}))
      return {learner.standing(), StopReason::interrupted};
  }
}

}  // namespace payjump::solver
