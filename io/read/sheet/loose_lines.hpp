#pragma once

#include <payjump/read.hpp>
#include <vector>

#include "io/read/sheet/sheet.hpp"

namespace payjump::io {

/// Cuts a text that has no separator, once for each layout that accounts for the most of its lines.
/// A line that does not have the columns stays whole, in one cell.
std::vector<TextSheet> split_loose(const Source& source, Content content,
                                   const ReadOptions& options);

}  // namespace payjump::io
