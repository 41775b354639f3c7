#pragma once

#include <string_view>

// The signs that a tournament is a knockout, where its seats show no bounties.

namespace payjump::io {

/// Whether a tournament's name, or a heading that holds it, is a knockout's.
bool names_a_knockout(std::string_view title);

/// The middle part of "$10+$10+$1" or of "$10/$10/$1", as `mark` parts them, or nothing.
std::string_view bounty_in_buy_in(std::string_view text, char mark = '+');

/// Whether a line of play pays one.
bool pays_a_bounty(std::string_view line);

}  // namespace payjump::io
