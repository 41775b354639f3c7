#include "solver/future/future_leaf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/spot/seating.hpp"
#include "analysis/spot/spot.hpp"
#include "core/amounts.hpp"
#include "core/wording.hpp"
#include "solver/future/effort.hpp"

namespace payjump::solver {
namespace {

/// Blinds that one table paid while the rest stood still would move money to the rest.
void check_is_final_table(const Spot& spot, const Seats& seats) {
  const std::size_t listed = core::summarize(spot.stacks).positive;
  const std::size_t players =
      listed + (spot.unseen ? spot.unseen->players : core::summarize(spot.others).positive);
  const std::size_t seated =
      seats.empty()
          ? std::min(listed, core::kMaxSeats)
          : std::ranges::count_if(analysis::table_seats(spot, seats),
                                  [&](std::size_t seat) { return spot.stacks[seat] > 0; });
  if (seated == players) return;
  throw InvalidInput(Diagnostic::refusal(
      "future_in_a_field",
      fmt::format("`future` is for a final table, but {} of the {} players left {} at other "
                  "tables, whose hands it cannot play; leave it out",
                  core::grouped(players - seated), core::grouped(players),
                  players - seated == 1 ? "is" : "are")));
}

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

FutureLeaf::FutureLeaf(const Spot& spot, const Seats& seats, const FutureOptions& options,
                       DiagnosticSink sink)
    : options_(options), sink_(sink), blinds_(spot.blinds) {
  check_future(options);
  if (options.hands > 0) check_is_final_table(spot, seats);
  const TableGame table(spot, seats);
  const analysis::Seating seating = analysis::seating_of(spot, seats, 0, sink);
  table.warn_of_depth(sink);
  const Seats whole = analysis::table_seats(spot, seats);
  order_ = among(whole, table.order());
  dealt_ = among(whole, table.seats());
  std::ranges::copy(seating.seats, now_.stacks.begin());
  if (seating.bounties) std::ranges::copy(seating.bounties->seats(), now_.bounties.begin());
  now_.button = button_for(seating.seats, order_.back());
  const auto tournament = std::make_shared<Tournament>(seating, spot.payouts);
  for (std::size_t seat = 0; seat < whole.size(); ++seat) {
    tournament->opening.left_out[seat] =
        !analysis::is_dealt_in(spot, whole[(order_[0] + seat) % whole.size()]);
  }
  tournament->opening.dead_small_blind = spot.dead_small_blind;
  if (options.hands > 0) check_later_hands(spot, sink);
  TableState rough = now_;
  rough.weight = 0;
  tournament->outcomes = FutureHand(*tournament, rough, blinds_, nullptr).outcomes.size();
  tournament_ = tournament;
  Seats all(seating.seats.size());
  std::iota(all.begin(), all.end(), 0);
  show_only(all);
}

void FutureLeaf::show_only(Seats seats) {
  shown_ = std::move(seats);
  shown_stacks_.clear();
  for (const std::size_t seat : shown_) shown_stacks_.push_back(now_.stacks[seat]);
}

void FutureLeaf::show_those_dealt_in() { show_only(dealt_); }

analysis::Ending FutureLeaf::of_the_table(const analysis::Ending& shown) const {
  analysis::Ending whole(icm().seats());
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

analysis::SeatEquities FutureLeaf::price_by_icm(const analysis::Ending& ending) const {
  return of_the_shown(icm().price(of_the_table(ending)), 0);
}

analysis::SeatEquities FutureLeaf::price(const analysis::Ending& ending) const {
  if (!outlook_) return prepared_for(1, [&](std::size_t) { return ending; })->price(ending);
  analysis::SeatEquities equities = price_by_icm(ending);
  const analysis::SeatEquities shift =
      of_the_shown(outlook_->shift_at(table_at(ending)), order_[0]);
  for (std::size_t at = 0; at < shown_.size(); ++at) {
    equities.prizes[at] += shift.prizes[at];
    equities.bounties[at] += shift.bounties[at];
  }
  return equities;
}

double FutureLeaf::least_difference(double equity) const {
  return std::max(0.1 * blinds_.big * tournament_->money_per_chip, icm().least_difference(equity));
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

analysis::SeatEquities FutureLeaf::shift_before_the_hand() const {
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
