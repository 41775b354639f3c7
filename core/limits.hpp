#pragma once

#include <cstddef>
#include <string_view>

namespace payjump::core {

inline constexpr std::size_t kMaxPlayers = 10'000'000;
inline constexpr std::size_t kMaxPlaces = 10'000'000;
inline constexpr double kMaxStackRatio = 1e18;

inline constexpr std::size_t kMinSeats = 2;
inline constexpr std::size_t kMaxSeats = 10;
/// How far an outcome's chips may be from its table's, as a share of them.
inline constexpr double kChipSlack = 1e-9;

inline constexpr double kMinTolerance = 1e-12;
inline constexpr double kMaxTolerance = 1e-3;
inline constexpr double kExactTolerance = 1e-12;
inline constexpr double kFullTolerance = 1e-11;
inline constexpr double kFastTolerance = 1e-5;

/// Throws InvalidInput for a tolerance outside the range that can be promised.
void check_tolerance(double tolerance);

/// So few bytes need no asking.
inline constexpr double kSurelyFits = 16 << 20;

/// Throws TooLarge if `what` needs more bytes than one call may take: 4 GiB, or less where the
/// machine or its container does not have them. The message ends with `advice`.
void check_fits_in_memory(double bytes, std::string_view what, std::string_view advice);

}  // namespace payjump::core
