#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <payjump/spot.hpp>
#include <string>
#include <vector>

namespace payjump {

struct ShowdownOptions {
  std::string board = {};  ///< Up to five cards, as "2h7hJc".
  std::string dead = {};   ///< Cards that nobody can be dealt.

  /// Samples so many boards, from 1,000 to 1e12. By default every deal is counted where that is
  /// quick, and otherwise 4,000,000 are sampled.
  std::optional<std::uint64_t> samples = std::nullopt;
  std::uint64_t seed = 0;
};

/// An entry for each range.
struct ShowdownEquities {
  std::vector<double> equities;  ///< Shares of the pot, which add up to 1.
  std::vector<double> wins;      ///< The chance of the whole pot.
  std::vector<double> ties;      ///< The chance of a part of it.

  /// Its pairs of cards that the board and the dead cards leave, each counted by its weight.
  std::vector<double> combos;

  /// Of the equities. It is empty, and `samples` is 0, if every deal was counted.
  std::vector<double> standard_errors;
  std::uint64_t samples = 0;
};

/// The hold'em equities of 2 to 10 hands or ranges that are all in, as "AhKd" or "77+ A9o+
/// KQs:0.5". Throws InvalidInput for bad notation, a card that is dealt twice, and ranges that
/// cannot be dealt.
[[nodiscard]] PAYJUMP_API ShowdownEquities showdown(const std::vector<std::string>& ranges,
                                                    const ShowdownOptions& options,
                                                    DiagnosticSink sink);

}  // namespace payjump
