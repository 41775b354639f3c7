#include "io/read/hands/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/amounts.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// Rooms count up, or start an id with the clock.
bool has_earlier_id(const Hand& one, const Hand& other) {
  const bool are_numbers = is_digits(one.id) && is_digits(other.id);
  return are_numbers && one.id.size() != other.id.size() ? one.id.size() < other.id.size()
                                                         : one.id < other.id;
}

/// The number of steps down the file that go forward, less the number that go back.
std::ptrdiff_t drift(std::span<Hand* const> hands, const auto& is_earlier) {
  std::ptrdiff_t steps = 0;
  for (std::size_t at = 1; at < hands.size(); ++at)
    steps +=
        int{is_earlier(*hands[at - 1], *hands[at])} - int{is_earlier(*hands[at], *hands[at - 1])};
  return steps;
}

void put_in_order_of_play(std::vector<Hand*>& hands) {
  const auto has_earlier_time = [](const Hand& one, const Hand& other) {
    return !one.time.empty() && !other.time.empty() && one.time < other.time;
  };
  const std::ptrdiff_t by_time = drift(hands, has_earlier_time);
  const std::ptrdiff_t by_id = drift(hands, has_earlier_id);
  const bool has_ids = std::ranges::none_of(hands, [](const Hand* one) { return one->id.empty(); });
  if ((by_time != 0 || !has_ids ? by_time : by_id) < 0) std::ranges::reverse(hands);

  // A file that runs one way is in order, even across the night when the clocks go back. Any other
  // was pieced together.
  if (has_ids && std::abs(by_id) + 1 == std::ssize(hands) && by_id * by_time >= 0) return;
  if (std::ranges::all_of(hands, is_digits, &Hand::id))
    std::ranges::stable_sort(
        hands, has_earlier_id, [](const Hand* one) -> auto& { return *one; });
  if (std::ranges::none_of(hands, [](const Hand* one) { return one->time.empty(); }))
    std::ranges::stable_sort(hands, {}, &Hand::time);
}

/// PokerStars hides the bounty of a seat that is not dealt in. It cannot change until the seat
/// plays, so the next hand has it.
void take_hidden_bounties(Hand& hand, const Hand& next) {
  for (const std::size_t seat : hand.table.not_dealt_in) {
    const auto& names = next.table.names;
    const std::size_t later = std::ranges::find(names, hand.table.names[seat]) - names.begin();
    if (!hand.bounties[seat] && later < names.size() &&
        next.table.stacks[later] == hand.table.stacks[seat])
      hand.bounties[seat] = next.bounties[later];
  }
}

bool is_shown(const std::optional<double>& bounty) { return bounty.has_value(); }

}  // namespace

std::vector<Hand*> in_order_of_play(std::span<Hand> hands) {
  std::vector<Hand*> played;
  for (Hand& hand : hands) played.push_back(&hand);
  put_in_order_of_play(played);
  return played;
}

std::vector<std::vector<Hand*>> by_tournament(std::span<Hand> hands) {
  std::map<std::string_view, std::vector<Hand*>> by_id;
  for (Hand& hand : hands) by_id[hand.tournament].push_back(&hand);
  std::vector<std::vector<Hand*>> tournaments;
  for (auto& [id, played] : by_id)
    put_in_order_of_play(tournaments.emplace_back(std::move(played)));
  std::ranges::stable_sort(tournaments, {},
                           [](const auto& played) { return played.front()->time; });
  return tournaments;
}

std::vector<Hand*> sound(std::vector<Hand*> hands) {
  std::erase_if(hands, [](const Hand* hand) { return hand->fault.has_value(); });
  return hands;
}

Choices choices_of_tournament(std::span<Hand> hands) {
  constexpr std::size_t kMostChoices = 12;
  Choices choices;
  for (const auto& played : by_tournament(hands))
    choices.push_back({"tournament", played.front()->tournament});
  std::ranges::reverse(choices);
  choices.resize(std::min(choices.size(), kMostChoices));
  return choices;
}

HandKey key_of(const Hand& hand) {
  return {hand.tournament, hand.id, hand.table.stacks, hand.fault ? "" : hand.hero_cards()};
}

bool continues(const Hand& hand, const Hand& next) {
  constexpr double kRacedOff = 1e-3;  // small chips are rounded away as the blinds rise
  const std::vector<double>& stacks = next.table.stacks;
  const double chips = core::total(stacks);
  // Some rooms rename the players, so names count only where the stacks look freshly dealt, as in
  // the next round of a shootout.
  const bool starts_anew =
      std::ranges::min(stacks) == std::ranges::max(stacks) && next.table.names != hand.table.names;
  return hand.tournament == next.tournament && !starts_anew &&
         core::summarize(stacks).positive <= core::summarize(hand.table.stacks).positive &&
         std::abs(chips - core::total(hand.table.stacks)) <= chips * kRacedOff;
}

void settle_bounties(std::span<Hand* const> played) {
  const auto shows_it = [](const Hand* hand) {
    return hand->is_knockout || std::ranges::any_of(hand->bounties, is_shown);
  };
  if (std::ranges::none_of(played, shows_it)) return;
  for (std::size_t at = played.size(); at-- > 0;) {
    Hand& hand = *played[at];
    if (at + 1 < played.size()) take_hidden_bounties(hand, *played[at + 1]);
    hand.table.bounties_unknown = !std::ranges::all_of(hand.bounties, is_shown);
    if (hand.table.bounties_unknown) continue;
    for (const std::optional<double>& bounty : hand.bounties)
      hand.table.bounties.push_back(*bounty);
  }
}

void find_final_tables(std::span<Hand* const> played) {
  for (auto first = played.begin(); first != played.end();) {
    auto end = first + 1;
    while (end != played.end() && continues(**(end - 1), **end)) ++end;
    // Whoever is 4th at a table of four leaves nobody at any other.
    const bool is_proven = std::any_of(first, end, [](const Hand* hand) {
      return hand->last_place > 0 &&
             hand->last_place == core::summarize(hand->table.stacks).positive;
    });
    for (; first != end; ++first) (*first)->table.others_unknown = !is_proven;
  }
}

void check_players_left(const Hand& hand, std::optional<std::uint64_t> players_left) {
  if (!players_left || hand.last_place <= *players_left) return;
  const std::string cause =
      fmt::format("`players_left` is {}, but someone finishes {} in hand {}", *players_left,
                  core::ordinal(hand.last_place - 1), hand.position + 1);
  throw InvalidInput(Diagnostic::refusal("more_players", cause, {{"players_left"}}));
}

}  // namespace payjump::io
