#include "analysis/hand/bounty_pool.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <payjump/error.hpp>
#include <string>
#include <utility>

#include "core/amounts.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"

namespace payjump::analysis {
namespace {

/// A stack that grew by less than this share of itself was only rounded.
constexpr double kRoundingGain = 1e-12;

/// Stacks near the largest double have a sum that only a wider type holds.
long double chips_in(std::span<const double> stacks) {
  return std::accumulate(stacks.begin(), stacks.end(), 0.0L);
}

void check_winners(std::span<const std::size_t> winners, std::span<const double> outcome) {
  for (const std::size_t winner : winners) {
    const auto refuse = [winner](const std::string& fault) {
      throw InvalidInput("the " + core::ordinal(winner) + " seat is named as a winner" + fault);
    };
    if (winner >= outcome.size()) refuse(", but there are " + std::to_string(outcome.size()));
    if (outcome[winner] == 0) refuse(", but it has no chips left");
    if (std::count(winners.begin(), winners.end(), winner) > 1) refuse(" more than once");
  }
}

}  // namespace

BountyPool::BountyPool(Bounties bounties, std::span<const double> seats,
                       std::span<const double> others)
    : bounties_(std::move(bounties)),
      seats_(seats.begin(), seats.end()),
      others_chips_(chips_in(others)),
      others_bounties_(bounties_.others_average() * core::summarize(others).positive) {
  if (bounties_.seats().size() != seats.size()) {
    throw InvalidInput("there are " + std::to_string(bounties_.seats().size()) +
                       " bounties, but there must be one for each of the " +
                       std::to_string(seats.size()) + " seats");
  }
  if (!std::isfinite(core::total(bounties_.seats()) + others_bounties_)) {
    throw InvalidInput("the bounties add up to over 1e308, but their sum must be finite");
  }
}

void BountyPool::evaluate(std::span<const double> outcome, std::span<const std::size_t> winners,
                          std::span<double> equities) const {
  check_winners(winners, outcome);
  const long double per_chip = in_play(outcome) / (chips_in(outcome) + others_chips_);
  for (std::size_t seat = 0; seat < outcome.size(); ++seat) {
    equities[seat] = static_cast<double>(outcome[seat] * per_chip);
  }

  const double cash = cash_won(outcome);
  if (cash == 0) return;
  if (winners.empty()) equities[only_gainer(outcome)] += cash;
  for (const std::size_t winner : winners) equities[winner] += cash / winners.size();
}

double BountyPool::in_play(std::span<const double> outcome) const {
  long double sum = others_bounties_;
  for (std::size_t seat = 0; seat < outcome.size(); ++seat) {
    sum += bounties_.seats()[seat] * (outcome[seat] > 0 ? 1 : bounties_.progressive());
  }
  return static_cast<double>(sum);
}

double BountyPool::cash_won(std::span<const double> outcome) const {
  double knocked_out = 0;
  for (std::size_t seat = 0; seat < outcome.size(); ++seat) {
    if (outcome[seat] == 0 && seats_[seat] > 0) knocked_out += bounties_.seats()[seat];
  }
  return knocked_out * (1 - bounties_.progressive());
}

std::size_t BountyPool::only_gainer(std::span<const double> outcome) const {
  std::size_t gainers = 0;
  std::size_t gainer = 0;
  for (std::size_t seat = 0; seat < outcome.size(); ++seat) {
    if (outcome[seat] - seats_[seat] <= kRoundingGain * seats_[seat]) continue;
    ++gainers;
    gainer = seat;
  }
  if (gainers == 1) return gainer;
  throw InvalidInput("a player with a bounty is knocked out and " + std::to_string(gainers) +
                     " seats gained chips, so the outcome must name the winners who share it");
}

std::vector<double> bounty_equities(const Bounties& bounties, std::span<const double> seats,
                                    std::span<const double> seats_before,
                                    std::span<const double> others) {
  // With no word of the hand, everyone was in it and nobody is seen to gain.
  std::vector<double> before(seats_before.begin(), seats_before.end());
  before.resize(seats.size(), HUGE_VAL);
  const BountyPool pool(bounties, before, others);

  std::vector<double> equities(seats.size() + others.size());
  try {
    pool.evaluate(seats, {}, equities);
  } catch (const InvalidInput&) {
    throw InvalidInput(
        "a stack of 0 has a bounty, and nothing says who won it: give stacks_before in which one "
        "seat gained, or make that bounty 0 and add what stays in play to its winner's");
  }
  const long double per_chip = pool.in_play(seats) / (chips_in(seats) + chips_in(others));
  std::transform(others.begin(), others.end(), equities.begin() + seats.size(),
                 [per_chip](double stack) { return static_cast<double>(stack * per_chip); });
  return equities;
}

}  // namespace payjump::analysis
