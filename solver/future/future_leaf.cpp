#include "solver/future/future_leaf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/spot/spot.hpp"
#include "core/wording.hpp"
#include "solver/future/effort.hpp"

namespace payjump::solver {
namespace {

/// Where each of `some` is in `seats`.
Seats among(const Seats& seats, Seats some) {
  for (std::size_t& seat : some) seat = std::ranges::find(seats, seat) - seats.begin();
  return some;
}

/// Where the button would be if everyone were dealt in and no blind were dead. From there it
/// moves on as the big blind does.
std::size_t button_for(std::span<const double> stacks, std::size_t big_blind) {
  const Seats order = order_of_action(stacks, big_blind);
  return order[(std::ranges::find(order, big_blind) - order.begin() + order.size() -
                (order.size() == 2 ? 1 : 2)) %
               order.size()];
}

Blinds next_level(const Blinds& now, const FutureOptions& options) {
  const Blinds& next = options.next_blinds.value();
  if (next.ante > 0 || next.big_blind_ante > 0) return next;
  const double rise = next.big / now.big;
  return analysis::WrittenLevel{next.small, next.big, options.next_ante}.in_place_of(
      {now.small * rise, next.big, now.ante * rise, now.big_blind_ante * rise});
}

void check_later_hands(const Spot& spot, DiagnosticSink sink) {
  if (spot.dead_small_blind && spot.blinds.small == 0) {
    throw InvalidInput(Diagnostic::refusal(
        "unknown_small_blind",
        "the small blind is dead, and nothing says how large it is in later hands; give `blinds`",
        {{"blinds"}}));
  }
  if (!spot.away.empty()) sink.note("away", "those who are away play the hands of `future`");
}

}  // namespace

FutureLeaf::FutureLeaf(std::unique_ptr<const Leaf> last, const Spot& spot, const Seats& table,
                       const Seats& players, FutureOptions options, DiagnosticSink sink)
    : options_(std::move(options)),
      sink_(sink),
      blinds_(spot.blinds),
      shown_(among(table, players)) {
  const TableGame game(spot, table);
  game.warn_of_depth(sink);
  check_later_hands(spot, sink);
  if (options_.next_blinds) options_.next_blinds = next_level(blinds_, options_);
  order_ = among(table, game.order());
  const std::span<const double> stacks = last->seats();
  std::ranges::copy(stacks, now_.stacks.begin());
  now_.button = button_for(stacks, order_.back());
  for (const std::size_t seat : shown_) shown_stacks_.push_back(stacks[seat]);

  const auto tournament = std::make_shared<Tournament>(
      Tournament{std::move(last), table.size(), core::ScaledSum(stacks),
                 analysis::money_per_chip(spot), spot.progressive.value_or(0)});
  // With nothing to play for, any play leaves the equities as they are, so any unit will do.
  if (!std::isnormal(tournament->money_per_chip))
    tournament->money_per_chip = tournament->chips.share(1);
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    if (!spot.bounties.empty()) now_.bounties[seat] = spot.bounties[table[seat]];
    tournament->opening.left_out[seat] =
        !analysis::is_dealt_in(spot, table[(order_[0] + seat) % table.size()]);
  }
  tournament->opening.dead_small_blind = spot.dead_small_blind;
  TableState rough = now_;
  rough.weight = 0;
  tournament->outcomes = FutureHand(*tournament, rough, blinds_, nullptr).outcomes.size();
  tournament_ = tournament;
}

analysis::Ending FutureLeaf::ending_of(std::span<const double> outcome,
                                       std::span<const std::size_t> winners) const {
  if (shown_.size() != tournament_->seats || !std::ranges::is_sorted(shown_))
    throw InvalidInput("with a `future`, an outcome has a stack for each of the table's seats");
  return tournament_->leaf->ending_of(outcome, winners);
}

analysis::Ending FutureLeaf::of_the_table(const analysis::Ending& shown) const {
  analysis::Ending whole(tournament_->leaf->seats());
  for (std::size_t at = 0; at < shown_.size(); ++at) {
    whole.stacks[shown_[at]] = shown.stacks[at];
    whole.bust_order[shown_[at]] = shown.bust_order[at];
    for (std::size_t winner = 0; winner < shown_.size(); ++winner)
      whole.knocked_out_by[shown_[at]][shown_[winner]] = shown.knocked_out_by[at][winner];
  }
  return whole;
}

TableState FutureLeaf::from_first_to_act(TableState table) const {
  const std::size_t seats = tournament_->seats;
  for (auto* amounts : {&table.stacks, &table.bounties})
    std::rotate(amounts->begin(), amounts->begin() + order_[0], amounts->begin() + seats);
  table.button = (table.button + seats - order_[0]) % seats;
  return table;
}

TableState FutureLeaf::table_at(const analysis::Ending& shown) const {
  return from_first_to_act(table_after(*tournament_, now_, order_, of_the_table(shown)).table);
}

analysis::SeatEquities FutureLeaf::of_the_shown(const analysis::SeatEquities& equities,
                                                std::size_t first) const {
  analysis::SeatEquities shown;
  for (std::size_t at = 0; at < shown_.size(); ++at) {
    const std::size_t seat = (shown_[at] + tournament_->seats - first) % tournament_->seats;
    shown.prizes[at] = equities.prizes[seat];
    shown.bounties[at] = equities.bounties[seat];
  }
  return shown;
}

analysis::SeatEquities FutureLeaf::price(const analysis::Ending& ending) const {
  if (!outlook_) return prepared_for(1, [&](std::size_t) { return ending; })->price(ending);
  analysis::SeatEquities equities = of_the_shown(tournament_->leaf->price(of_the_table(ending)), 0);
  const analysis::SeatEquities shift =
      of_the_shown(outlook_->shift_at(table_at(ending)), order_[0]);
  for (std::size_t at = 0; at < shown_.size(); ++at) {
    equities.prizes[at] += shift.prizes[at];
    equities.bounties[at] += shift.bounties[at];
  }
  return equities;
}

double FutureLeaf::least_difference(double equity) const {
  return std::max(0.1 * blinds_.big * tournament_->money_per_chip,
                  tournament_->leaf->least_difference(equity));
}

std::unique_ptr<analysis::Leaf> FutureLeaf::prepared_for(std::size_t count,
                                                         const analysis::Endings& ending) const {
  if (outlook_) return nullptr;
  // The more endings there are, the more of their futures they share.
  const double weight = std::pow(count, -0.75);
  tables_to_play(*tournament_, count, count * weight, options_);  // before they take room
  std::vector<TableState> tables(count);
  for (std::size_t index = 0; index < count; ++index) {
    tables[index] = table_at(ending(index));
    tables[index].weight = weight;
  }
  auto prepared = std::make_unique<FutureLeaf>(*this);
  prepared->outlook_ = outlook_of(tables, 1);
  return prepared;
}

analysis::SeatEquities FutureLeaf::gain_from_future() const {
  const TableState table = from_first_to_act(now_);
  return of_the_shown(outlook_of({&table, 1}, 0).shift_at(table), order_[0]);
}

Outlook FutureLeaf::outlook_of(std::span<const TableState> tables, std::size_t played) const {
  LookedAhead looked = look_ahead(*tournament_, tables, blinds_, played, options_);
  hands_ = looked.hands;
  if (options_.next_blinds && played + options_.hands <= options_.next_level_in)
    sink_.warn("unused_next_blinds",
               "`next_blinds` is not used: the `future` ends before `next_level_in`");
  if (hands_ < options_.hands) {
    sink_.warn("stopped",
               fmt::format("the run was stopped, so this is for {} of the {} of `future`", hands_,
                           core::counted(options_.hands, "hand")));
  }
  return std::move(looked.outlook);
}

}  // namespace payjump::solver
