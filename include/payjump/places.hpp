#pragma once

#include <payjump/export.h>
#include <payjump/field.hpp>
#include <payjump/options.hpp>
#include <payjump/payouts.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace payjump {

struct PlaceProbabilities {
  /// The chance that a player finishes in a place, both from 0, is `values[player * top + place]`.
  std::vector<double> values;

  /// How many places were computed, from first down.
  std::size_t top = 0;

  /// Each player's chance of a prize above 0, whatever `top` is.
  std::vector<double> in_the_money;

  /// The method that ran, never `automatic`.
  Method method = Method::exact;

  /// The absolute error that it promises.
  std::optional<double> tolerance = std::nullopt;
};

/// Each player's chance of finishing in each of the first `top` places, or in every place if
/// there are fewer. Throws TooLarge where the matrix would not fit, and InvalidInput for
/// `compressed`, which has no places.
[[nodiscard]] PAYJUMP_API PlaceProbabilities place_probabilities(const Field& field,
                                                                 const Payouts& payouts,
                                                                 std::size_t top,
                                                                 const Options& options = {});

}  // namespace payjump
