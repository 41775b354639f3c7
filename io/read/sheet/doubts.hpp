#pragma once

#include <cstddef>
#include <string_view>

#include "io/read/sheet/table_body.hpp"

// Rows that read as entries, but whose shape says that they may be something else, in any language.

namespace payjump::io {

enum class Edge { top, bottom };

bool is_year(std::string_view text);

/// Whether what would be the first or the last entry is plainly a remark: "Harbour Classic 2031",
/// "The winner takes $500". Refuses one that is as likely a remark as an entry.
bool is_remark_with_number(const PastedTable& table, const EntryColumns& columns, std::size_t row,
                           Edge edge);

/// Warns of each entry that may be a title, a statistic, a note or a slip, as it may also be a
/// player. Refuses amounts that a word beside them may scale.
void doubt_entries(const TableBody& body, DiagnosticSink sink);

}  // namespace payjump::io
