#pragma once

#include <payjump/export.h>

#include <array>
#include <cstddef>
#include <optional>
#include <payjump/future.hpp>
#include <payjump/parts.hpp>
#include <payjump/spot.hpp>

namespace payjump {

/// A bet to be called or folded to, with no more betting after it. The spot's stacks are those
/// behind: the hero's before calling, and the villain's after betting.
struct CallOptions {
  std::size_t hero = 0;  ///< Positions among the spot's stacks, from 0.
  std::size_t villain = 1;
  double pot = 0;   ///< The bet faced included.
  double call = 0;  ///< What the hero must put in.
  double tolerance = 1e-11;
  FutureOptions future = {};  ///< The hands after this one, at the table of all the spot's stacks.
};

struct CallPrice {
  enum Ending : std::size_t { fold, win, lose };

  /// The hero's at `2 * ending`, and the villain's after it.
  std::array<double, 6> stacks{};
  EquityParts values;

  /// The chance of winning at which calling is as good as folding.
  double needed_by_chips = 0;

  /// Absent where winning and losing are too close in value to tell, as bubble factors are.
  std::optional<double> needed_by_icm;

  std::size_t future_hands = 0;  ///< The depth that was finished.
};

/// Throws InvalidInput for a call that is not positive, or is more than the pot or the hero's
/// stack.
[[nodiscard]] PAYJUMP_API CallPrice price_call(const Spot& spot, const CallOptions& options,
                                               DiagnosticSink sink);

}  // namespace payjump
