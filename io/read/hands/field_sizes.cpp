#include "io/read/hands/field_sizes.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/amounts.hpp"
#include "core/limits.hpp"
#include "core/numeric/total.hpp"
#include "io/read/spot_options.hpp"

namespace payjump::io {
namespace {

/// With more of the chips than this but not all, a table may be a final one from which those of
/// players who never came were taken away.
constexpr double kMostOfOneTable = 0.9;

/// A table's average stack is within this factor of the field's. At nine seats, with the spread of
/// a generated field, that is over two standard deviations.
constexpr double kTablesDiffer = 1.75;

/// The count as a hand began.
struct Mark {
  std::size_t at = 0;
  double players = 0;
};

std::size_t seated(const Hand& hand) { return core::summarize(hand.table.stacks).positive; }

/// Fields shrink by about the same factor in each hand.
double between(const Mark& before, const Mark& after, std::size_t at) {
  if (after.at == before.at) return after.players;
  return before.players * std::pow(after.players / before.players,
                                   static_cast<double>(at - before.at) / (after.at - before.at));
}

}  // namespace

void estimate_players_left(std::span<Hand* const> played, const KnownField& known) {
  const auto share_at = [&](std::size_t at) {
    return core::total(played[at]->table.stacks) / known.chips;
  };
  const auto is_final = [&](std::size_t at) {
    return !played[at]->table.others_unknown || std::abs(share_at(at) - 1) <= kChipsRounded;
  };

  // 1. What the history states. Whoever is 40th had 39 or more others beside them until then, and
  // leaves at most 39.
  std::vector<Mark> ceilings;  // which hold from their hand on
  std::vector<Mark> floors;    // which hold up to theirs
  const std::vector<double>& first = played.front()->table.stacks;
  if (known.entrants && std::ranges::min(first) == std::ranges::max(first))
    ceilings.push_back({0, static_cast<double>(*known.entrants)});
  for (std::size_t at = 0; at < played.size(); ++at) {
    const Hand& hand = *played[at];
    if (&hand == known.counted_at) {
      ceilings.push_back({at, static_cast<double>(known.players_left)});
      floors.push_back(ceilings.back());
    }
    if (at > 0 && is_final(at) && !is_final(at - 1)) floors.push_back({at - 1, seated(hand) + 1.0});
    if (hand.last_place < seated(hand)) continue;
    floors.push_back({at, static_cast<double>(hand.last_place)});
    ceilings.push_back({at + 1, hand.last_place - 1.0});
  }

  // 2. Each hand's count, from the nearest marks and from the table's share of the chips.
  for (std::size_t at = 0; at < played.size(); ++at) {
    Hand& hand = *played[at];
    const std::size_t seats = hand.table.stacks.size();
    if (const bool is_counted = &hand == known.counted_at; is_counted || is_final(at)) {
      const std::size_t count = is_counted ? known.players_left : seats;
      hand.players_left = {count, count, count};
      continue;
    }
    if (share_at(at) > kMostOfOneTable) continue;
    const auto after = std::ranges::lower_bound(floors, at, {}, &Mark::at);
    const auto past = std::ranges::upper_bound(ceilings, at, {}, &Mark::at);
    const bool has_after = after != floors.end();
    const bool has_before = past != ceilings.begin();
    // While entries are open, a later place may be lower than an earlier one.
    const double least = std::max(seats + 1.0, has_after ? after->players : 0);
    const double most = std::max(
        least, has_before ? (past - 1)->players : known.entrants.value_or(core::kMaxPlayers));

    const double by_chips = seated(hand) / share_at(at);
    const double by_marks = has_before && has_after ? between(*(past - 1), *after, at) : by_chips;
    const double likely = std::clamp(
        std::clamp(by_marks, by_chips / kTablesDiffer, by_chips * kTablesDiffer), least, most);
    const auto whole = [&](double count) -> std::size_t {
      return std::round(std::clamp(count, least, most));
    };
    hand.players_left = {whole(std::min(likely, by_chips) / kTablesDiffer), whole(likely),
                         whole(std::max(likely, by_chips) * kTablesDiffer)};
  }
}

}  // namespace payjump::io
