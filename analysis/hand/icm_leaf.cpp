#include "analysis/hand/icm_leaf.hpp"

#include <algorithm>
#include <string>

#include "core/amounts.hpp"
#include "core/ladder.hpp"
#include "core/wording.hpp"

namespace payjump::analysis {
namespace {

SeatSet named_winners(std::span<const std::size_t> winners, std::span<const double> outcome) {
  SeatSet named;
  for (const std::size_t winner : winners) {
    const auto refuse = [winner](const std::string& fault) {
      throw InvalidInput("the " + core::ordinal(winner) + " seat is named as a winner" + fault);
    };
    if (winner >= outcome.size()) refuse(", but there are " + std::to_string(outcome.size()));
    if (outcome[winner] == 0) refuse(", but it has no chips left");
    if (named[winner]) refuse(" more than once");
    named[winner] = true;
  }
  return named;
}

}  // namespace

IcmLeaf::IcmLeaf(const std::vector<double>& seats, const std::vector<double>& others,
                 const Payouts& payouts, const std::optional<Bounties>& bounties, double tolerance)
    : seats_(seats), tolerance_(tolerance), prizes_(seats, others, payouts, tolerance) {
  const auto prizes = core::open_prizes(payouts.prizes(), seats.size() + others.size());
  if (core::first_rise(prizes)) least_scale_ = core::summarize(prizes).largest;
  if (!bounties) return;
  pool_.emplace(*bounties, seats.size(), others);
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    check_bounty_is_in_play(seat, seats[seat], bounties->seats()[seat]);
  }
}

SeatEquities IcmLeaf::price(const Ending& ending) const {
  const auto stacks = std::span(ending.stacks).first(seats_.size());
  SeatEquities equities;
  prizes_.evaluate(stacks, ending.bust_order, equities.prizes.data());
  if (!pool_) return equities;

  const long double per_chip = pool_->per_chip(stacks);
  for (std::size_t seat = 0; seat < stacks.size(); ++seat) {
    equities.bounties[seat] += static_cast<double>(stacks[seat] * per_chip);
    const SeatSet winners = ending.knocked_out_by[seat];
    for (std::size_t winner = 0; stacks[seat] == 0 && winner < stacks.size(); ++winner) {
      if (winners[winner]) equities.bounties[winner] += pool_->cash_for(seat) / winners.count();
    }
  }
  return equities;
}

double IcmLeaf::error_in(double equity) const {
  return tolerance_ * std::max(equity, least_scale_);
}

Ending IcmLeaf::ending_of(std::span<const double> outcome,
                          std::span<const std::size_t> winners) const {
  prizes_.rules().check(outcome);
  Ending ending(seats_);
  std::ranges::copy(outcome, ending.stacks.begin());
  if (!pool_) return ending;

  const SeatSet named = named_winners(winners, outcome);
  for (std::size_t seat = 0; seat < outcome.size(); ++seat) {
    if (outcome[seat] > 0 || pool_->cash_for(seat) == 0) continue;
    SeatSet& theirs = ending.knocked_out_by[seat];
    for (const std::size_t winner : winners) theirs[winner] = covers(seats_[winner], seats_[seat]);
    if (theirs.none()) theirs = named;
    if (theirs.any()) continue;
    theirs[evident_winner(seats_, outcome, seat,
                          "give the hand as a showdown, or name the winners who share it")] = true;
  }
  return ending;
}

}  // namespace payjump::analysis
