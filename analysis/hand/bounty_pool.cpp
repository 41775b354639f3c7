#include "analysis/hand/bounty_pool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <payjump/error.hpp>
#include <utility>

#include "core/amounts.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"

namespace payjump {

Bounties::Bounties(std::vector<double> seats, double others_average, double progressive)
    : seats_(std::move(seats)), others_average_(others_average), progressive_(progressive) {
  core::check_amounts(seats_, "bounty");
  if (!(others_average >= 0 && std::isfinite(others_average))) {
    throw InvalidInput("the average bounty on the others is " + core::spelled(others_average) +
                       ", but it must be finite and not negative");
  }
  if (!(progressive >= 0 && progressive <= 1)) {
    throw InvalidInput("the progressive share is " + core::spelled(progressive) +
                       ", but it must be from 0 to 1");
  }
}

}  // namespace payjump

namespace payjump::analysis {
namespace {

/// Stacks that differ by less than this share were only rounded.
constexpr double kStackRounding = 1e-12;

}  // namespace

BountyPool::BountyPool(Bounties bounties, std::size_t seats, std::span<const double> others)
    : bounties_(std::move(bounties)),
      others_chips_(others),
      others_bounties_(bounties_.others_average() * core::summarize(others).positive) {
  if (bounties_.seats().size() != seats) {
    throw InvalidInput(
        fmt::format("there are {} bounties, but there must be one for each of the {} seats",
                    bounties_.seats().size(), seats));
  }
  if (!std::isfinite(core::total(bounties_.seats()) + others_bounties_)) {
    throw InvalidInput("the bounties add up to over 1e308, but their sum must be finite");
  }
}

double BountyPool::in_play(std::span<const double> stacks) const {
  return bounties_in_play(bounties_.seats(), bounties_.progressive(), stacks, others_bounties_);
}

PerSeat<double> BountyPool::equities_at(const Ending& ending) const {
  const auto heads = bounties_.seats();
  const core::ScaledSum chips = chips_in_play(std::span(ending.stacks).first(heads.size()));
  return share_bounties(heads, bounties_.progressive(), ending, chips, others_bounties_, nullptr);
}

core::ScaledSum BountyPool::chips_in_play(std::span<const double> stacks) const {
  core::ScaledSum chips = others_chips_;
  chips.add(stacks);
  return chips;
}

void check_bounty_is_in_play(std::size_t player, double stack, double bounty) {
  if (stack > 0 || bounty == 0) return;
  throw InvalidInput("the " + core::ordinal(player) +
                     " seat starts the hand with a bounty and no chips: make that bounty 0, and "
                     "add what stays in play to its winner's");
}

bool covers(double stack, double other) { return stack >= other * (1 - kStackRounding); }

std::size_t evident_winner(std::span<const double> before, std::span<const double> after,
                           std::size_t busted, const char* advice) {
  std::size_t gainers = 0;
  std::size_t gainer = 0;
  for (std::size_t seat = 0; seat < after.size(); ++seat) {
    if (after[seat] - before[seat] <= kStackRounding * before[seat]) continue;
    ++gainers;
    gainer = seat;
  }
  if (gainers == 1 && covers(before[gainer], before[busted])) return gainer;
  const std::string doubt =
      gainers == 1 ? fmt::format("the {}, which gained, did not cover it", core::ordinal(gainer))
                   : fmt::format("{} seats gained chips", gainers);
  throw InvalidInput(fmt::format("the {} seat is knocked out with a bounty, but {}; {}",
                                 core::ordinal(busted), doubt, advice));
}

std::vector<double> bounty_equities(const Bounties& bounties, std::span<const double> seats,
                                    std::span<const double> seats_before,
                                    std::span<const double> field) {
  const BountyPool pool(bounties, seats.size(), field.subspan(seats.size()));
  std::vector<double> equities(field.begin(), field.end());
  const double in_play = pool.in_play(field.first(seats.size()));
  const core::ScaledSum chips = pool.chips_in_play(field.first(seats.size()));
  for (double& equity : equities) equity = in_play * chips.share(equity);

  // Whoever covered the largest bust covered them all.
  double cash = 0;
  std::optional<std::size_t> largest;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (seats[seat] > 0 || pool.cash_for(seat) == 0) continue;
    if (seats_before.empty()) {
      throw InvalidInput(
          "a stack of 0 has a bounty, and nothing says who won it: give stacks_before in which one "
          "seat gained, or make that bounty 0 and add what stays in play to its winner's");
    }
    if (seats_before[seat] == 0) continue;
    cash += pool.cash_for(seat);
    if (!largest || seats_before[seat] > seats_before[*largest]) largest = seat;
  }
  if (!largest) return equities;
  equities[evident_winner(seats_before, seats, *largest,
                          "stacks_before cannot say who won it, so make that bounty 0 and add what "
                          "stays in play to its winner's")] += cash;
  return equities;
}

}  // namespace payjump::analysis
