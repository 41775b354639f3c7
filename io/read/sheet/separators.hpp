#pragma once

#include <string_view>
#include <vector>

#include "io/read/sheet/delimited.hpp"

namespace payjump::io {

/// Each separator that cuts most of the text's entries into cells, with the amount in one by
/// itself.
std::vector<Separator> separators_of(std::string_view text, Content content);

}  // namespace payjump::io
