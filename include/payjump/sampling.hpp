#pragma once

#include <payjump/export.h>
#include <payjump/field.hpp>
#include <payjump/payouts.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace payjump {

/// What is averaged over the sampled tournaments. Both are unbiased.
enum class Estimator {
  conditional,  ///< Each player's expected prize, given the others' finishing times.
  plain,        ///< The prize that each player won.
};

/// "conditional" or "plain".
[[nodiscard]] PAYJUMP_API std::string_view to_string(Estimator estimator) noexcept;

/// The reverse of to_string. Throws InvalidInput for any other name.
[[nodiscard]] PAYJUMP_API Estimator estimator_named(std::string_view name);

enum class StopReason { samples, target_error, time_limit, interrupted };

/// "samples", "target_error", "time_limit" or "interrupted".
[[nodiscard]] PAYJUMP_API std::string_view to_string(StopReason reason) noexcept;

struct SamplingProgress {
  std::uint64_t samples = 0;  ///< Tournaments sampled so far.
  double seconds = 0;         ///< Since the call began.
  double seconds_left = 0;    ///< An estimate, until the nearest limit.
};

/// Sampling stops at the first of `samples`, `target_error` and `time_limit` that it reaches.
/// With none of them it takes a million samples, or fewer in a field of over 256 players.
struct SamplingOptions {
  /// By default `conditional` for equities. Places are always `plain`.
  std::optional<Estimator> estimator = std::nullopt;

  /// How many tournaments to sample, from 1 to 1e15.
  std::optional<std::uint64_t> samples = std::nullopt;

  /// The largest standard error wanted. It is relative to each player's equity on a ladder that
  /// never rises, relative to the largest prize on any other, and absolute for places.
  std::optional<double> target_error = std::nullopt;

  /// In seconds.
  std::optional<double> time_limit = std::nullopt;

  /// A seed and a number of samples decide every bit of the result.
  std::uint64_t seed = 0;

  /// The most threads to use; 0 means those of the caller's TBB arena. It changes no bit.
  unsigned threads = 0;

  /// Called on the calling thread several times a second. Return false to stop with the samples
  /// taken so far.
  std::function<bool(const SamplingProgress&)> observer = nullptr;
};

/// What a sampling call did. Asking for `samples` with the same seed gives the same result again.
struct SamplingSummary {
  Estimator estimator = Estimator::conditional;
  std::uint64_t samples = 0;
  std::uint64_t seed = 0;
  StopReason stopped_by = StopReason::samples;
};

struct SampledEquities {
  /// Each player's estimated prize, in the order of the stacks.
  std::vector<double> values;

  /// One for each value. It is 0 only where the prize is certain, as a busted player's is.
  std::vector<double> standard_errors;

  SamplingSummary summary;
};

struct SampledPlaces {
  /// The chance that a player finishes in a place, both from 0, is `values[player * top + place]`.
  std::vector<double> values;
  std::vector<double> standard_errors;

  /// How many places were tallied, from first down.
  std::size_t top = 0;

  /// Each player's chance of a prize above 0, whatever `top` is.
  std::vector<double> in_the_money;
  std::vector<double> in_the_money_errors;

  SamplingSummary summary;
};

/// Estimates Malmuth-Harville equities by playing out random tournaments. Throws InvalidInput for
/// bad options.
[[nodiscard]] PAYJUMP_API SampledEquities sample_equities(const Field& field,
                                                          const Payouts& payouts,
                                                          const SamplingOptions& options = {});

/// Estimates each player's chance of finishing in each of the first `top` places, or in every
/// place if there are fewer. Throws TooLarge where the matrix would not fit, and InvalidInput for
/// the conditional estimator.
[[nodiscard]] PAYJUMP_API SampledPlaces sample_places(const Field& field, const Payouts& payouts,
                                                      std::size_t top,
                                                      const SamplingOptions& options = {});

}  // namespace payjump
