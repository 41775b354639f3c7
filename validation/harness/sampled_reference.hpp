#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <payjump/sampling.hpp>
#include <span>
#include <vector>

#include "validation/harness/finding.hpp"
#include "validation/reference/reference.hpp"

namespace payjump::validation {

struct SamplingPlan {
  SamplingOptions options;

  /// In place of a number of samples: as many as make every player's standard error, on every
  /// ladder, at most what this many plain tournaments would leave.
  std::optional<std::uint64_t> as_precise_as = std::nullopt;

  /// Called before each field with its number of players.
  std::function<void(std::size_t)> on_field = nullptr;
};

struct SampledReference {
  Precise values;
  SamplingNoise noise;
};

/// One reference for each ladder, all from the same tournaments. `truths` are the precise equities,
/// which serve only to predict the noise.
std::vector<SampledReference> sampled_references(const Field& field,
                                                 std::span<const Payouts> ladders,
                                                 std::span<const Precise> truths,
                                                 const SamplingPlan& plan);

/// For each ladder, the APD that an exact method would show against so many plain tournaments.
std::vector<Errors> plain_noise(const Field& field, std::span<const Payouts> ladders,
                                std::span<const Precise> truths, double tournaments);

/// The expected mean and maximum of the sizes of normal errors with these deviations. The maximum
/// is that of independent errors, which no correlation can exceed.
Errors expected_errors(std::span<const double> deviations);

}  // namespace payjump::validation
