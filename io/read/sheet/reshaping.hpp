#pragma once

#include <optional>

#include "io/read/sheet/sheet.hpp"

// Tables that are not laid out with one entry to a row.

namespace payjump::io {

/// Text copied from a page often has one cell to a line: "1st", "$500", "2nd", "$300".
struct Folding {
  std::size_t start = 0;   ///< The line of the first row, among those that are not blank.
  std::size_t height = 0;  ///< The lines to a row.
};

/// Both take lines as rows of one cell.
std::optional<Folding> folding_of(const TextSheet& lines);
TextSheet folded(const TextSheet& lines, Folding folding);

/// Gives each entry a row, where the table runs across the page or in blocks side by side, and
/// each place a cell, where it shares one with a name.
void put_in_rows(TextSheet& sheet);

}  // namespace payjump::io
