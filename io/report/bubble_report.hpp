#pragma once

#include <cstddef>
#include <optional>
#include <payjump/bubble.hpp>
#include <vector>

#include "analysis/hand/valued_table.hpp"
#include "io/spot.hpp"
#include "io/write/json_writer.hpp"

namespace payjump::io {

/// A table's bubble factors, and the equities that they are measured from.
struct BubbleReport {
  const Spot& spot;
  std::vector<std::size_t> seats;  ///< Positions among the spot's stacks.
  analysis::Values values;
  BubbleFactors all_in;
  std::optional<BubbleFactors> for_prizes_alone;  ///< Only with bounties.

  void write_table(Output& out) const;
  void write_csv(Output& out) const;
  void write_keys(JsonWriter& json) const;
};

}  // namespace payjump::io
