#include "analysis/hand/valued_table.hpp"

#include <algorithm>
#include <functional>

#include "core/amounts.hpp"
#include "core/platform/parallel.hpp"
#include "core/wording.hpp"

namespace payjump::analysis {

namespace {

void check_bounties_are_in_play(const Bounties& bounties, std::span<const double> seats) {
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (seats[seat] > 0 || bounties.seats()[seat] == 0) continue;
    throw InvalidInput("the " + core::ordinal(seat) +
                       " seat starts the hand with a bounty and no chips: make that bounty 0, and "
                       "add what stays in play to its winner's");
  }
}

}  // namespace

std::vector<double> Values::totals() const {
  std::vector<double> sums = prizes;
  for (std::size_t index = 0; index < bounties.size(); ++index) sums[index] += bounties[index];
  return sums;
}

void Values::scale(double factor) noexcept {
  for (double& prize : prizes) prize *= factor;
  for (double& bounty : bounties) bounty *= factor;
}

ValuedTable::ValuedTable(const std::vector<double>& seats, const std::vector<double>& others,
                         const Payouts& payouts, const std::optional<Bounties>& bounties,
                         const TableOptions& options)
    : table_(seats, others, payouts, options) {
  if (bounties) {
    pool_.emplace(*bounties, seats, others);
    check_bounties_are_in_play(*bounties, seats);
  }
  const auto prizes =
      payouts.prizes().first(std::min(payouts.prizes().size(), seats.size() + others.size()));
  if (!std::is_sorted(prizes.begin(), prizes.end(), std::greater())) {
    least_scale_ = core::summarize(prizes).largest;
  }
}

Values ValuedTable::evaluate(std::span<const double> outcomes, const Winners& winners) const {
  constexpr std::size_t kOutcomesInTask = 1024;
  const std::size_t count = outcomes.size() / seats().size();
  if (count * seats().size() != outcomes.size())
    table_.evaluate(outcomes, {});  // which refuses them
  Values values{std::vector<double>(outcomes.size()),
                std::vector<double>(pool_ ? outcomes.size() : 0)};
  try {
    core::for_each_task(core::pieces(count, kOutcomesInTask), 0, [&](std::size_t task) {
      const std::size_t first = task * kOutcomesInTask;
      evaluate_run(outcomes, winners, first, std::min(kOutcomesInTask, count - first), values);
    });
  } catch (const InvalidInput&) {
    // Threads meet faults in any order, so look for the first.
    for (std::size_t index = 0; index < count; ++index) {
      try {
        evaluate_run(outcomes, winners, index, 1, values);
      } catch (const InvalidInput& fault) {
        throw BadOutcome(index, fault.what());
      }
    }
    throw;
  }
  return values;
}

void ValuedTable::evaluate_run(std::span<const double> outcomes, const Winners& winners,
                               std::size_t first, std::size_t count, Values& values) const {
  const std::size_t width = seats().size();
  table_.evaluate(outcomes.subspan(first * width, count * width),
                  std::span(values.prizes).subspan(first * width, count * width));
  if (!pool_) return;
  for (std::size_t index = first; index < first + count; ++index) {
    pool_->evaluate(outcomes.subspan(index * width, width),
                    index < winners.size() ? winners[index] : std::span<const std::size_t>(),
                    std::span(values.bounties).subspan(index * width, width));
  }
}

double ValuedTable::error_in(double value) const noexcept {
  return tolerance() * std::max(value, least_scale_);
}

ValuedTable ValuedTable::without_bounties() const {
  ValuedTable plain = *this;
  plain.pool_.reset();
  return plain;
}

}  // namespace payjump::analysis
