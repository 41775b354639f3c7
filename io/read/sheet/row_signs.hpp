#pragma once

#include <cstdint>
#include <functional>

#include "io/read/sheet/table_body.hpp"

namespace payjump::io::row_sign {

/// What can be seen of a row, one bit each.
// clang-format off
enum : std::uint64_t {
  kCandidate     = 1ULL << 0,   ///< It has an entry's columns, and is no caption.
  kKept          = 1ULL << 1,   ///< By `keep_lines`.
  kAboveHeader   = 1ULL << 2,
  kTop           = 1ULL << 3,   ///< No header or candidate is above it.
  kEdge          = 1ULL << 4,   ///< At the top, or the last candidate.
  kInside        = 1ULL << 5,   ///< Between candidates.
  kApart         = 1ULL << 6,   ///< An empty row parts it from them.
  kBelowTotal    = 1ULL << 7,
  kRanked        = 1ULL << 8,   ///< A rank or a seat numbers it.
  kPlaced        = 1ULL << 9,   ///< Its table has places, and those vouch for their rows.
  kComment       = 1ULL << 10,
  kSumCaption    = 1ULL << 11,  ///< "Total", "Prize pool".
  kCaption       = 1ULL << 12,  ///< "Day 5", "Big blind".
  kTotalWord     = 1ULL << 13,  ///< These five are of any word in its label.
  kNoteWord      = 1ULL << 14,
  kTitleWord     = 1ULL << 15,
  kNameWord      = 1ULL << 16,  ///< One that is a first name too.
  kUnknownWord   = 1ULL << 17,
  kOneWord       = 1ULL << 18,
  kLongLabel     = 1ULL << 19,
  kSentence      = 1ULL << 20,
  kYear          = 1ULL << 21,
  kEndsInStack   = 1ULL << 22,  ///< These three are of a row that is no candidate.
  kPartOfEntry   = 1ULL << 23,
  kCannotBeEntry = 1ULL << 24,
  kNoLabel       = 1ULL << 25,  ///< No name or place, where the others have one.
  kNoRank        = 1ULL << 26,
  kRepeated      = 1ULL << 27,
  kPrize         = 1ULL << 28,  ///< Its name is a place.
  kOddMoney      = 1ULL << 29,
  kSmall         = 1ULL << 30,
  kMinute        = 1ULL << 31,
  kFooter        = 1ULL << 32,  ///< Among a few small last rows that stand apart.
  kSumOfTwo      = 1ULL << 33,  ///< Or of more.
  kStatistic     = 1ULL << 34,  ///< Of other rows, more closely than chance explains.
  kLostSuffix    = 1ULL << 35,
  kUnknownUnit   = 1ULL << 36,
  kSplitNumber   = 1ULL << 37,
  kBlindWord     = 1ULL << 38,  ///< "Big blind", "SB".
  kByPosition    = 1ULL << 39,  ///< Its table names players by their positions.
  kEliminated    = 1ULL << 40,
  kNoteStem      = 1ULL << 41,
};
// clang-format on

/// Calls `is_entry` with each row but the header, and its signs. Those depend on which rows above
/// it were entries.
void read_all(const TableBody& candidates,
              const std::function<bool(std::size_t row, std::uint64_t signs)>& is_entry);

}  // namespace payjump::io::row_sign
