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
  /// `seats` are the stacks before the hand, and `others` those that stand still. Throws
  /// InvalidInput unless there is one bounty for each seat.
  BountyPool(Bounties bounties, std::span<const double> seats, std::span<const double> others);

  /// Writes each seat's bounty equity after a hand. `winners` share its knockouts evenly; if none
  /// is named they go to the one seat that gained. Throws InvalidInput where that settles nothing.
  void evaluate(std::span<const double> outcome, std::span<const std::size_t> winners,
                std::span<double> equities) const;

  /// The bounties that nobody has been paid, once the seats have these stacks.
  [[nodiscard]] double in_play(std::span<const double> outcome) const;

 private:
  [[nodiscard]] double cash_won(std::span<const double> outcome) const;
  [[nodiscard]] std::size_t only_gainer(std::span<const double> outcome) const;

  Bounties bounties_;
  std::vector<double> seats_;
  long double others_chips_ = 0;
  double others_bounties_ = 0;
};

/// Everyone's bounty equity as the stacks stand: the seats', then the others'. The cash for a seat
/// that has just busted goes to the one that gained since `seats_before`, which may be empty.
/// Throws InvalidInput where that does not say who won it.
std::vector<double> bounty_equities(const Bounties& bounties, std::span<const double> seats,
                                    std::span<const double> seats_before,
                                    std::span<const double> others);

}  // namespace payjump::analysis
