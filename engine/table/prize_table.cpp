#include "engine/table/prize_table.hpp"

#include <algorithm>
#include <iterator>
#include <payjump/error.hpp>
#include <string>

#include "core/numeric/scaling.hpp"
#include "engine/busts.hpp"

namespace payjump::engine {
namespace {

/// Returns the others' summary.
core::AmountSummary check_table(const std::vector<double>& seats, const std::vector<double>& others,
                                double tolerance) {
  core::check_tolerance(tolerance);
  if (seats.size() < core::kMinSeats || seats.size() > core::kMaxSeats) {
    throw InvalidInput(core::seat_count_rule() + ", but this one has " +
                       std::to_string(seats.size()));
  }
  std::vector<double> field = seats;
  field.insert(field.end(), others.begin(), others.end());
  core::check_stacks(field);
  return core::summarize(others);
}

}  // namespace

PrizeTable::PrizeTable(const std::vector<double>& seats, const std::vector<double>& others,
                       const Payouts& payouts, double tolerance)
    : rest_(check_table(seats, others, tolerance)),
      scale_(core::scale_for(rest_.positive > 0 ? rest_.largest : core::summarize(seats).largest)),
      rules_(seats, rest_, scale_) {
  const core::Ladder ladder(payouts.prizes(), rest_.positive + seats.size());
  to_money_ = ladder.to_money();
  last_prizes_differ_ = ladder.paid() > rest_.positive;
  const std::size_t busted_others = others.size() - rest_.positive;
  for (std::size_t count = 1; count <= seats.size(); ++count) {
    final_tables_[count - 1] = SubsetFormula(ladder, count, rest_.positive);
    last_prizes_[count - 1] = payouts.prize(rest_.positive + count - 1);
    const std::size_t first = rest_.positive + seats.size() - count;
    prizes_of_the_gone_[count - 1] = shared_prize(payouts.prizes(), first, count + busted_others);
  }

  if (rest_.positive == 0 || ladder.paid() == 0 || rules_.chips() == 0) return;
  std::vector<double> live;
  if (busted_others > 0) std::ranges::remove_copy(others, std::back_inserter(live), 0.0);
  grid_ = approx::TableGrid(
      core::LiveStacks(busted_others > 0 ? live : others, rest_.smallest_positive, rest_.largest),
      seats.size(), rules_.chips(), ladder, approx::ErrorBudget(tolerance));
}

void PrizeTable::evaluate(std::span<const double> stacks, std::span<const double> bust_order,
                          double* equities) const {
  SeatValues scaled{};
  SeatValues live_stacks{};
  std::size_t live = 0;
  for (std::size_t seat = 0; seat < stacks.size(); ++seat) {
    live_stacks[live] = scaled[seat] = stacks[seat] * scale_;
    live += stacks[seat] > 0 ? 1 : 0;
  }
  const SeatValues gains = grid_.gains(std::span(scaled).first(stacks.size()));
  const SeatValues behind_the_rest = last_prizes_differ_ && live > 0
                                         ? final_tables_[live - 1].expectations(live_stacks)
                                         : SeatValues{};
  for (std::size_t seat = 0, next = 0; seat < stacks.size(); ++seat) {
    equities[seat] = stacks[seat] > 0 ? to_money_(behind_the_rest[next++] + gains[seat])
                                      : bust_prize(stacks, bust_order, seat, live);
  }
}

double PrizeTable::bust_prize(std::span<const double> stacks, std::span<const double> bust_order,
                              std::size_t seat, std::size_t live) const {
  std::size_t ahead = live;
  std::size_t tied = 0;
  for (std::size_t other = 0; other < stacks.size(); ++other) {
    if (stacks[other] > 0) continue;
    ahead += bust_order[other] > bust_order[seat] ? 1 : 0;
    tied += bust_order[other] == bust_order[seat] ? 1 : 0;
  }
  if (bust_order[seat] == 0) return prizes_of_the_gone_[tied - 1];
  return shared_prize(last_prizes_, ahead, tied);
}

}  // namespace payjump::engine
