#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "cards/cards.hpp"

// A range is items parted by commas or spaces, where a later item overrides an earlier one:
//
//     AhKd                      one combo
//     77  AKs  AKo  AK          a hand, or both the suited and the offsuit one
//     77+  A9o+                 that pair and up; that kicker and up
//     55-22  A5s-A2s  T9s-54s   from one to the other
//     Kx  Kxs  Tx+              any hand with a king; any suited one; any with a ten or higher
//     15%  any  none            the best by equity against any two cards; all; nothing
//     KQo:0.5  KQo:50%          any item, with a weight from 0 to 1
//     KQo@50  [50]KQo KJo[/50]  the same in percent

namespace payjump::cards {

/// A weight for each of kEveryCombo.
using Range = std::array<double, kCombos>;

/// A weight for each hand.
using HandRange = std::array<double, kHands>;

/// Throws InvalidInput, naming the item at fault.
Range range_in(std::string_view text);

/// Whole hands, from the best against any two cards, as near to the share as they come.
HandRange best_hands(double share);

/// Nothing if the range tells some hand's suits apart.
std::optional<HandRange> by_hands(const Range& range);

/// The hand that "K7o" or "Kh7c" names, if the text is just that.
std::optional<std::size_t> hand_in(std::string_view text);

/// Reads back as the same range.
std::string notation(const HandRange& range);

/// The part of all combos that is in the range.
double share_of(const HandRange& range);

}  // namespace payjump::cards
