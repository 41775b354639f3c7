#include <algorithm>
#include <array>
#include <iterator>
#include <payjump/error.hpp>
#include <payjump/table.hpp>
#include <string>

#include "approx/table/table_grid.hpp"
#include "core/amounts.hpp"
#include "core/ladder.hpp"
#include "core/limits.hpp"
#include "core/numeric/scaling.hpp"
#include "engine/busts.hpp"
#include "engine/exact/subset_formula.hpp"
#include "engine/table/outcome_rules.hpp"

namespace payjump {

namespace {

static_assert(core::kMaxSeats == engine::SubsetFormula::kMostPlayers);
using SeatValues = engine::SubsetFormula::Values;

void check_table(const std::vector<double>& seats, const std::vector<double>& others) {
  if (seats.size() < core::kMinSeats || seats.size() > core::kMaxSeats) {
    throw InvalidInput(core::seat_count_rule() + ", but this one has " +
                       std::to_string(seats.size()));
  }
  std::vector<double> field = seats;
  field.insert(field.end(), others.begin(), others.end());
  core::check_stacks(field);
}

}  // namespace

/// A seat's equity is what it would be if all the rest finished ahead of the table, which is a
/// final table for the last prizes, plus what it gains because they may not.
class Table::Prepared {
 public:
  Prepared(const std::vector<double>& seats, const std::vector<double>& others,
           const core::AmountSummary& rest, const Payouts& payouts, double tolerance)
      : seats_(seats),
        tolerance_(tolerance),
        scale_(core::scale_for(rest.positive > 0 ? rest.largest : core::summarize(seats).largest)),
        rules_(seats, rest, scale_) {
    const core::Ladder ladder(payouts.prizes(), rest.positive + seats.size());
    to_money_ = ladder.to_money();
    last_prizes_differ_ = ladder.paid() > rest.positive;
    const std::size_t busted_others = others.size() - rest.positive;
    for (std::size_t count = 1; count <= seats.size(); ++count) {
      final_tables_[count - 1] = engine::SubsetFormula(ladder, count, rest.positive);
      last_prizes_[count - 1] = payouts.prize(rest.positive + count - 1);
      const std::size_t first = rest.positive + seats.size() - count;
      prizes_of_the_gone_[count - 1] =
          engine::shared_prize(payouts.prizes(), first, count + busted_others);
    }

    if (rest.positive == 0 || ladder.paid() == 0 || rules_.chips() == 0) return;
    std::vector<double> live;
    if (busted_others > 0) std::ranges::remove_copy(others, std::back_inserter(live), 0.0);
    grid_ = approx::TableGrid(
        core::LiveStacks(busted_others > 0 ? live : others, rest.smallest_positive, rest.largest),
        seats.size(), rules_.chips(), ladder, approx::ErrorBudget(tolerance));
  }

  void evaluate(std::span<const double> outcomes, std::span<double> equities) const {
    rules_.check(outcomes, equities);
    for (std::size_t first = 0; first < outcomes.size(); first += seats_.size()) {
      evaluate_one(outcomes.subspan(first, seats_.size()), &equities[first]);
    }
  }

  [[nodiscard]] std::span<const double> seats() const { return seats_; }
  [[nodiscard]] double tolerance() const { return tolerance_; }

 private:
  void evaluate_one(std::span<const double> outcome, double* equities) const {
    SeatValues stacks{};
    SeatValues live_stacks{};
    std::size_t live = 0;
    for (std::size_t seat = 0; seat < outcome.size(); ++seat) {
      live_stacks[live] = stacks[seat] = outcome[seat] * scale_;
      live += outcome[seat] > 0 ? 1 : 0;
    }
    const SeatValues gains = grid_.gains(std::span(stacks).first(outcome.size()));
    const SeatValues behind_the_rest = last_prizes_differ_ && live > 0
                                           ? final_tables_[live - 1].expectations(live_stacks)
                                           : SeatValues{};
    for (std::size_t seat = 0, next = 0; seat < outcome.size(); ++seat) {
      equities[seat] = outcome[seat] > 0 ? to_money_(behind_the_rest[next++] + gains[seat])
                                         : bust_prize(outcome, seat, live);
    }
  }

  [[nodiscard]] double bust_prize(std::span<const double> outcome, std::size_t seat,
                                  std::size_t live) const {
    std::size_t ahead = live;
    std::size_t tied = 0;
    for (std::size_t other = 0; other < outcome.size(); ++other) {
      if (outcome[other] > 0) continue;
      ahead += seats_[other] > seats_[seat] ? 1 : 0;
      tied += seats_[other] == seats_[seat] ? 1 : 0;
    }
    if (seats_[seat] == 0) return prizes_of_the_gone_[tied - 1];
    return engine::shared_prize(last_prizes_, ahead, tied);
  }

  std::vector<double> seats_;
  double tolerance_;
  double scale_;
  engine::OutcomeRules rules_;
  core::Ladder::ToMoney to_money_;
  approx::TableGrid grid_;
  bool last_prizes_differ_ = false;
  std::array<engine::SubsetFormula, core::kMaxSeats> final_tables_;  // for 1, 2, ... live seats
  SeatValues last_prizes_{};  // those that the live others leave
  SeatValues
      prizes_of_the_gone_{};  // where 1, 2, ... seats were empty before, as busted others are
};

Table::Table(const std::vector<double>& seats, const std::vector<double>& others,
             const Payouts& payouts, const TableOptions& options) {
  core::check_tolerance(options.tolerance);
  check_table(seats, others);
  prepared_ = std::make_shared<Prepared>(seats, others, core::summarize(others), payouts,
                                         options.tolerance);
}

void Table::evaluate(std::span<const double> outcomes, std::span<double> equities) const {
  prepared_->evaluate(outcomes, equities);
}

std::span<const double> Table::seats() const noexcept { return prepared_->seats(); }

double Table::tolerance() const noexcept { return prepared_->tolerance(); }

}  // namespace payjump
