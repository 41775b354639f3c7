#pragma once

#include <optional>

#include "io/read/sheet/sheet.hpp"

// Tables that are not laid out with one entry to a row.

namespace payjump::io {

/// Text copied from a page often has one cell to a line: "1st", "$500", "2nd", "$300". Given such
/// lines as rows of one cell, this makes their table.
std::optional<TextSheet> folded_into_rows(const TextSheet& lines);

/// Turns a table that runs across the page: a row of names or places above a row of amounts.
void turn_if_sideways(TextSheet& sheet);

/// Puts blocks that stand side by side, each under the same headings or each of places and
/// prizes, one below another.
void stack_repeated_blocks(TextSheet& sheet);

}  // namespace payjump::io
