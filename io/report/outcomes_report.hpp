#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "analysis/hand/valued_table.hpp"
#include "io/report/map_units.hpp"
#include "io/spot.hpp"
#include "io/write/json_writer.hpp"

namespace payjump::io {

/// A table's equities after each of a list of outcomes.
struct OutcomesReport {
  const Spot& spot;
  std::vector<std::size_t> seats;
  std::span<const double> outcomes;  ///< One row of the seats' stacks after another.
  MapUnits units;
  analysis::Values values;  ///< In those units.

  void write_table(Output& out) const;
  void write_csv(Output& out) const;
  void write_keys(JsonWriter& json) const;
};

}  // namespace payjump::io
