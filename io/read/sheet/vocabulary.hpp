#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// What the words of data/words.toml mean. The glossaries list their keys in the order of the enums.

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
  percent,
  table,
  seat,
  count,      ///< Any other number that is neither chips nor a prize: an id, points.
  quantity,   ///< How many win a prize.
  of_prizes,  ///< It speaks of prizes, but may be another amount: "Total payout".
};

Heading heading_of(std::string_view cell);

/// Whether the whole text is a heading word for word, where heading_of also finds one inside.
bool is_exact_heading(std::string_view text);

/// The headings that a line such as "Rank Player Chip Count" is made of, or none.
std::vector<std::string_view> headings_in(std::string_view line);

/// What a heading multiplies its numbers by: 1000 for "Prize (k)" and "Chips in thousands".
double scale_of_heading(std::string_view cell);

/// Whether a heading speaks of chips that are plainly not the players' now: "Starting stack".
bool is_heading_of_other_chips(std::string_view cell);

/// What a word says of the row that it labels.
enum class Word : std::uint8_t {
  other,
  filler,    ///< "of"
  topic,     ///< "chips"
  total,     ///< "sum"
  pool,      ///< "pool", and "play" of chips in play: a sum that may take in more than the table
  players,   ///< "remaining"
  average,   ///< "mean"
  subject,   ///< "blinds"
  numbered,  ///< "day"
  suspect,   ///< "rebuy", which may be a nickname too
  title,     ///< "championship"
  namelike,  ///< "ante", which is a first name too
  month,
  most,      ///< "max"
  least,     ///< "min"
  blind,     ///< "bb", which is an amount and a position
  position,  ///< "utg"
};

/// What a label is that speaks of the table, in known words alone, and of no player or place.
enum class Caption : std::uint8_t { none, total, pool, remark, comment };

/// The kinds of word in a label.
struct Wording {
  explicit Wording(std::string_view label);

  template <class... Kinds>
  [[nodiscard]] bool has(Kinds... any) const {
    return ((kinds >> static_cast<int>(any) & 1) || ...);
  }

  std::uint32_t kinds = 0;
  Caption caption = Caption::none;
};

inline bool is_caption(std::string_view label) { return Wording(label).caption != Caption::none; }

/// Whether a label has a note's word inside a longer one: "Durchschnittsstack", "平均筹码".
bool has_stem_of_note(std::string_view label);

/// Whether a cell says that its player is out.
bool is_elimination(std::string_view cell);

/// Whether a cell stands in for an amount that is not known: "n/a", "?", "TBD".
bool is_placeholder(std::string_view cell);

}  // namespace payjump::io
