#pragma once

#include <payjump/sampling.hpp>
#include <span>
#include <vector>

namespace payjump {

/// As sample_equities, with one result for each ladder, all from the same tournaments.
/// `target_error` is then the worst player's on any ladder.
std::vector<SampledEquities> sample_ladders(const Field& field, std::span<const Payouts> ladders,
                                            const SamplingOptions& options);

}  // namespace payjump
