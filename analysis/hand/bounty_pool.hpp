#pragma once

#include <cstddef>
#include <payjump/bounties.hpp>
#include <span>
#include <vector>

#include "analysis/hand/leaf.hpp"
#include "core/numeric/scaled_sum.hpp"

// The proportional model: a player's bounty equity is their share of the chips times the bounties
// still in play, plus the cash for any knockout in the hand. Below, `heads` are the seats' bounties
// before the hand, and `others` is the sum of everyone else's.

namespace payjump::analysis {

/// What knocking out a player with this bounty pays at once. The rest stays in play.
inline double knockout_cash(double head, double progressive) { return head * (1 - progressive); }

/// The bounties that are still in play once the seats have these stacks.
inline double bounties_in_play(std::span<const double> heads, double progressive,
                               std::span<const double> stacks, double others) {
  double in_play = others;
  for (std::size_t seat = 0; seat < heads.size(); ++seat)
    in_play += heads[seat] * (stacks[seat] > 0 ? 1 : progressive);
  return in_play;
}

/// Each seat's bounty equity at the end of a hand. A knockout's winners split it evenly, and the
/// part that stays in play moves to their `next_heads`, which start as `heads` and may be null.
inline PerSeat<double> share_bounties(std::span<const double> heads, double progressive,
                                      const Ending& ending, const core::ScaledSum& chips,
                                      double others, PerSeat<double>* next_heads) {
  PerSeat<double> equities{};
  const double in_play = bounties_in_play(heads, progressive, ending.stacks, others);
  for (std::size_t seat = 0; seat < heads.size(); ++seat) {
    equities[seat] += in_play * chips.share(ending.stacks[seat]);
    if (ending.stacks[seat] > 0 || heads[seat] == 0) continue;
    const SeatSet winners = ending.knocked_out_by[seat];
    for (std::size_t winner = 0; winner < heads.size(); ++winner) {
      if (!winners[winner]) continue;
      equities[winner] += knockout_cash(heads[seat], progressive) / winners.count();
      if (next_heads) (*next_heads)[winner] += heads[seat] / winners.count() * progressive;
    }
    if (next_heads) (*next_heads)[seat] = 0;
  }
  return equities;
}

/// The bounties of one table and of the field around it.
class BountyPool {
 public:
  /// `others` are the stacks that stand still. Throws InvalidInput unless there is one bounty for
  /// each of the `seats`.
  BountyPool(Bounties bounties, std::size_t seats, std::span<const double> others);

  /// The bounties and the chips in play, once the seats have these stacks.
  [[nodiscard]] double in_play(std::span<const double> stacks) const;
  [[nodiscard]] core::ScaledSum chips_in_play(std::span<const double> stacks) const;

  [[nodiscard]] double cash_for(std::size_t seat) const {
    return knockout_cash(bounties_.seats()[seat], bounties_.progressive());
  }

  [[nodiscard]] PerSeat<double> equities_at(const Ending& ending) const;

 private:
  Bounties bounties_;
  core::ScaledSum others_chips_;
  double others_bounties_ = 0;
};

/// Throws InvalidInput for a bounty on a player who starts a hand with no chips.
void check_bounty_is_in_play(std::size_t player, double stack, double bounty);

/// Whether a stack is at least another, but for rounding.
bool covers(double stack, double other);

/// Who knocked out `busted`, as far as stacks can tell: the one seat that gained, if it covered.
/// The best hand always gains, and if it covers, it won the busted seat's last pot. Throws
/// InvalidInput otherwise, with `advice`.
std::size_t evident_winner(std::span<const double> before, std::span<const double> after,
                           std::size_t busted, const char* advice);

/// Everyone's bounty equity by the stacks of the `field`: the seats', as they count, then the
/// others'. The cash for a seat that has just busted goes to its evident winner since
/// `seats_before`, which may be empty.
std::vector<double> bounty_equities(const Bounties& bounties, std::span<const double> seats,
                                    std::span<const double> seats_before,
                                    std::span<const double> field);

}  // namespace payjump::analysis
