#pragma once

#include <cstddef>
#include <cstdint>

// These work on rows of Clocks::group_size() values, aligned to a vector. Each column is a sample.

namespace payjump::montecarlo {

/// The network sorts a power of two of rows, and at least this many.
inline constexpr std::size_t kLeastNetworkRows = 16;

/// How a time and its player share a 32-bit key: the time's leading bits, then the player. A
/// later time never has smaller leading bits.
struct KeyFormat {
  /// Times outside the range count as its ends. `rows` is the network's.
  KeyFormat(double earliest_time, double latest_time, std::size_t rows);

  std::uint32_t earliest;  ///< The high word of a double, as is `latest`.
  std::uint32_t latest;
  int shift;
  std::uint32_t player_mask;
};

void make_keys(const double* times, std::size_t players, const KeyFormat& format,
               std::uint32_t* keys);

/// Brings the `wanted` least keys of each column to its top, in order, and spoils the rest. The
/// rows from `players` up to the network's size hold all ones, and stay so.
void sort_columns(std::uint32_t* keys, std::size_t players, std::size_t wanted);

/// The first row in [first, end) with a key that differs from the one below in its player alone,
/// or `end`.
std::size_t find_tie(const std::uint32_t* keys, std::size_t first, std::size_t end,
                     std::uint32_t player_mask);

}  // namespace payjump::montecarlo
