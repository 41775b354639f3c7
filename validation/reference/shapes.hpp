#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

// Reproducible fields and ladders, for cases too large to store.

namespace payjump::validation {

inline constexpr std::array<std::string_view, 8> kStackShapes{
    "typical", "linear", "wide", "two-camps", "one-giant", "one-chip", "near-equal", "first-hour"};

inline constexpr std::array<std::string_view, 4> kLadderShapes{"tiered", "linear", "satellite",
                                                               "steep"};

/// Whole-chip stacks in no particular order. Throws InvalidInput for an unknown shape.
std::vector<double> shaped_stacks(std::string_view shape, std::size_t players,
                                  std::uint64_t seed = 1);

/// Prizes from first place down. Throws InvalidInput for an unknown shape.
std::vector<double> shaped_prizes(std::string_view shape, std::size_t places);

}  // namespace payjump::validation
