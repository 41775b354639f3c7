#pragma once

#include <cstddef>
#include <vector>

#include "io/read/sheet/table_body.hpp"

namespace payjump::io {

/// A row that says what the entries add up to.
struct StatedTotal {
  SheetRow row;
  std::size_t entries_above = 0;
  bool binding = false;  ///< A prize pool is not: it may take in more than the table.
};

/// Whether a row of totals has a number that may be the sum of this column.
bool states_a_sum(const SheetRow& row, std::size_t column);

/// Holds the entries to the totals. An entry that is the sum of those above it, and has no name or
/// one such as "Red Total", moves to the totals first.
void settle_totals(TableBody& body, std::vector<StatedTotal>& totals, DiagnosticSink sink);

}  // namespace payjump::io
