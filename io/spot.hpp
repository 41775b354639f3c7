#pragma once

#include <cstddef>
#include <optional>
#include <payjump/field.hpp>
#include <payjump/payouts.hpp>
#include <string>
#include <vector>

namespace payjump::io {

/// What the user should hear of, though it stops nothing. Each is a phrase with no line end.
using Warnings = std::vector<std::string>;

/// A rest of the field whose stacks are to be generated.
struct UnseenOthers {
  std::size_t players = 0;
  double average = 0;
  double spread = 0.6;

  bool operator==(const UnseenOthers&) const = default;
};

/// A moment of a tournament as the user gave it, which may be incomplete.
struct Spot {
  std::vector<double> stacks;
  std::vector<double> payouts;

  /// Each of these is empty, or has one entry for each stack. Names are UTF-8, and hold anything.
  std::vector<std::string> names;
  std::vector<double> stacks_before;
  std::vector<double> bounties;

  /// The rest of the field is listed, or unseen, or absent.
  std::vector<double> others;
  std::optional<UnseenOthers> unseen;

  /// The stacks are one table of a hand history, and nothing has said how many more are playing.
  bool others_unknown = false;

  std::optional<double> others_bounty;  ///< The average bounty on the others.
  std::optional<double> progressive;    ///< The share of a knockout that stays in play.

  [[nodiscard]] std::size_t other_players() const noexcept {
    return unseen ? unseen->players : others.size();
  }
  [[nodiscard]] std::size_t players() const noexcept { return stacks.size() + other_players(); }

  bool operator==(const Spot&) const = default;
};

/// Throws InvalidInput for a value out of range, or lists that do not match. Parts may be missing.
void check_values(const Spot& spot);

/// Throws InvalidInput unless the spot has stacks, payouts and a field of known size.
void check_complete(const Spot& spot);

/// Throws InvalidInput if there are bounties, but not all that pricing them needs. Past it,
/// a spot with `bounties` has `progressive`, and `others_bounty` if it has others.
void check_bounties_complete(const Spot& spot);

/// Warns of a ladder that rises somewhere, or that pays more places than there are players.
void warn_of_odd_ladder(const Spot& spot, Warnings& warnings);

/// The stacks of the rest of the field, listed or generated.
std::vector<double> other_stacks(const Spot& spot);

/// The stacks and then the others. The Payouts are `Payouts(spot.payouts)`.
Field whole_field(const Spot& spot);

}  // namespace payjump::io
