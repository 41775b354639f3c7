// The classifier: the first rule whose signs a row has says what it is. Known words may leave a row
// out, where a shape or a coincidence may only put it in doubt.

#include <algorithm>
#include <utility>

#include "io/read/sheet/row_signs.hpp"

namespace payjump::io {

std::vector<RowVerdict> classify_rows(const TableBody& candidates) {
  struct Rule {
    std::uint64_t all;
    std::uint64_t none;
    RowKind kind;
    std::string_view reason = {};  // a doubt that gives none is about what the row lacks
  };
  using namespace row_sign;
  using enum RowKind;
  constexpr std::string_view kAsNote = "has the words of a note";
  constexpr std::string_view kAsFooter = "is parted from the rest by an empty row";

  static constexpr Rule kRules[] = {
      {kKept | kCandidate, 0, entry},
      {kKept, 0, in_doubt},

      // Captions, and what stands above the header.
      {kComment, 0, no_entry},
      {kSumCaption, 0, total},
      {kCaption | kEndsInStack | kInside, 0, in_doubt, kAsNote},
      {kCaption | kEndsInStack | kRanked, 0, in_doubt, kAsNote},
      {kCaption | kEndsInStack | kUnknownWord, 0, in_doubt, kAsNote},  // "Jason Day 25"
      {kCaption | kPartOfEntry | kUnknownWord, 0, in_doubt},
      {kCaption, 0, no_entry},
      {kAboveHeader | kEndsInStack, kTitleWord, in_doubt, "stands above the header"},
      {kAboveHeader, 0, no_entry},

      // A row that lacks an entry's columns is a title or a note, or else an entry gone wrong.
      {kInside, kCandidate, in_doubt},
      {kCannotBeEntry, 0, no_entry},
      {kPartOfEntry, 0, in_doubt},
      {kSentence, kCandidate, no_entry},
      {kYear, kCandidate, no_entry},
      {kTitleWord, kCandidate | kUnknownWord, no_entry},
      {kTitleWord | kLongLabel, kCandidate, no_entry},
      {kTitleWord | kApart, kCandidate, no_entry},
      {kTop | kApart, kCandidate, no_entry},
      {0, kCandidate, in_doubt},

      // Two signs together leave no doubt: "Red Total", "Harbour Classic 2031".
      {kSumOfTwo | kTotalWord, 0, total},
      {kSumOfTwo | kNoLabel, 0, total},
      {kYear | kTitleWord, 0, no_entry},

      {kOddMoney | kSentence, 0, no_entry},
      {kBlindWord | kByPosition, kUnknownWord, entry},
      {kBlindWord | kSmall, kUnknownWord | kOneWord | kRanked, no_entry},

      {kLostSuffix, kNoteWord, amount_in_doubt,
       "is far below those in k or M, as if it lost its suffix"},
      {kUnknownUnit, 0, amount_in_doubt, "has a word that may change the amount before it"},
      {kSplitNumber, 0, amount_in_doubt, "has digits that may be one number or two"},
      {kLostSuffix, 0, in_doubt, kAsNote},
      {kNoLabel, 0, in_doubt, "has no label, and is not the total"},
      {kYear, 0, in_doubt, "has what may be a year"},
      {kPlaced, 0, entry},

      {kBelowTotal, 0, in_doubt, "stands below the total"},
      {kRepeated, 0, in_doubt, "has a name that is higher up too"},
      {kPrize, 0, in_doubt, "looks like a prize, which belongs in `payouts`"},
      {kStatistic, 0, in_doubt, "is the sum, the mean, the least or the most of other rows"},
      {kEliminated, 0, in_doubt, "has chips, but is marked as out"},
      {kNoteStem, kRanked, in_doubt, kAsNote},
      {kNoteWord, kUnknownWord, in_doubt, kAsNote},
      {kNoteWord | kEdge, kOneWord | kRanked, in_doubt, kAsNote},
      {kTitleWord, kUnknownWord, in_doubt, kAsNote},
      {kTitleWord | kSmall | kTop, kRanked, in_doubt, kAsNote},
      {kNameWord | kSmall | kEdge, kUnknownWord | kRanked, in_doubt, kAsNote},
      {kOddMoney, 0, in_doubt, "is money, unlike the others"},
      {kRanked, 0, entry},

      {kNoRank, 0, in_doubt, "lacks the number that the others have"},
      {kSentence | kEdge, 0, in_doubt, "reads as a sentence"},
      {kFooter, 0, in_doubt, kAsFooter},
      {kApart | kEdge, 0, in_doubt, kAsFooter},
      {kMinute, 0, in_doubt, "is hundreds of times below the others, and not as round"},
      {0, 0, entry},
  };

  std::vector<RowVerdict> others;
  std::uint64_t last_signs = 0;
  const Rule* rule = nullptr;
  read_all(candidates, [&](std::size_t row, std::uint64_t signs) {
    const auto is_met = [signs](const Rule& one) {
      return (signs & one.all) == one.all && (signs & one.none) == 0;
    };
    // Most rows of a long list have the signs of the one above.
    if (std::exchange(last_signs, signs) != signs || rule == nullptr)
      rule = std::ranges::find_if(kRules, is_met);
    if (rule->kind != entry) others.push_back({row, rule->kind, rule->reason});
    return rule->kind == entry;
  });
  return others;
}

}  // namespace payjump::io
