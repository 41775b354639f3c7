#pragma once

#include <string_view>
#include <vector>

// The words that people put above and around their tables. A known word may settle what a row is,
// but no safety rests on one: see doubts.hpp.

namespace payjump::io {

/// What a column holds, by its heading.
enum class Heading {
  unknown,
  place,
  last_place,  ///< The end of a range whose start has its own column.
  name,
  surname,
  country,
  chips,
  of_chips,  ///< It speaks of chips, but may be another count: "Starting stack".
  big_blinds,
  bounty,
  prize,
  of_prizes,  ///< Likewise: "Total payout".
  percent,
  count,     ///< A number that is neither chips nor a prize: a table, a seat, an id.
  quantity,  ///< How many win a prize.
};

Heading heading_of(std::string_view cell);

/// Whether the whole text is a heading word for word, where heading_of also finds one inside.
bool is_exact_heading(std::string_view text);

/// The headings that a line such as "Rank Player Chip Count" is made of, or none.
std::vector<std::string_view> headings_in(std::string_view line);

/// Whether a heading says that its numbers are shortened: "Prize (k)", "Chips in thousands".
bool is_scaled_heading(std::string_view cell);

/// Whether a heading speaks of chips that are plainly not the players' now: "Starting stack".
bool is_heading_of_other_chips(std::string_view cell);

/// What a line is that speaks of the table rather than of one player or place.
enum class Caption {
  none,
  total,   ///< "Total": the sum of the column.
  pool,    ///< "Prize pool", "Chips in play": a sum that may take in more than the table.
  remark,  ///< "Day 5", "120 entries", "# a comment".
};

Caption caption_of(std::string_view text);

/// Whether the text has a word for a sum among its own: "Red Total".
bool speaks_of_total(std::string_view text);

/// Whether the text has a word that titles and footnotes use, and names seldom do.
bool sounds_like_title(std::string_view text);

/// Whether a cell stands in for an amount that is not known: "n/a", "?", "TBD".
bool is_placeholder(std::string_view cell);

}  // namespace payjump::io
