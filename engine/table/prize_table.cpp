#include "engine/table/prize_table.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <iterator>
#include <payjump/equities.hpp>
#include <payjump/error.hpp>
#include <string>
#include <utility>

#include "approx/spectral/pool_check.hpp"
#include "core/numeric/scaling.hpp"
#include "core/platform/parallel.hpp"
#include "engine/busts.hpp"

namespace payjump::engine {
namespace {

constexpr std::size_t kRowsAtOnce = 64;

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
                       const Payouts& payouts, double tolerance, approx::Outcomes outcomes)
    : rest_(check_table(seats, others, tolerance)),
      scale_(core::scale_for(rest_.positive > 0 ? rest_.largest : core::summarize(seats).largest)),
      rules_(seats, rest_, scale_),
      shape_{seats.size(), rules_.chips()} {
  const core::Ladder ladder(payouts.prizes(), rest_.positive + seats.size());
  to_money_ = ladder.to_money();
  last_prizes_differ_ = ladder.paid() > rest_.positive;
  const std::size_t busted_others = others.size() - rest_.positive;
  for (std::size_t count = 1; count <= seats.size(); ++count) {
    final_tables_[count - 1] = SubsetFormula(ladder, count, rest_.positive);
    shape_.limits[count - 1] = ladder[rest_.positive + count - 1];
    last_prizes_[count - 1] = payouts.prize(rest_.positive + count - 1);
    const std::size_t first = rest_.positive + seats.size() - count;
    prizes_of_the_gone_[count - 1] = shared_prize(payouts.prizes(), first, count + busted_others);
  }

  if (rest_.positive == 0 || ladder.paid() == 0 || rules_.chips() == 0) return;
  std::vector<double> live;
  if (busted_others > 0) std::ranges::remove_copy(others, std::back_inserter(live), 0.0);
  grid_ = approx::TableGrid(
      core::LiveStacks(busted_others > 0 ? live : others, rest_.smallest_positive, rest_.largest),
      shape_, ladder, approx::ErrorBudget(tolerance), outcomes);
  check_pool(seats, others, payouts, tolerance);
}

/// A table's own equities need not add up to anything, so they are held to those of the whole
/// field, which must add up to the prizes.
void PrizeTable::check_pool(const std::vector<double>& seats, std::vector<double> field,
                            const Payouts& payouts, double tolerance) const {
  field.insert(field.begin(), seats.begin(), seats.end());
  const Options full{Method::full, tolerance, core::kOneThread};
  const auto prizes = core::open_prizes(payouts.prizes(), field.size());
  const std::vector<double> whole = equities(Field(std::move(field)), payouts, full).values;
  const bool rises = core::first_rise(prizes).has_value();
  SeatValues own{};
  evaluate(seats, seats, own.data());
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    const double scale = rises ? to_money_.largest : whole[seat];
    if (seats[seat] > 0 && scale > 1e-280)
      approx::check_miss(std::abs(own[seat] - whole[seat]) / scale, tolerance);
  }
}

void PrizeTable::evaluate_rows(std::span<const double> stacks, std::span<const double> bust_order,
                               double* equities) const {
  const std::size_t seats = shape_.seats;
  const std::size_t rows = stacks.size() / seats;
  std::array<SeatValues, kRowsAtOnce> scaled;
  std::array<SeatValues, kRowsAtOnce> values;
  std::array<std::size_t, kRowsAtOnce> live;
  std::bitset<core::kMaxSeats + 1> live_counts;
  for (std::size_t row = 0; row < rows; ++row) {
    std::size_t count = 0;
    for (std::size_t seat = 0; seat < seats; ++seat) {
      scaled[row][seat] = stacks[row * seats + seat] * scale_;
      count += stacks[row * seats + seat] > 0 ? 1 : 0;
    }
    live[row] = count;
    live_counts[count] = true;
  }
  grid_.gains(std::span(scaled).first(rows), std::span(values).first(rows));

  // Final tables of one size are solved together.
  for (std::size_t count = 1; last_prizes_differ_ && count <= seats; ++count) {
    if (!live_counts[count]) continue;
    std::array<SeatValues, kRowsAtOnce> tables;
    std::size_t size = 0;
    for (std::size_t row = 0; row < rows; ++row) {
      if (live[row] != count) continue;
      tables[size] = {};
      std::remove_copy(scaled[row].begin(), scaled[row].begin() + seats, tables[size++].begin(),
                       0.0);
    }
    const auto found = std::span(tables).first(size);
    if (size > 2 && count > 1) {
      final_tables_[count - 1].expectations(found, found);
    } else {
      for (SeatValues& table : found) table = final_tables_[count - 1].expectations(table);
    }
    for (std::size_t row = 0, table = 0; row < rows; ++row) {
      if (live[row] != count) continue;
      for (std::size_t seat = 0, next = 0; seat < seats; ++seat) {
        if (scaled[row][seat] > 0) values[row][seat] += tables[table][next++];
      }
      ++table;
    }
  }

  const core::Ladder::ToMoney to_money = to_money_;
  for (std::size_t row = 0; row < rows; ++row, equities += seats) {
    for (std::size_t seat = 0; seat < seats; ++seat) equities[seat] = to_money(values[row][seat]);
    for (std::size_t seat = 0; live[row] < seats && seat < seats; ++seat) {
      if (scaled[row][seat] == 0)
        equities[seat] =
            bust_prize(stacks.subspan(row * seats, seats), bust_order, seat, live[row]);
    }
  }
}

void PrizeTable::evaluate(std::span<const double> stacks, std::span<const double> bust_order,
                          double* equities) const {
  constexpr std::size_t kRunsBetweenPolls = 64;
  const std::size_t run = kRowsAtOnce * shape_.seats;
  for (std::size_t first = 0, runs = 1; first < stacks.size(); first += run, ++runs) {
    if (runs % kRunsBetweenPolls == 0) core::Cancellable::poll();
    evaluate_rows(stacks.subspan(first, std::min(run, stacks.size() - first)), bust_order,
                  equities + first);
  }
}

approx::SeatSlopes PrizeTable::chip_values(std::span<const double> stacks) const {
  SeatValues scaled{};
  for (std::size_t seat = 0; seat < stacks.size(); ++seat) scaled[seat] = stacks[seat] * scale_;
  approx::SeatSlopes values = grid_.slopes(scaled, shape_);
  for (SeatValues& row : values) {
    for (double& value : row) value = value * to_money_.unscale * scale_;
  }
  return values;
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
