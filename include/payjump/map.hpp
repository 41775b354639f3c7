#pragma once

#include <payjump/export.h>

#include <array>
#include <cstddef>
#include <optional>
#include <payjump/future.hpp>
#include <payjump/parts.hpp>
#include <payjump/read.hpp>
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
  /// amount, at most a thousandth of the pot's value and near a ten-thousandth of what is at stake.
  /// Among the points are those where the pot as it is is lost, split and won.
  std::optional<double> max_error = std::nullopt;

  /// Scales equities, and their error, by the chips in play over the prizes left.
  bool in_chips = false;

  double tolerance = 1e-11;

  /// As CallOptions'. Such a curve has kinks, so it takes no `max_error`, and by default 40 steps
  /// or so.
  FutureOptions future = {};

  /// The map counts chips in units of this, which may be a fraction. The two stacks and the pot are
  /// rounded to whole units.
  std::optional<double> chip_unit = std::nullopt;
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

  double pot = 0;
  double chip_unit = 1;  ///< The chips that each 1 of `behind`, `stacks` and `pot` stands for.

  /// Each player's equity on winning the pot as it is, less that on losing it. A solver that stops
  /// at a share of the pot must take that share of these.
  std::array<double, 2> pot_values{};

  [[nodiscard]] std::size_t points() const noexcept { return stacks.size() / 2; }
};

/// Throws InvalidInput if there is nothing to play for, for over 10,000,000 steps, and for an error
/// that the tolerance cannot resolve.
[[nodiscard]] PAYJUMP_API EquityMap equity_map(const Spot& spot, const MapOptions& options,
                                               DiagnosticSink sink);

/// A hand of a history as its flop was dealt, between the two players who saw it.
struct FlopSpot {
  Spot spot;              ///< With the stacks behind.
  std::size_t first = 0;  ///< Who is out of position.
  std::size_t second = 1;
  double pot = 0;
};

/// `payjump map --flop`. Throws InvalidInput unless two players saw a flop with chips behind.
[[nodiscard]] PAYJUMP_API FlopSpot read_flop(const ReadOptions& options, DiagnosticSink sink);

/// PioSOLVER's commands, with the first player out of position. Throws InvalidInput unless the map
/// is in whole chips, with a pot and an effective stack of at most 65,535.
[[nodiscard]] PAYJUMP_API std::string pio_script(const EquityMap& map);

}  // namespace payjump
