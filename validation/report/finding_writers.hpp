#pragma once

#include <span>

#include "io/write/output.hpp"
#include "validation/harness/finding.hpp"

namespace payjump::validation {

void write_findings_table(io::Output& out, std::span<const Finding> findings);

/// These two have one row for each method on each spot, with the same keys.
void write_findings_csv(io::Output& out, std::span<const Finding> findings);
void write_findings_json(io::Output& out, std::span<const Finding> findings);

}  // namespace payjump::validation
