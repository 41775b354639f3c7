#pragma once

#include <span>
#include <string>

#include "validation/harness/finding.hpp"

namespace payjump::validation {

/// One page that loads nothing: the tables, and plots of error against the size of the field.
std::string html_report(std::span<const Finding> findings);

}  // namespace payjump::validation
