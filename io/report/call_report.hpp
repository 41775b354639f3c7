#pragma once

#include <cstddef>
#include <vector>

#include "analysis/hand/risk.hpp"
#include "io/spot.hpp"
#include "io/write/json_writer.hpp"

namespace payjump::io {

/// The equity that a call needs, and the three endings that decide it.
struct CallReport {
  const Spot& spot;
  std::vector<std::size_t> seats;  ///< The hero's and the villain's.
  analysis::Call call;
  analysis::CallPrice price;

  void write_table(Output& out) const;
  void write_csv(Output& out) const;
  void write_keys(JsonWriter& json) const;
};

}  // namespace payjump::io
