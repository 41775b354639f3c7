#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/read/source.hpp"
#include "io/read/values/number_column.hpp"

namespace payjump::io {

/// Whether the text is one line that holds numbers and nothing else.
bool is_typed_list(std::string_view text);

struct TypedList {
  std::vector<double> amounts;
  NumberStyle style;
};

/// Reads "5000,3000,2000", "5,000 3,000 2,000" or "50/30/20". Spaces, "/" or ";" separate where
/// there are any, and commas otherwise. Refuses a list whose separators may group digits instead.
/// `noun` is as for a NumberColumn; a list of "prize" is expected to fall.
TypedList read_typed_list(const Source& source, const std::string& noun,
                          std::optional<char> decimal);

}  // namespace payjump::io
