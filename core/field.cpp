#include <payjump/error.hpp>
#include <payjump/field.hpp>
#include <string>
#include <utility>

#include "core/amounts.hpp"

namespace payjump {

Field::Field(std::vector<double> stacks) : stacks_(std::move(stacks)) {
  const core::AmountSummary summary = core::check_stacks(stacks_);
  live_players_ = summary.positive;
  largest_stack_ = summary.largest;
  smallest_live_stack_ = summary.smallest_positive;
}

Field::Field(std::vector<double> stacks, std::vector<double> stacks_before)
    : Field(std::move(stacks)) {
  if (stacks_before.empty()) return;
  if (stacks_before.size() != players()) {
    throw InvalidInput("there are " + std::to_string(stacks_before.size()) +
                       " stacks before the hand, but there must be one for each of the " +
                       std::to_string(players()) + " players");
  }
  core::check_amounts(stacks_before, "stack before the hand");
  stacks_before_ = std::move(stacks_before);
}

}  // namespace payjump
