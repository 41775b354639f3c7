#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/write/text_table.hpp"
#include "validation/harness/finding.hpp"

// Findings laid out for people, the same in a terminal and in the report.

namespace payjump::validation {

/// Starts the cell of a method that broke its promise.
inline constexpr std::string_view kBrokenMark = "BROKEN ";

struct FindingTable {
  std::string title;
  std::vector<io::TextTable::Column> columns;
  std::vector<std::vector<std::string>> rows = {};
};

struct Chapter {
  std::string title;
  std::vector<std::string> explanation;  ///< Lines that fit a terminal.
  std::vector<FindingTable> tables;
};

/// The published rows must come first.
std::vector<Chapter> chapters_of(std::span<const Finding> findings);

/// One sentence on whether every promise was kept.
std::string conclusion_of(std::span<const Finding> findings);

}  // namespace payjump::validation
