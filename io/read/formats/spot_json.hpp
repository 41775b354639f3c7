#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "io/read/formats/json_value.hpp"
#include "io/spot.hpp"
#include "io/write/output.hpp"

namespace payjump::io {

/// Rows of a table's stacks after a hand.
using OutcomeRows = std::vector<std::vector<double>>;

/// One line of a batch.
struct SpotLine {
  Spot spot;
  std::optional<OutcomeRows> outcomes;

  /// Empty, or for each outcome the seats from 0 that share its knockouts.
  std::vector<std::vector<std::size_t>> winners;
};

/// These read payjump's own format, and leave the values to check_values.
Spot spot_from_json(const JsonValue& json);
SpotLine spot_line_from_json(const JsonValue& json);

OutcomeRows outcomes_from_json(const JsonValue& json);

/// Writes one line that reads back as the same spot.
void write_spot_json(Output& out, const Spot& spot);

}  // namespace payjump::io
