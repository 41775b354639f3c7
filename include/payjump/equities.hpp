#pragma once

#include <payjump/export.h>
#include <payjump/field.hpp>
#include <payjump/options.hpp>
#include <payjump/payouts.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace payjump {

struct Equities {
  /// Each player's expected prize, in the order of the stacks.
  std::vector<double> values;

  /// The method that ran, never `automatic`.
  Method method = Method::exact;

  /// The error that it promises, if it promises any.
  std::optional<double> tolerance = std::nullopt;
};

/// Malmuth-Harville equities. Throws InvalidInput for bad options, and TooLarge where `exact`
/// would not fit.
[[nodiscard]] PAYJUMP_API Equities equities(const Field& field, const Payouts& payouts,
                                            const Options& options = {});

/// The same on the caller's own arrays, of which it copies none unless a stack is 0. `values` has
/// one for each stack, and may overlap the input. It refuses before it writes.
PAYJUMP_API void write_equities(std::span<const double> stacks, std::span<const double> prizes,
                                std::span<double> values, const Options& options = {});

/// The equities of many fields under one ladder. `stacks` holds one field after another, each of
/// `players` stacks, and the values come back in the same layout. A field's values do not depend
/// on its neighbours. One bad field refuses the whole batch.
[[nodiscard]] PAYJUMP_API Equities batch_equities(std::span<const double> stacks,
                                                  std::size_t players, const Payouts& payouts,
                                                  const Options& options = {});

}  // namespace payjump
