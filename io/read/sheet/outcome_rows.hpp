#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include <payjump/read.hpp>
#include "io/read/source.hpp"

namespace payjump::io {

/// Hands that have been played out, as a file gives them.
struct OutcomeFile {
  std::vector<double> stacks;      ///< One row of `seats` stacks after another.
  std::vector<std::size_t> lines;  ///< Each row's line in the file, from 1, for messages.

  /// For each row, the seats from 0 that share its knockouts. Empty unless some row names them.
  std::vector<std::vector<std::size_t>> winners;

  std::vector<std::string> headings = {};  ///< Of the columns of stacks, if the sheet has any.
};

/// Columns go by seat. Throws InvalidInput if one is headed by the name of another seat's player.
void check_columns_follow_seats(const OutcomeFile& file, std::span<const std::string> names);

/// Reads rows of stacks: a sheet, with or without a header, or a JSON list of lists. A sheet may
/// have one more column, of winners: `1` or `1+3`.
OutcomeFile read_outcomes(const Source& source, std::size_t seats, const ReadOptions& options);

}  // namespace payjump::io
