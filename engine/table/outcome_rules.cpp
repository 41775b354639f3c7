#include "engine/table/outcome_rules.hpp"

#include <algorithm>
#include <cmath>
#include <payjump/error.hpp>
#include <string>

#include "core/limits.hpp"
#include "core/wording.hpp"

namespace payjump::engine {

namespace {

double chips_in(std::span<const double> stacks, double scale) {
  double chips = 0;
  for (const double stack : stacks) chips += stack * scale;
  return chips;
}

}  // namespace

OutcomeRules::OutcomeRules(std::span<const double> seats, const core::AmountSummary& others,
                           double scale)
    : seats_(seats.size()), others_(others), scale_(scale), chips_(chips_in(seats, scale)) {}

void OutcomeRules::check(std::span<const double> outcomes) const {
  if (outcomes.size() != seats_ && outcomes.size() % seats_ != 0) {
    throw InvalidInput("there are " + std::to_string(outcomes.size()) +
                       " stacks, but an outcome has one for each of the " + std::to_string(seats_) +
                       " seats");
  }
  for (std::size_t first = 0; first < outcomes.size(); first += seats_) {
    if (!allows(outcomes.subspan(first, seats_))) refuse(outcomes, first / seats_);
  }
}

bool OutcomeRules::allows(std::span<const double> outcome) const {
  double largest = others_.largest;
  double smallest = others_.smallest_positive;
  bool negative = false;
  for (const double stack : outcome) {
    negative |= stack < 0;
    largest = std::max(largest, stack);
    smallest = std::min(smallest, stack > 0 ? stack : smallest);
  }
  // A stack that is not a finite number shows in the chips.
  return !negative && std::abs(chips_in(outcome, scale_) - chips_) <= core::kChipSlack * chips_ &&
         largest / smallest <= core::kMaxStackRatio;
}

void OutcomeRules::refuse(std::span<const double> outcomes, std::size_t index) const {
  const auto outcome = outcomes.subspan(index * seats_, seats_);
  const std::string name =
      outcomes.size() == seats_ ? "the outcome" : "the " + core::ordinal(index) + " outcome";
  const core::AmountSummary own = core::check_amounts(outcome, "stack of " + name);
  if (const double chips = chips_in(outcome, scale_);
      std::abs(chips - chips_) > core::kChipSlack * chips_) {
    throw InvalidInput(name + " has " + core::spelled(chips / scale_) +
                       " chips, but the table has " + core::spelled(chips_ / scale_) +
                       ", and a hand neither makes nor loses any");
  }
  throw InvalidInput(name + " leaves stacks of " +
                     core::spelled(std::max(own.largest, others_.largest)) + " and " +
                     core::spelled(std::min(own.smallest_positive, others_.smallest_positive)) +
                     " in the field, but " + core::stack_ratio_rule());
}

}  // namespace payjump::engine
