#pragma once

#include <optional>
#include <string_view>

#include "io/read/sheet/delimited.hpp"
#include "io/read/sheet/sheet.hpp"

namespace payjump::io {

/// What parts the columns of a table, or nothing where only single spaces and punctuation do.
std::optional<Separator> separator_of(std::string_view text, Content content);

}  // namespace payjump::io
