#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <payjump/spot.hpp>
#include "io/read/source.hpp"
#include "io/read/values/number_column.hpp"

namespace payjump::io {

/// Whether the text is one line that holds numbers and nothing else.
bool is_typed_list(std::string_view text);

/// Reads "5000,3000,2000", "5,000 3,000 2,000" or "50/30/20". Spaces, "/" or ";" separate where
/// there are any, and commas otherwise. `noun` is as for the column.
NumberColumn read_typed_list(const Source& source, const std::string& noun,
                             std::optional<char> decimal, DiagnosticSink sink);

}  // namespace payjump::io
