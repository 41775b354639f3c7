#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "io/read/hands/hand.hpp"

// What the hands of one history tell about each other.

namespace payjump::io {

/// From the oldest to the newest.
std::vector<Hand*> in_order_of_play(std::span<Hand> hands);

/// Each tournament's hands in that order, from the tournament that began first.
std::vector<std::vector<Hand*>> by_tournament(std::span<Hand> hands);

/// Less those that are damaged.
std::vector<Hand*> sound(std::vector<Hand*> hands);

/// The newest few tournaments, for a refusal to offer.
Choices choices_of_tournament(std::span<Hand> hands);

/// Two records of one hand have the same.
using HandKey = std::tuple<std::string, std::string, std::vector<double>, std::string>;
HandKey key_of(const Hand& hand);

/// Whether `next` is of the same table as `hand`, with no player or chip come from elsewhere, and
/// none gone there.
bool continues(const Hand& hand, const Hand& next);

// These two take one tournament's sound hands, in order of play.

/// Gives each table its bounties, or marks them unknown in a knockout.
void settle_bounties(std::span<Hand* const> played);

/// Clears `others_unknown` where a finishing place proves that the table is the whole tournament.
void find_final_tables(std::span<Hand* const> played);

/// Refuses a number of players left, as of this hand or one before it, that a finish disproves.
void check_players_left(const Hand& hand, std::optional<std::uint64_t> players_left);

}  // namespace payjump::io
