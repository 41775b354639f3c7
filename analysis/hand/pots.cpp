#include "analysis/hand/pots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>

#include "core/wording.hpp"

namespace payjump::analysis {
namespace {

/// The chips in the middle when the betting is over.
struct Middle {
  Middle(std::span<const double> seats, const Showdowns& hand) {
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      const bool all_in = hand.bets[seat] >= seats[seat] * (1 - hand.rounding);
      const double bet = all_in ? seats[seat] : hand.bets[seat];
      const double own_dead = hand.dead.empty() ? 0 : std::min(hand.dead[seat], bet);
      behind[seat] = seats[seat] - bet;
      live[seat] = bet - own_dead;
      dead += own_dead;
      still_in[seat] = hand.ranks[seat] > 0 && seats[seat] > 0;
    }
  }

  PerSeat<double> behind{};
  PerSeat<double> live{};  ///< What the others had to match.
  double dead = 0;
  SeatSet still_in;
};

/// The least bet among the contenders, raised to take in any that differ from it only by rounding.
double next_cap(std::span<const double> live, SeatSet contenders, double rounding) {
  double least = HUGE_VAL;
  for (std::size_t seat = 0; seat < live.size(); ++seat) {
    if (contenders[seat]) least = std::min(least, live[seat]);
  }
  double cap = least;
  for (const double bet : live) {
    if (bet * (1 - rounding) <= least) cap = std::max(cap, bet);
  }
  return cap;
}

SeatSet best_hands(std::span<const int> ranks, SeatSet contenders) {
  int best = INT_MAX;
  SeatSet winners;
  for (std::size_t seat = 0; seat < ranks.size(); ++seat) {
    if (!contenders[seat] || ranks[seat] > best) continue;
    if (ranks[seat] < best) winners.reset();
    best = ranks[seat];
    winners[seat] = true;
  }
  return winners;
}

void check_seat(std::size_t seat, double stack, const Showdowns& hand) {
  const auto refuse = [seat](std::string_view what, double value, std::string_view rule) {
    throw InvalidInput(fmt::format("the {} seat's {} is {}, but {}", core::ordinal(seat), what,
                                   core::spelled(value), rule));
  };
  const double bet = hand.bets[seat];
  if (!(bet >= 0 && bet * (1 - hand.rounding) <= stack)) {
    refuse("bet", bet, "it must be from 0 to its stack of " + core::spelled(stack));
  }
  if (hand.ranks[seat] < 0) refuse("rank", hand.ranks[seat], "it must be 0 for a fold, or from 1");
  if (!hand.dead.empty() &&
      !(hand.dead[seat] >= 0 && hand.dead[seat] * (1 - hand.rounding) <= bet)) {
    refuse("dead money", hand.dead[seat], "it must be part of its bet of " + core::spelled(bet));
  }
}

}  // namespace

void check_hand(std::span<const double> seats, const Showdowns& hand) {
  const auto check_size = [&](std::size_t size, std::string_view noun) {
    if (size == seats.size()) return;
    throw InvalidInput(fmt::format("the hand has {}, but the table has {} seats",
                                   core::counted(size, noun), seats.size()));
  };
  check_size(hand.bets.size(), "bet");
  check_size(hand.ranks.size(), "rank");
  if (!hand.dead.empty()) check_size(hand.dead.size(), "dead amount");

  bool anyone_in = false;
  double most_to_win = 0;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    check_seat(seat, seats[seat], hand);
    anyone_in = anyone_in || (hand.ranks[seat] > 0 && seats[seat] > 0);
    most_to_win += seats[seat];
  }
  if (!anyone_in) throw InvalidInput("everyone has folded; give the winner the rank 1");
  if (std::isinf(most_to_win)) {
    throw InvalidInput("the table has over 1e308 chips; count them in a larger unit");
  }
}

Ending settle(std::span<const double> seats, const Showdowns& hand) {
  const Middle middle(seats, hand);
  const auto live = std::span(middle.live).first(seats.size());
  Ending ending(seats);
  ending.stacks = middle.behind;

  // The main pot, with the dead money, and then each side pot.
  double floor = 0;
  bool is_main = true;
  for (SeatSet contenders = middle.still_in; contenders.any(); is_main = false) {
    const double cap = next_cap(live, contenders, hand.rounding);
    const SeatSet winners = best_hands(hand.ranks, contenders);
    double pot = is_main ? middle.dead : 0;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      pot += std::clamp(live[seat], floor, cap) - floor;
      if (is_main || live[seat] > floor) ending.knocked_out_by[seat] = winners;
      if (live[seat] <= cap) contenders[seat] = false;
    }
    const double share = pot / static_cast<double>(winners.count());
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      if (winners[seat]) ending.stacks[seat] += share;
    }
    floor = cap;
  }

  // A seat that folded takes back what nobody still in could match.
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    ending.stacks[seat] += std::max(live[seat] - floor, 0.0);
  }
  return ending;
}

std::optional<std::size_t> seat_that_did_not_call(std::span<const double> seats,
                                                  const Showdowns& hand) {
  const Middle middle(seats, hand);
  const double to_call = std::ranges::max(middle.live) * (1 - hand.rounding);
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (middle.still_in[seat] && middle.behind[seat] > 0 && middle.live[seat] < to_call)
      return seat;
  }
  return std::nullopt;
}

}  // namespace payjump::analysis
