#include "validation/reference/errors.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <stdexcept>

#include "core/ladder.hpp"

namespace payjump::validation {
namespace {

/// Errors as shares of `scale`, or else of each reference value.
Errors scaled_errors(std::span<const double> values, std::span<const double> reference,
                     std::optional<double> scale) {
  if (values.size() != reference.size()) throw std::logic_error("the results differ in length");
  Errors errors;
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (values[index] == reference[index]) continue;
    double error = std::abs(values[index] - reference[index]) / scale.value_or(reference[index]);
    if (std::isnan(error)) error = std::numeric_limits<double>::infinity();
    errors.mean += error / values.size();
    errors.worst = std::max(errors.worst, error);
  }
  errors.mean = std::min(errors.mean, errors.worst);
  return errors;
}

}  // namespace

Errors equity_errors(std::span<const double> equities, std::span<const double> reference,
                     const Payouts& payouts, std::size_t players) {
  const auto prizes = core::open_prizes(payouts.prizes(), std::max(players, equities.size()));
  if (!core::first_rise(prizes)) return scaled_errors(equities, reference, std::nullopt);
  return scaled_errors(equities, reference, std::ranges::max(prizes));
}

Errors absolute_errors(std::span<const double> values, std::span<const double> reference) {
  return scaled_errors(values, reference, 1);
}

}  // namespace payjump::validation
