#pragma once

#include <cstddef>
#include <payjump/bounties.hpp>
#include <span>
#include <vector>

namespace payjump::analysis {

/// The proportional model: a player's bounty equity is their share of the chips times the bounties
/// still in play, plus the cash for any knockout in the hand.
class BountyPool {
 public:
  /// `others` are the stacks that stand still. Throws InvalidInput unless there is one bounty for
  /// each of the `seats`.
  BountyPool(Bounties bounties, std::size_t seats, std::span<const double> others);

  /// What a chip is worth in bounties still in play, once the seats have these stacks.
  [[nodiscard]] long double per_chip(std::span<const double> stacks) const;

  [[nodiscard]] long double chips_in_play(std::span<const double> stacks) const;

  /// What knocking out this seat pays at once.
  [[nodiscard]] double cash_for(std::size_t seat) const {
    return bounties_.seats()[seat] * (1 - bounties_.progressive());
  }

 private:
  Bounties bounties_;
  long double others_chips_ = 0;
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
