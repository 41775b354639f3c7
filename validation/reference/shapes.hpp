#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

// Reproducible fields and ladders, for cases too large to store.

namespace payjump::validation {

inline constexpr std::array<std::string_view, 8> kStackShapes{
    "typical",     // log-normal, with median 50,000 and sigma 0.8
    "linear",      // 1 to n
    "wide",        // even in the logarithm, over ten decades
    "two-camps",   // a third of the field has about 10,000 times the chips of the rest
    "one-giant",   // one stack is at least 1e7 times larger than all others
    "one-chip",    // or that much smaller
    "near-equal",  // within about 0.1% of each other
    "first-hour",  // nine in ten still have the starting stack
};

inline constexpr std::array<std::string_view, 4> kLadderShapes{
    "tiered",     // nine single places, then ever wider tiers, falling as the place to the 0.85
    "linear",     // p down to 1
    "satellite",  // equal prizes
    "steep",      // in proportion to one over the place
};

/// Whole-chip stacks in no particular order. Throws InvalidInput for an unknown shape.
std::vector<double> shaped_stacks(std::string_view shape, std::size_t players,
                                  std::uint64_t seed = 1);

/// Prizes from first place down. Throws InvalidInput for an unknown shape.
std::vector<double> shaped_prizes(std::string_view shape, std::size_t places);

}  // namespace payjump::validation
