#pragma once

#include <payjump/export.h>

#include <optional>
#include <string_view>

namespace payjump {

/// A way to compute Malmuth-Harville equities. Sampling has calls of its own, in sampling.hpp.
enum class Method {
  automatic,   ///< The quicker of `exact` and `full` for the field; promises 1e-11.
  exact,       ///< Subset dynamic programming, for up to about 30 players; promises 1e-12.
  full,        ///< An integral over time, for any field; promises 1e-11.
  fast,        ///< As `automatic`, but promises 1e-5.
  compressed,  ///< A baseline that squeezes the field into 20 stacks; promises nothing.
};

/// "auto", "exact", "full", "fast" or "compressed".
[[nodiscard]] PAYJUMP_API std::string_view to_string(Method method) noexcept;

/// The reverse of to_string. Throws InvalidInput for any other name.
[[nodiscard]] PAYJUMP_API Method method_named(std::string_view name);

struct Options {
  Method method = Method::automatic;

  /// The error promised in place of the method's own, from 1e-12 to 1e-3. It is each player's
  /// relative error on a ladder that never rises, relative to the largest prize on any other, and
  /// absolute for place probabilities.
  std::optional<double> tolerance = std::nullopt;

  /// The most threads to use; 0 means those of the caller's TBB arena. It changes no bit.
  unsigned threads = 0;
};

}  // namespace payjump
