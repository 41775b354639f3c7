#pragma once

#include <optional>
#include <payjump/spot.hpp>
#include <string_view>
#include <vector>

namespace payjump::analysis {

/// Throws InvalidInput unless the value is finite, and 0 or more.
void check_not_negative(double value, std::string_view name);

void check_blinds(const Blinds& blinds);

/// A level as a lobby writes it: 200/400, or 200/400/50.
struct WrittenLevel {
  double small = 0;
  double big = 0;
  std::optional<double> ante = std::nullopt;

  /// What it makes of a table's blinds. A third amount replaces their antes. It is the big blind's
  /// if the table has such an ante, or if it is as much as the small blind.
  [[nodiscard]] Blinds in_place_of(const Blinds& level) const;
};

/// Makes the field so many players, the spot's own stacks included. The others are generated, and
/// hold the rest of the chips once take_pot_from_others has been called.
void set_field(Spot& spot, std::size_t players, double chips);

/// Where the others were sized from all the chips in play, gives them what a pot leaves of those.
void take_pot_from_others(Spot& spot, double pot);

/// Throws InvalidInput unless that many chips may be in no stack.
void check_pot(const Spot& spot, double pot);

bool is_dealt_in(const Spot& spot, std::size_t seat);

/// Whether it is a knockout, by its mark or by having a kind of bounty, and has none.
bool lacks_bounties(const Spot& spot);

/// Throws InvalidInput for a value out of range, or lists that do not match. Parts may be missing.
void check_values(const Spot& spot);

/// The same, and unless the spot has stacks, payouts and a field of known size.
void check_complete(const Spot& spot);

/// The same, and if there are bounties but not all that pricing them needs. Past it, a spot with
/// `bounties` has `progressive`, and `others_bounty` if it has others.
void check_bounties_complete(const Spot& spot);

void warn_of_unused_skill(const Spot& spot, DiagnosticSink sink);

/// Warns of a ladder that rises somewhere, and notes the places that have been paid.
void warn_of_odd_ladder(const Spot& spot, bool players_left_given, DiagnosticSink sink);

/// What each of so many players is sure of.
double least_prize(const std::vector<double>& payouts, std::size_t players);

/// The stacks of the rest of the field, listed or generated.
std::vector<double> other_stacks(const Spot& spot);

/// The spot's own stacks, and then those.
std::vector<double> all_stacks(const Spot& spot);

/// `pot` is chips that are in no stack.
double chips_in_play(const Spot& spot, double pot);

/// Those chips over the prizes left, which turns money into chips. Throws InvalidInput if either
/// is 0.
double chips_per_prize(const Spot& spot, double pot);

/// What is still played for, over the chips in play: the prizes left, less what everyone is sure
/// of, and the bounties. It is 0 once every prize is the same.
double money_per_chip(const Spot& spot);

/// Those who have chips, the others included.
std::size_t live_players(const Spot& spot);

/// Everyone's bounty equity, or nothing in a spot without bounties. `field` is its skilled one.
std::vector<double> bounty_part(const Spot& spot, const Field& field);

}  // namespace payjump::analysis
