#pragma once

#include <cstddef>

namespace payjump::approx {

/// A quadrature over all time that gives every t^m exp(-rate t), for m below `paid` and any rate
/// up to `chips`, within 2.5 exp(-log_accuracy) relative. Each place's chance is a positive mixture
/// of those, so it inherits that error whatever the stacks.
///
/// The nodes are Bessel's zeros, evenly spaced but for the first few, in a variable that grows as
/// sqrt(t) at first and as log(t) later: t = scale * sinh^2(step * position / 2).
struct TimeRule {
  /// `stop_time`, the time at which the caller expects to stop, affects only the number of nodes.
  TimeRule(double chips, std::size_t paid, double stop_time, double log_accuracy);

  /// How many nodes come before `time`.
  [[nodiscard]] std::size_t nodes_before(double time) const;

  double scale;
  double step;
};

/// The first positions and their weights: the zeros of J0 over pi, and their spacing.
struct BesselZeros {
  /// From here on McMahon's expansion is exact to rounding.
  static constexpr std::size_t kCount = 64;

  double position[kCount];
  double weight[kCount];
};

extern const BesselZeros kBesselZeros;

}  // namespace payjump::approx
