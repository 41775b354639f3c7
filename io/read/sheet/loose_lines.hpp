#pragma once

#include <payjump/read.hpp>
#include "io/read/sheet/sheet.hpp"
#include "io/read/source.hpp"

namespace payjump::io {

/// Splits a list that has no separator, as typed in a chat or copied from a page: "1st $500",
/// "Alfa One - 5.12M". A line unlike the others is kept as a row of one cell.
TextSheet split_loose(const Source& source, Content content, const ReadOptions& options);

}  // namespace payjump::io
