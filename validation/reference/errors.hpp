#pragma once

#include <payjump/payouts.hpp>

#include <span>

namespace payjump::validation {

/// Errors over the players of a field. A value that is not a number has an infinite error.
struct Errors {
  double mean = 0;
  double worst = 0;
};

/// The errors that a tolerance bounds: each player's relative error on a ladder that never rises,
/// and relative to the largest prize on any other. The ladder is that of a field of `players`,
/// which is all of those given unless stated.
Errors equity_errors(std::span<const double> equities, std::span<const double> reference,
                     const Payouts& payouts, std::size_t players = 0);

/// Absolute errors, as for place probabilities.
Errors absolute_errors(std::span<const double> values, std::span<const double> reference);

}  // namespace payjump::validation
