#include "solver/future/quick_game.hpp"

#include <algorithm>

namespace payjump::solver {

QuickGame::QuickGame(const Game& game, int most_in) { grow(game, 0, 0, most_in, {}); }

void QuickGame::grow(const Game& game, std::size_t turn, Turns in, int room, Pot pot) {
  for (; turn < game.turns(); ++turn) {
    const bool has_choice = game.has_choice(node_of(turn, in));
    pot.shuts_out |= has_choice && room == 0;
    if (has_choice && room == 0) continue;
    if (has_choice) break;
    in |= 1U << turn;
    pot.entrants[pot.size++] = {turn};
  }
  if (turn == game.turns()) return add_outcomes(game, pots.emplace_back(pot));

  const int index = decisions.size();
  decisions.push_back({turn, pot.before, pot.after_all_in, pots.size()});
  pot.before = index;
  pot.after_all_in = false;
  grow(game, turn + 1, in, room, pot);
  decisions[index].enters = pots.size();
  pot.after_all_in = true;
  pot.entrants[pot.size++] = {turn, index};
  grow(game, turn + 1, in | 1U << turn, room - 1, pot);
  decisions[index].end = pots.size();
}

void QuickGame::add_outcomes(const Game& game, Pot& pot) {
  const auto entrants = std::span(pot.entrants).first(pot.size);
  std::ranges::sort(entrants, std::greater(), [&](const Pot::Entrant& entrant) {
    return std::pair(game.live_stack(entrant.turn), entrant.turn);
  });
  // Ties count where the pot is likely: one of two, or one that a seat cannot leave.
  constexpr std::size_t kLargestWithTies = 6;
  const bool is_forced = std::ranges::count(entrants, kAnyTwo, &Pot::Entrant::range) > 0;
  pot.ways = pot.size == 2 || (is_forced && pot.size <= kLargestWithTies) ? 3 : 2;
  for (std::size_t at = 1; at < pot.size; ++at) pot.outcomes *= pot.ways;
  pot.first_outcome = outcomes.size();
  for (std::size_t offset = 0; offset < pot.outcomes; ++offset) {
    constexpr std::size_t kLost = 15;
    std::size_t best = kLost - 1;
    Outcome outcome{place(entrants[0].turn, best), 1};
    bool has_tie = false;
    for (std::size_t at = 1, digits = offset; at < pot.size; ++at, digits /= pot.ways) {
      const bool wins = digits % pot.ways == 1;
      const bool ties = digits % pot.ways == 2;
      outcome.places += place(entrants[at].turn, wins ? --best : ties ? best : kLost);
      outcome.winners |= static_cast<unsigned>(wins) << at;
      has_tie |= ties;
    }
    outcomes.push_back({outcome.places, has_tie ? 0 : outcome.winners});
  }
}

}  // namespace payjump::solver
