#pragma once

#include <optional>
#include <payjump/read.hpp>

#include "io/read/reading.hpp"
#include "io/read/sheet/pasted_table.hpp"

namespace payjump::io {

/// Reads chip counts or payouts in every layout that the text fits, and refuses unless all that
/// survive agree. So a new layout may add an acceptance or a refusal, but changes no answer.
Reading read_table(const Source& source, Content content, const ReadOptions& options);

// The same in one layout: stacks with any names and bounties, or one prize for each place.
Reading read_chip_counts(const PastedTable& table, const ReadOptions& options);
Reading read_payout_table(const PastedTable& table, const ReadOptions& options);

/// What a table holds, if its headings or its cells show it.
std::optional<Content> content_of_table(const Source& source, const ReadOptions& options);

}  // namespace payjump::io
