#include "solver/pushfold/solve.hpp"

#include <algorithm>
#include <cmath>
#include <payjump/error.hpp>
#include <utility>
#include <vector>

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
  std::vector<double> sorted(errors.begin(), errors.end());
  std::ranges::replace_if(
      sorted, [](double error) { return std::isnan(error); }, HUGE_VAL);
  std::ranges::sort(sorted);
  return sorted[sorted.size() / 2];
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

Solved StopRule::run(Learner& learner, const Measure& measure, const Payoffs& payoffs,
                     std::optional<Node> focus, double depth) const {
  const auto solved = [&](StopReason reason) {
    Assessment shown = learner.assessment(payoffs);
    Standing standing = learner.standing(&shown);
    return Solved{std::move(shown), std::move(standing), reason};
  };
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
      const double focus_error = focus ? learner.sampling_error(*focus) : 0;
      double needed = work_needed(learner.standing(), focus_error, options_.accuracy, depth);
      // It is the play shown that must be accurate, but that costs more to find than the average.
      if (needed <= 1) {
        Solved result = solved(StopReason::target_error);
        needed = (result.standing.exploitability + result.standing.doubt) / options_.accuracy;
        if (needed <= 1) return result;
        needed *= needed;  // so as not to ask again at once
      }
      next_look += 1 + round * std::clamp((std::cbrt(needed) - 1) / 2, 0.01, 0.3);
      expected_seconds = seconds() * needed;
    }
    const double now = seconds();
    const double limit = options_.time_limit.value_or(HUGE_VAL);
    if (now >= limit) return solved(StopReason::time_limit);
    if (!options_.observer || now < last_report + kSecondsBetweenReports) continue;
    last_report = now;
    const double left = std::max(std::min(expected_seconds, limit) - now, 0.0);
    if (!options_.observer({measure.deals(), now, left})) return solved(StopReason::interrupted);
  }
}

}  // namespace payjump::solver
