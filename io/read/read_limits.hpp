#pragma once

#include <cstddef>

namespace payjump::io {

inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

/// Room for a million stacks on one line. A line of JSON may be as long as its file.
inline constexpr std::size_t kMaxLineBytes = std::size_t{16} << 20;

/// Of a table: two for each of the most players.
inline constexpr std::size_t kMaxLines = 20'000'000;
inline constexpr std::size_t kMaxColumns = 256;
inline constexpr std::size_t kMaxJsonDepth = 64;

}  // namespace payjump::io
