#pragma once

#include <payjump/export.h>
#include <payjump/field.hpp>
#include <payjump/options.hpp>
#include <payjump/payouts.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

namespace payjump {

/// A way to split the prizes left among the players who still have chips.
enum class DealRule {
  icm,     ///< By Malmuth-Harville equity.
  chip,    ///< In proportion to chips.
  saver,   ///< Everyone first gets last place's prize, and the rest goes by chips.
  even,    ///< The same for all.
  skill,   ///< By that equity with a spot's skill: for spot_deal alone.
  future,  ///< By that equity after a future, with no regard to bounties: likewise.
  agreed,  ///< As the players agreed: likewise.
};

/// "icm", "chip", "saver", "even", "skill", "future" or "agreed".
[[nodiscard]] PAYJUMP_API std::string_view to_string(DealRule rule) noexcept;

/// The reverse of to_string. Throws InvalidInput for any other name.
[[nodiscard]] PAYJUMP_API DealRule deal_rule_named(std::string_view name);

struct DealTerms {
  /// Money kept to play for. It comes off first prize, which it may not exceed.
  double leave = 0;

  /// Every amount is a whole multiple of this.
  double unit = 0.01;

  /// More that is kept to play for, off the prizes from second place down.
  std::vector<double> leave_below = {};
};

struct Deal {
  /// What each player takes, in the order of the stacks. A player who has busted is no party to
  /// the deal and has 0 here: that place's prize is theirs, and is not among the prizes split.
  std::vector<double> amounts;

  /// All that the terms leave, and whatever the unit does not divide.
  double left_to_play_for = 0;

  std::size_t future_hands = 0;  ///< The depth that was finished, in a deal with a future.
};

/// The prizes that the live players have yet to win, which is what a deal splits.
[[nodiscard]] PAYJUMP_API double prizes_left(const Field& field, const Payouts& payouts) noexcept;

/// Splits the prizes left. The amounts add up exactly, by largest remainder; a tie goes to the
/// larger stack, then to the earlier seat. `options` matter to `icm` alone.
[[nodiscard]] PAYJUMP_API Deal deal(const Field& field, const Payouts& payouts, DealRule rule,
                                    const DealTerms& terms = {}, const Options& options = {});

}  // namespace payjump
