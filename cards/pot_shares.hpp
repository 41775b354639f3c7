#pragma once

#include <cstdint>
#include <optional>
#include <payjump/showdown.hpp>
#include <vector>

#include "cards/range.hpp"

// Three ways to what each range wins. Each fills in all but `combos`, and throws InvalidInput if
// the ranges cannot be dealt together.

namespace payjump::cards {

struct WeightedCombo {
  Combo combo;
  double weight = 0;
};

struct Contenders {
  std::vector<std::vector<WeightedCombo>> ranges;  ///< None is empty, or holds a card that is gone.
  CardSet board = 0;
  CardSet gone = 0;  ///< The board and the dead cards.
};

/// Before the flop, from the table of all-ins.
ShowdownEquities tabled_shares(const HandRange& first, const HandRange& second);

/// Over every deal, or nothing if that would take much over a second.
std::optional<ShowdownEquities> counted_shares(const Contenders& contenders);

ShowdownEquities sampled_shares(const Contenders& contenders, std::uint64_t samples,
                                std::uint64_t seed);

}  // namespace payjump::cards
