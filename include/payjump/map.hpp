#pragma once

#include <payjump/export.h>

#include <array>
#include <cstddef>
#include <optional>
#include <payjump/future.hpp>
#include <payjump/parts.hpp>
#include <payjump/spot.hpp>
#include <string>
#include <vector>

namespace payjump {

/// A pot between two players, where the spot's stacks are those behind.
struct MapOptions {
  std::size_t first = 0;  ///< Positions among the spot's stacks, from 0.
  std::size_t second = 1;
  double pot = 0;

  /// Points this many chips apart, and the end of the range.
  std::optional<double> step = std::nullopt;

  /// Or few points, placed so that straight lines stay within this. With neither, it is a round
  /// amount near a ten-thousandth of what is at stake.
  std::optional<double> max_error = std::nullopt;

  /// Scales equities, and their error, by the chips in play over the prizes left.
  bool in_chips = false;

  double tolerance = 1e-11;

  /// As CallOptions'. Such a curve has kinks, so it takes no `max_error`, and by default 40 steps
  /// or so.
  FutureOptions future = {};
};

/// Two players' equities over every result of a pot, from the first one's worst to their best.
struct EquityMap {
  std::array<double, 2> behind{};

  /// The first player's and then the second's, for each point in turn.
  std::vector<double> stacks;
  EquityParts values;

  /// The most that a straight line between neighbouring points is out by, unless a step was given.
  /// It holds at every whole chip, or in a pot with fractions, at every millionth of the range.
  std::optional<double> max_error;

  /// What the equities were scaled by, if they are in chips.
  std::optional<double> chips_per_prize;

  std::size_t future_hands = 0;  ///< The depth that was finished.

  [[nodiscard]] std::size_t points() const noexcept { return stacks.size() / 2; }
};

/// Throws InvalidInput if there is nothing to play for, for over 10,000,000 steps, and for an error
/// that the tolerance cannot resolve.
[[nodiscard]] PAYJUMP_API EquityMap equity_map(const Spot& spot, const MapOptions& options,
                                               DiagnosticSink sink);

/// PioSOLVER's commands, with the first player out of position. Throws InvalidInput unless the map
/// is in whole chips.
[[nodiscard]] PAYJUMP_API std::string pio_script(const EquityMap& map);

}  // namespace payjump
