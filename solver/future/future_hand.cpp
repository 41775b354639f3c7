#include "solver/future/future_hand.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/hand/bounty_pool.hpp"
#include "solver/tree/push_fold_tree.hpp"

namespace payjump::solver {
namespace {

using analysis::SeatEquities;

std::size_t next_with_chips(const TableState& table, std::size_t seat) {
  do {
    seat = (seat + 1) % table.stacks.size();
  } while (table.stacks[seat] == 0);
  return seat;
}

PerSeat<double> bounties_at(const Tournament& tournament, const TableState& before,
                            const analysis::Ending& ending, PerSeat<double>* next_heads = nullptr) {
  return analysis::share_bounties(std::span(before.bounties).first(tournament.seats),
                                  tournament.progressive, ending, tournament.chips, 0, next_heads);
}

/// Unlikely tables get few rounds: their errors differ, and so cancel among many.
int rounds_for(const TableState& table) {
  return 12 + 300 * std::sqrt(std::min(table.weight, 1.0));
}

}  // namespace

NextTable table_after(const Tournament& tournament, const TableState& before, const Seats& order,
                      const analysis::Ending& ending) {
  NextTable next{{ending.stacks, before.bounties}};
  next.bounty_equities = bounties_at(tournament, before, ending, &next.table.bounties);
  const std::size_t left = std::ranges::count_if(ending.stacks, [](double it) { return it > 0; });
  if (left < core::kMinSeats) return next;
  // When two are left it is the big blind that moves on, and the other seat has the button.
  next.table.button = next_with_chips(
      next.table, left == 2 ? next_with_chips(next.table, order.back()) : before.button);
  return next;
}

SeatEquities Outlook::shift_at(const TableState& table) const {
  const std::optional<std::size_t> mean = clusters.find(table);
  return mean ? shifts[*mean] : SeatEquities();
}

FutureHand::FutureHand(const Tournament& tournament, const TableState& table, Blinds blinds,
                       const Outlook* next, const Opening& opening) {
  // The game lets three go all in, and more while over this share of hands would force a seat to
  // fold, as large bounties can.
  constexpr double kMostShutOut = 0.04;
  constexpr int kMostEverIn = 6;
  const auto stacks = std::span(table.stacks).first(tournament.seats);
  Seats order = order_of_action(stacks, table.button);
  std::erase_if(order, [&](std::size_t seat) { return opening.left_out[seat]; });
  const Posting posting(stacks, std::move(order), blinds, opening.dead_small_blind);
  Node root = push_fold_tree(posting);
  for (int most_in = 3; most_in <= kMostEverIn; ++most_in) {
    if (play(tournament, table, posting.order, QuickGame(root, most_in), blinds.big, next) <
        kMostShutOut)
      return;
  }
}

double FutureHand::play(const Tournament& tournament, const TableState& table, const Seats& order,
                        const QuickGame& quick, double big_blind, const Outlook* next) {
  shift = {};
  outcomes.clear();
  const std::size_t seats = tournament.seats;
  const auto stacks = std::span(table.stacks).first(seats);
  const std::size_t count = quick.outcomes.size();

  // 1. Each outcome's equities, less those of now. The stacks of now order this hand's busts, and
  // put them above all earlier ones.
  std::vector<SeatEquities> changes(count);
  std::vector<double> rows((count + 1) * seats);
  outcomes.reserve(count);
  const PerSeat<double> bounties_now = bounties_at(tournament, table, analysis::Ending(stacks));
  for (std::size_t at = 0; at < count; ++at) {
    const auto [after, bounties] =
        table_after(tournament, table, order, quick.outcomes[at].ending());
    std::copy_n(after.stacks.begin(), seats, &rows[at * seats]);
    if (next != nullptr) changes[at] = next->shift_at(after);
    for (std::size_t seat = 0; seat < seats; ++seat)
      changes[at].bounties[seat] += bounties[seat] - bounties_now[seat];
    outcomes.push_back(after);
  }
  std::ranges::copy(stacks, &rows[count * seats]);
  std::vector<double> prizes(rows.size());
  tournament.leaf->price_prizes(rows, stacks, prizes.data());

  // 2. The equilibrium, on payoffs in big blinds.
  std::vector<Payoff> payoffs(count);
  const double per_money = 1 / (big_blind * tournament.money_per_chip);
  for (std::size_t at = 0; at < count; ++at) {
    for (std::size_t seat = 0; seat < seats; ++seat) {
      if (stacks[seat] > 0)
        changes[at].prizes[seat] += prizes[at * seats + seat] - prizes[count * seats + seat];
    }
    for (std::size_t turn = 0; turn < order.size(); ++turn) {
      const std::size_t seat = order[turn];
      payoffs[at][turn] = (changes[at].prizes[seat] + changes[at].bounties[seat]) * per_money;
    }
  }
  std::vector<double> chances(count);
  solve_quickly(quick, payoffs, rounds_for(table), chances);

  // 3. The expectation. All seats share one set of chances, so no money is made or lost.
  for (std::size_t at = 0; at < count; ++at) {
    outcomes[at].weight = chances[at];
    for (std::size_t seat = 0; seat < seats; ++seat) {
      shift.prizes[seat] += chances[at] * changes[at].prizes[seat];
      shift.bounties[seat] += chances[at] * changes[at].bounties[seat];
    }
  }
  double shut_out = 0;
  for (const QuickGame::Pot& pot : quick.pots) {
    for (std::size_t at = 0; pot.shuts_out && at < pot.outcomes; ++at)
      shut_out += chances[pot.first_outcome + at];
  }
  return shut_out;
}

}  // namespace payjump::solver
