#include "io/spot.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <payjump/error.hpp>

#include "analysis/spot/generated_field.hpp"
#include "core/amounts.hpp"
#include "core/ladder.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"

namespace payjump::io {
namespace {

void check_one_for_each_stack(const Spot& spot, std::size_t entries, std::string_view key) {
  if (entries == 0 || entries == spot.stacks.size() || spot.stacks.empty()) return;
  throw InvalidInput(std::string(key) + " lists " + core::grouped(entries) +
                     ", but it must have one for each of the " +
                     core::counted(spot.stacks.size(), "stack"));
}

void check_not_negative(double value, std::string_view name) {
  if (value >= 0 && std::isfinite(value)) return;
  throw InvalidInput(std::string(name) + " is " + core::spelled(value) +
                     ", but it must be a finite number, 0 or more");
}

}  // namespace

void check_values(const Spot& spot) {
  core::check_count(std::max(spot.other_players(), spot.players()), core::kMaxPlayers, "player");
  core::check_count(spot.payouts.size(), core::kMaxPlaces, "paid place");
  core::check_amounts(spot.stacks, "stack");
  core::check_amounts(spot.payouts, "prize");
  core::check_amounts(spot.others, "stack of the others");
  core::check_amounts(spot.stacks_before, "stack before the hand");
  core::check_amounts(spot.bounties, "bounty");
  check_one_for_each_stack(spot, spot.names.size(), "'names'");
  check_one_for_each_stack(spot, spot.stacks_before.size(), "'stacks_before'");
  check_one_for_each_stack(spot, spot.bounties.size(), "'bounties'");
  if (spot.unseen) {
    check_not_negative(spot.unseen->average, "the others' average stack");
    check_not_negative(spot.unseen->spread, "the spread");
    if (spot.unseen->average == 0)
      throw InvalidInput("the others' average stack is 0, but they must have chips");
  }
  if (spot.others_bounty) check_not_negative(*spot.others_bounty, "the others' bounty");
  if (spot.progressive && !(*spot.progressive >= 0 && *spot.progressive <= 1)) {
    throw InvalidInput("progressive is " + core::spelled(*spot.progressive) +
                       ", but it must be a share from 0 to 1");
  }
}

void check_complete(const Spot& spot) {
  if (spot.stacks.empty())
    throw InvalidInput("there are no players: give 'stacks' in the spot, or --stacks");
  if (spot.payouts.empty())
    throw InvalidInput("there are no payouts: give 'payouts' in the spot, or --payouts");
  if (spot.others_unknown) {
    throw InvalidInput(
        "a hand history shows one table: give --players-left with --average-stack or "
        "--total-chips, or --players-left " +
        std::to_string(spot.stacks.size()) + " if this is the final table");
  }
}

void check_bounties_complete(const Spot& spot) {
  if (spot.bounties.empty()) {
    if (spot.others_bounty.value_or(0) == 0) return;
    throw InvalidInput(
        "the others have a bounty but the stacks have none: give 'bounties' in the spot, or "
        "--no-bounties");
  }
  if (!spot.progressive) {
    throw InvalidInput(
        "there are bounties of no stated kind: give --progressive 0 for a plain knockout, "
        "--progressive 0.5 for most progressive ones, or --no-bounties");
  }
  if (spot.other_players() > 0 && !spot.others_bounty) {
    throw InvalidInput(
        "the bounties on the other players are unknown: give their average as 'others_bounty' in "
        "the spot or --others-bounty, or give --no-bounties");
  }
}

void warn_of_odd_ladder(const Spot& spot, Warnings& warnings) {
  const std::vector<double>& prizes = spot.payouts;
  if (const auto place = core::first_rise(prizes)) {
    warnings.push_back("the ladder rises: " + core::ordinal(*place) + " place pays " +
                       core::spelled(prizes[*place]) + " and " + core::ordinal(*place - 1) +
                       " pays " + core::spelled(prizes[*place - 1]) +
                       "; prizes are taken in the order given");
  }
  if (!spot.stacks.empty() && !spot.others_unknown && prizes.size() > spot.players()) {
    warnings.push_back(
        "the ladder has " + core::counted(prizes.size(), "place") + " for " +
        core::counted(spot.players(), "player") +
        ", so the lower prizes count as paid; if more are playing, give --players-left");
  }
}

std::vector<double> other_stacks(const Spot& spot) {
  if (!spot.unseen) return spot.others;
  const auto& [players, average, spread] = *spot.unseen;
  return analysis::generated_stacks(players, average * players, spread);
}

Field whole_field(const Spot& spot) {
  const std::vector<double> others = other_stacks(spot);
  const auto with_others = [&](std::vector<double> stacks) {
    stacks.insert(stacks.end(), others.begin(), others.end());
    return stacks;
  };
  if (spot.stacks_before.empty()) return Field(with_others(spot.stacks));
  return {with_others(spot.stacks), with_others(spot.stacks_before)};
}

}  // namespace payjump::io
