// The public calls on a plain, untuned recurrence: right, but slow beyond a few hundred players.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <payjump/equities.hpp>
#include <payjump/error.hpp>
#include <payjump/places.hpp>
#include <payjump/table.hpp>

#include "core/limits.hpp"
#include "engine/busts.hpp"

namespace payjump {

Equities equities(const Field& field, const Payouts& payouts, const Options& options) {
  if (options.tolerance) check_tolerance(*options.tolerance);
  const Busts busts(field);
  const auto s = busts.live_stacks();
  const std::size_t n = s.size(), k = std::min(n, payouts.prizes().size());
  std::vector<double> values(n), before((n + 1) * k), after(k + 1), a(n), b(n);
  const double step = std::min(0.2, 0.5 / std::sqrt(k)), top = field.largest_stack();
  for (double u = -35 - std::log(n); u < std::log(50 * (top / field.smallest_live_stack()));
       u += step) {
    const double t = std::exp(u);
    before[0] = 1;
    for (std::size_t i = 0; i < n; ++i) {
      a[i] = std::exp(-s[i] / top * t), b[i] = -std::expm1(-s[i] / top * t);
      for (std::size_t r = 0; r < k; ++r) {
        before[(i + 1) * k + r] = a[i] * before[i * k + r] + (r ? b[i] * before[i * k + r - 1] : 0);
      }
    }
    std::copy_n(payouts.prizes().begin(), k, after.begin());
    for (std::size_t i = n; i-- > 0;) {
      values[i] += step * t * (s[i] / top) * a[i] *
                   std::inner_product(after.begin(), after.end() - 1, &before[i * k], 0.0);
      for (std::size_t r = 0; r < k; ++r) after[r] = a[i] * after[r] + b[i] * after[r + 1];
    }
  }
  return {busts.equities(values, payouts), Method::full, kFullTolerance};
}

Equities batch_equities(std::span<const double> stacks, std::size_t players, const Payouts& payouts,
                        const Options& options) {
  Equities all{{}, Method::full, kFullTolerance};
  for (auto row = stacks.begin(); row != stacks.end(); row += players) {
    for (double value : equities(Field(std::vector(row, row + players)), payouts, options).values)
      all.values.push_back(value);
  }
  return all;
}

PlaceProbabilities place_probabilities(const Field& field, const Payouts& payouts, std::size_t top,
                                       const Options& options) {
  top = std::min(top, field.players());
  std::vector<double> cashes;
  for (double prize : payouts.prizes()) cashes.push_back(prize > 0);
  PlaceProbabilities result{std::vector<double>(field.players() * top), top,
                            equities(field, Payouts(cashes), options).values, Method::full,
                            kFullTolerance};
  for (std::size_t place = 0; place < top; ++place) {
    std::vector<double> unit(place + 1);
    unit[place] = 1;
    const auto column = equities(field, Payouts(unit), options).values;
    for (std::size_t i = 0; i < column.size(); ++i) result.values[i * top + place] = column[i];
  }
  return result;
}

class Table::Prepared {
 public:
  std::size_t seats;
  std::vector<double> before;
  Payouts payouts;
  double tolerance;
};

Table::Table(const std::vector<double>& seats, const std::vector<double>& others,
             const Payouts& payouts, const TableOptions& options) {
  if (seats.size() < kMinSeats || seats.size() > kMaxSeats)
    throw InvalidInput("a table has 2 to 10 seats");
  auto all = seats;
  all.insert(all.end(), others.begin(), others.end());
  prepared_ = std::make_shared<Prepared>(Prepared{seats.size(), all, payouts, options.tolerance});
}

void Table::evaluate(std::span<const double> outcomes, std::span<double> out) const {
  const std::size_t m = prepared_->seats;
  const double chips = std::accumulate(seats().begin(), seats().end(), 0.0);
  for (std::size_t at = 0; at < outcomes.size(); at += m) {
    auto after = prepared_->before;
    std::copy_n(&outcomes[at], m, after.begin());
    if (std::abs(std::accumulate(after.begin(), after.begin() + m, 0.0) - chips) >
        kChipSlack * chips)
      throw InvalidInput("the outcome makes or loses chips");
    std::copy_n(equities(Field(after, prepared_->before), prepared_->payouts).values.begin(), m,
                &out[at]);
  }
}

std::span<const double> Table::seats() const noexcept {
  return {prepared_->before.data(), prepared_->seats};
}
double Table::tolerance() const noexcept { return prepared_->tolerance; }

}  // namespace payjump
