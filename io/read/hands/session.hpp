#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "io/read/hands/hand.hpp"

// What the hands of one history tell about each other.

namespace payjump::io {

/// Their positions, from the oldest to the newest.
std::vector<std::size_t> order_of_play(std::span<const Hand> hands);

/// Whether `next` is of the same table as `hand`, with no player or chip come from elsewhere, and
/// none gone there.
bool continues(const Hand& hand, const Hand& next);

/// Gives each table its bounties, or marks them unknown in a knockout.
void settle_bounties(std::span<Hand> hands);

/// Clears `others_unknown` where a finishing place proves that the table is the whole tournament.
void find_final_tables(std::span<Hand> hands);

/// Refuses a number of players left, as of this hand or one before it, that a finish disproves.
void check_players_left(const Hand& hand, std::optional<std::uint64_t> players_left);

}  // namespace payjump::io
