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

IcmLeaf::IcmLeaf(const Seating& seating, const Payouts& payouts, double tolerance,
                 approx::Outcomes outcomes)
    : seats_(seating.seats),
      tolerance_(tolerance),
      prizes_(seats_, seating.others, payouts, tolerance, outcomes) {
  const auto prizes = core::open_prizes(payouts.prizes(), seats_.size() + seating.others.size());
  if (core::first_rise(prizes)) least_scale_ = core::summarize(prizes).largest;
  if (!seating.bounties) return;
  pool_.emplace(*seating.bounties, seats_.size(), seating.others);
  for (std::size_t seat = 0; seat < seats_.size(); ++seat)
    check_bounty_is_in_play(seat, seats_[seat], seating.bounties->seats()[seat]);
}

SeatEquities IcmLeaf::price(const Ending& ending) const {
  SeatEquities equities{{}, bounties_at(ending)};
  prizes_.evaluate(std::span(ending.stacks).first(seats_.size()), ending.bust_order,
                   equities.prizes.data());
  return equities;
}

PerSeat<double> IcmLeaf::bounties_at(const Ending& ending) const {
  return pool_ ? pool_->equities_at(ending) : PerSeat<double>{};
}

std::vector<double> IcmLeaf::chip_values() const {
  const approx::SeatSlopes of_prizes = prizes_.chip_values(seats_);
  const std::size_t seats = seats_.size();
  std::vector<double> values(seats * seats);
  for (std::size_t seat = 0; seat < seats; ++seat)
    std::copy_n(of_prizes[seat].begin(), seats, &values[seat * seats]);
  if (!pool_) return values;
  // A new chip takes its share of the bounties from every chip in play.
  const core::ScaledSum chips = pool_->chips_in_play(seats_);
  const double per_chip = chips.share(pool_->in_play(seats_));
  for (std::size_t entry = 0; entry < values.size(); ++entry) {
    const std::size_t seat = entry / seats;
    if (seats_[entry % seats] > 0)
      values[entry] += per_chip * ((seat == entry % seats ? 1 : 0) - chips.share(seats_[seat]));
  }
  return values;
}

double IcmLeaf::error_in(double equity) const {
  return tolerance_ * std::max(equity, least_scale_);
}

Ending IcmLeaf::ending_of(std::span<const double> outcome,
                          std::span<const std::size_t> winners) const {
  prizes_.rules().check(outcome);
  Ending ending = SmoothLeaf::ending_of(outcome, winners);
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
