#pragma once

#include <optional>
#include <payjump/sampling.hpp>
#include <span>
#include <vector>

#include "montecarlo/run/run.hpp"

namespace payjump::engine {

/// As sample_equities, with one result for each ladder, all from the same tournaments.
/// `target_error` is then the worst player's on any ladder.
std::vector<SampledEquities> sample_ladders(const Field& field, std::span<const Payouts> ladders,
                                            const SamplingOptions& options);

// The public calls, for runs that resume or span ranks. Only the leading rank gets a result.

std::optional<SampledEquities> sample_equities(const Field& field, const Payouts& payouts,
                                               const SamplingOptions& options,
                                               montecarlo::RunSupport support);

std::optional<SampledPlaces> sample_places(const Field& field, const Payouts& payouts,
                                           std::size_t top, const SamplingOptions& options,
                                           montecarlo::RunSupport support);

/// The estimator that each call uses. The second throws InvalidInput for `conditional`.
Estimator estimator_for_equities(const SamplingOptions& options);
Estimator estimator_for_places(const SamplingOptions& options);

}  // namespace payjump::engine
