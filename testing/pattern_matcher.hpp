#pragma once

#include <gmock/gmock.h>

#include <regex>
#include <string>

namespace payjump {

/// As ContainsRegex, which on Windows has no brackets, groups or alternatives.
MATCHER_P(HasPattern, pattern, "") { return std::regex_search(arg, std::regex(pattern)); }

}  // namespace payjump
