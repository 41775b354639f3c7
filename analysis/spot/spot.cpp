#include "analysis/spot/spot.hpp"

#include <algorithm>
#include <cmath>
#include <payjump/error.hpp>
#include <utility>

#include "analysis/hand/bounty_pool.hpp"
#include "core/amounts.hpp"
#include "core/ladder.hpp"
#include "core/limits.hpp"
#include "core/numeric/decimal.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"

namespace payjump::analysis {
namespace {

void check_one_for_each_stack(const Spot& spot, std::size_t entries, std::string_view key) {
  if (entries == 0 || entries == spot.stacks.size() || spot.stacks.empty()) return;
  throw InvalidInput(std::string(key) + " lists " + core::grouped(entries) +
                     ", but it must have one for each of the " +
                     core::counted(spot.stacks.size(), "stack"));
}

void check_absent_seats(const Spot& spot, const Seats& seats, std::string_view key) {
  for (const std::size_t seat : seats) {
    if (seat < spot.stacks.size() || spot.stacks.empty()) continue;
    throw InvalidInput(std::string(key) + " has the " + core::ordinal(seat) +
                       " stack, but there are " + core::grouped(spot.stacks.size()));
  }
}

}  // namespace

void check_not_negative(double value, std::string_view name) {
  if (value >= 0 && std::isfinite(value)) return;
  throw InvalidInput(std::string(name) + " is " + core::spelled(value) +
                     ", but it must be a finite number, 0 or more");
}

void check_blinds(const Blinds& blinds) {
  check_not_negative(blinds.small, "the small blind");
  check_not_negative(blinds.big, "the big blind");
  check_not_negative(blinds.ante, "the ante");
  check_not_negative(blinds.big_blind_ante, "the big blind ante");
  if (blinds.small <= blinds.big) return;
  throw InvalidInput("the small blind is " + core::spelled(blinds.small) +
                     ", which is more than the big blind of " + core::spelled(blinds.big));
}

Blinds WrittenLevel::in_place_of(const Blinds& level) const {
  if (!ante) return {small, big, level.ante, level.big_blind_ante};
  const bool is_big_blinds = level.ante > 0 ? *ante >= small && level.ante < level.small
                                            : *ante >= small || level.big_blind_ante > 0;
  return {small, big, is_big_blinds ? 0 : *ante, is_big_blinds ? *ante : 0};
}

void set_field(Spot& spot, std::size_t players, double chips) {
  const double spread = spot.unseen.value_or(UnseenOthers()).spread;
  spot.others_unknown = false;
  spot.others.clear();
  spot.unseen.reset();
  if (players > spot.stacks.size())
    spot.unseen = UnseenOthers{players - spot.stacks.size(), 0, spread, chips};
}

void take_pot_from_others(Spot& spot, double pot) {
  if (!spot.unseen || !spot.unseen->total_chips) return;
  const double seen = core::total(spot.stacks) + pot;
  const double rest = *spot.unseen->total_chips - seen;
  if (!(rest > 0)) {
    throw InvalidInput("the field is said to have " + core::spelled(seen + rest) +
                       " chips, but the listed stacks" + (pot > 0 ? " and the pot" : "") +
                       " have " + core::spelled(seen) + " and there are " +
                       core::counted(spot.unseen->players, "other player"));
  }
  spot.unseen->average = rest / spot.unseen->players;
}

void check_pot(const Spot& spot, double pot) {
  check_not_negative(pot, "`pot`");
  if (pot == 0 || !spot.before_posting) return;
  throw InvalidInput(
      "the stacks are from before the hand, so `pot` would count its chips twice; give the stacks "
      "that are behind, after all that is in the pot, with `stacks`",
      {{"stacks"}});
}

bool is_dealt_in(const Spot& spot, std::size_t seat) {
  return std::ranges::count(spot.not_dealt_in, seat) == 0;
}

bool lacks_bounties(const Spot& spot) {
  return spot.bounties.empty() && (spot.bounties_unknown || spot.progressive);
}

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
  check_one_for_each_stack(spot, spot.skill.size(), "'skill'");
  for (std::size_t player = 0; player < spot.skill.size(); ++player) {
    if (spot.skill[player] >= 0.01 && spot.skill[player] <= 100) continue;
    throw InvalidInput("the " + core::ordinal(player) + " skill is " +
                       core::spelled(spot.skill[player]) +
                       ", but it must be a factor from 0.01 to 100, where 1 is an average player");
  }
  if (spot.unseen) {
    if (!spot.others.empty()) throw InvalidInput("the others are both listed and unseen");
    check_not_negative(spot.unseen->average, "the others' average stack");
    check_not_negative(spot.unseen->spread, "the spread");
    if (spot.unseen->average == 0)
      throw InvalidInput("the others' average stack is 0, but they must have chips");
  }
  if (spot.others_bounty) check_not_negative(*spot.others_bounty, "the others' bounty");
  check_blinds(spot.blinds);
  if (spot.button >= spot.stacks.size() && !spot.stacks.empty()) {
    throw InvalidInput("the button is on the " + core::ordinal(*spot.button) +
                       " stack, but there are " + core::grouped(spot.stacks.size()));
  }
  check_absent_seats(spot, spot.not_dealt_in, "'not_dealt_in'");
  check_absent_seats(spot, spot.away, "'away'");
  if (spot.button && !is_dealt_in(spot, *spot.button))
    throw InvalidInput("the button is on a seat that is not dealt in");
  if (spot.bounties_unknown && !spot.bounties.empty())
    throw InvalidInput("the bounties are both listed and unknown");
  if (spot.progressive && !(*spot.progressive >= 0 && *spot.progressive <= 1)) {
    throw InvalidInput("progressive is " + core::spelled(*spot.progressive) +
                       ", but it must be a share from 0 to 1");
  }
}

void check_complete(const Spot& spot) {
  check_values(spot);
  if (spot.stacks.empty())
    throw InvalidInput("there are no players: give 'stacks' in the spot, or `stacks`",
                       {{"stacks"}});
  if (spot.payouts.empty())
    throw InvalidInput("there are no payouts: give 'payouts' in the spot, or `payouts`",
                       {{"payouts"}});
  if (!spot.others_unknown) return;
  const std::string listed = std::to_string(spot.stacks.size());
  throw InvalidInput(Diagnostic::refusal(
      "unknown_field",
      "these stacks may be only part of the field: give `players_left` with `average_stack` or "
      "`total_chips`, or `players_left=" +
          listed + "` if nobody else is playing",
      {{"players_left", listed}, {"average_stack"}}));
}

void check_bounties_complete(const Spot& spot) {
  check_complete(spot);
  if (lacks_bounties(spot)) {
    throw InvalidInput(Diagnostic::refusal(
        "unknown_bounties",
        "this is a knockout, but not every bounty is shown: give each one whole with `bounties` "
        "(GG's table shows only half of it), or give `no_bounties` to price the prizes alone",
        {{"bounties"}, {"no_bounties", "true"}}));
  }
  if (spot.bounties.empty()) {
    if (spot.others_bounty.value_or(0) == 0) return;
    throw InvalidInput(Diagnostic::refusal(
        "unknown_bounties",
        "the others have a bounty but the stacks have none: give `bounties` or `no_bounties`",
        {{"bounties"}, {"no_bounties", "true"}}));
  }
  if (!spot.progressive) {
    throw InvalidInput(Diagnostic::refusal(
        "unknown_bounty_kind",
        "there are bounties of no stated kind: give `progressive=0` for a plain knockout, "
        "`progressive=0.5` for most progressive ones, or `no_bounties`",
        {{"progressive", "0"}, {"progressive", "0.5"}, {"no_bounties", "true"}}));
  }
  if (spot.other_players() > 0 && !spot.others_bounty) {
    throw InvalidInput(Diagnostic::refusal(
        "unknown_others_bounty",
        "the bounties on the other players are unknown: give their average as 'others_bounty' in "
        "the spot or `others_bounty`, or give `no_bounties`",
        {{"others_bounty"}, {"no_bounties", "true"}}));
  }
}

void warn_of_unused_skill(const Spot& spot, DiagnosticSink sink) {
  if (std::ranges::any_of(spot.skill, [](double skill) { return skill != 1; }))
    sink.warn("unused_skill", "`skill` is not used: a hand is played with the chips as they are");
}

void warn_of_odd_ladder(const Spot& spot, bool players_left_given, DiagnosticSink sink) {
  const std::vector<double>& prizes = spot.payouts;
  if (const auto place = core::first_rise(prizes)) {
    sink.warn("rising_ladder",
              "the ladder rises: " + core::ordinal(*place) + " place pays " +
                  core::spelled(prizes[*place]) + " and " + core::ordinal(*place - 1) + " pays " +
                  core::spelled(prizes[*place - 1]) + "; prizes are taken in the order given");
  }
  if (!spot.stacks.empty() && !spot.others_unknown && prizes.size() > spot.players()) {
    sink.note("prizes_paid",
              "the ladder has " + core::counted(prizes.size(), "place") + " for " +
                  core::counted(spot.players(), "player") + ", so the lower prizes count as paid" +
                  (players_left_given ? "" : "; if more are playing, give `players_left`"));
  }
}

double least_prize(const std::vector<double>& payouts, std::size_t players) {
  return payouts.size() < players ? 0 : std::ranges::min(core::open_prizes(payouts, players));
}

std::vector<double> other_stacks(const Spot& spot) {
  if (!spot.unseen) return spot.others;
  return generated_stacks(spot.unseen->players, spot.unseen->average, spot.unseen->spread);
}

std::vector<double> all_stacks(const Spot& spot) {
  std::vector<double> stacks = other_stacks(spot);
  stacks.insert(stacks.begin(), spot.stacks.begin(), spot.stacks.end());
  return stacks;
}

double chips_in_play(const Spot& spot, double pot) {
  return core::total(spot.stacks) + pot +
         (spot.unseen ? spot.unseen->players * spot.unseen->average : core::total(spot.others));
}

double chips_per_prize(const Spot& spot, double pot) {
  // So that generated stacks give the same rate once they are listed.
  const double chips = core::without_noise(chips_in_play(spot, pot));
  const double prizes = core::total(core::open_prizes(spot.payouts, spot.players()));
  if (std::isnormal(chips / prizes)) return chips / prizes;
  throw InvalidInput("equities cannot be in chips, as " + core::spelled(prizes) +
                     " in prizes left do not scale to " + core::spelled(chips) + " chips");
}

double money_per_chip(const Spot& spot) {
  const std::size_t players = live_players(spot);
  // Taken from each prize, so that equal prizes leave exactly nothing.
  const double locked = least_prize(spot.payouts, players);
  double money = 0;
  for (const double prize : core::open_prizes(spot.payouts, players)) money += prize - locked;
  const std::size_t others = players - core::summarize(spot.stacks).positive;
  money += core::total(spot.bounties) + others * spot.others_bounty.value_or(0);
  return money / chips_in_play(spot, 0);
}

std::size_t live_players(const Spot& spot) {
  return core::summarize(spot.stacks).positive +
         (spot.unseen ? spot.unseen->players : core::summarize(spot.others).positive);
}

std::vector<double> bounty_part(const Spot& spot, const Field& field) {
  check_bounties_complete(spot);
  if (spot.bounties.empty()) return {};
  const Bounties bounties(spot.bounties, spot.others_bounty.value_or(0), spot.progressive.value());
  return bounty_equities(bounties, spot.stacks, spot.stacks_before, field.stacks());
}

}  // namespace payjump::analysis

payjump::Field payjump::whole_field(const Spot& spot) {
  analysis::check_complete(spot);
  std::vector<double> stacks = analysis::all_stacks(spot);
  if (spot.stacks_before.empty()) return Field(std::move(stacks));
  std::vector<double> before = stacks;
  std::ranges::copy(spot.stacks_before, before.begin());
  return {std::move(stacks), std::move(before)};
}

payjump::Field payjump::skilled_field(const Spot& spot) {
  Field field = whole_field(spot);
  if (spot.skill.empty()) return field;
  std::vector<double> stacks(field.stacks().begin(), field.stacks().end());
  std::ranges::transform(spot.skill, stacks, stacks.begin(), std::multiplies());
  return {std::move(stacks), {field.stacks_before().begin(), field.stacks_before().end()}};
}
