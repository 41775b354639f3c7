#pragma once

#include <cstddef>
#include <vector>

#include "analysis/hand/equity_map.hpp"
#include "io/report/map_units.hpp"
#include "io/spot.hpp"
#include "io/write/json_writer.hpp"

namespace payjump::io {

/// Two players' equities over every result of a pot.
struct MapReport {
  const Spot& spot;
  std::vector<std::size_t> seats;  ///< The two players'.
  analysis::Contest contest;
  MapUnits units;
  analysis::EquityMap map;  ///< In those units.

  void write_table(Output& out) const;
  void write_csv(Output& out) const;
  void write_keys(JsonWriter& json) const;

  /// PioSOLVER's commands, with the first player out of position. The points must be whole chips.
  void write_pio(Output& out) const;

  /// Both equities against the first player's stack.
  void write_svg(Output& out) const;
};

}  // namespace payjump::io
