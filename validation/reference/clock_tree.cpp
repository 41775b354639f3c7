#include "validation/reference/clock_tree.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace payjump::validation {
namespace {

/// The sum over counts c of chances(c) * values(shift + c).
DoubleDouble expectation(const CountWindow& chances, const CountWindow& values, std::size_t shift) {
  const std::size_t from = std::max(shift + chances.first, values.first);
  const std::size_t to = std::min(shift + chances.end(), values.end());
  core::PreciseSum sum;
  for (std::size_t count = from; count < to; ++count) {
    sum += chances.values[count - shift - chances.first] * values.values[count - values.first];
  }
  return sum.precisely();
}

/// A parent's values by its own count, as one child sees them: averaged over the sibling's count.
CountWindow seen_from(const CountWindow& child, const CountWindow& sibling,
                      const CountWindow& parent_values) {
  CountWindow seen = child;
  for (std::size_t count = child.first; count < child.end(); ++count) {
    seen.values[count - child.first] = expectation(sibling, parent_values, count);
  }
  return seen;
}

}  // namespace

ClockTree::ClockTree(std::span<const StackGroup> groups, double time, std::size_t places,
                     double negligible)
    : groups_(groups), places_(places), negligible_(negligible), nodes_(2 * groups.size()) {
  for (std::size_t group = 0; group < groups.size(); ++group) {
    nodes_[groups.size() + group] = count_in(groups[group], time);
  }
  for (std::size_t node = groups.size() - 1; node > 0; --node) {
    nodes_[node] = add(nodes_[2 * node], nodes_[2 * node + 1]);
  }
}

std::vector<double> ClockTree::next_prizes(std::span<const double> prizes) const {
  // The expected prize given each node's count, from the root down.
  std::vector<CountWindow> given(nodes_.size());
  given[1].first = nodes_[1].first;
  for (std::size_t count = given[1].first; count < std::min(nodes_[1].end(), prizes.size());
       ++count) {
    given[1].values.emplace_back(prizes[count]);
  }
  std::vector<double> result(groups_.size());
  if (given[1].values.empty()) return result;
  for (std::size_t node = 2; node < nodes_.size(); ++node) {
    given[node] = seen_from(nodes_[node], nodes_[node ^ 1], given[node / 2]);
  }
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    result[group] = expectation(while_waiting(group), given[groups_.size() + group], 0).high;
  }
  return result;
}

std::vector<CountWindow> ClockTree::next_places() const {
  // The chances of the count outside each node, from the root down.
  std::vector<CountWindow> outside(nodes_.size());
  outside[1].values = {1};
  for (std::size_t node = 2; node < nodes_.size(); ++node) {
    outside[node] = add(outside[node / 2], nodes_[node ^ 1]);
  }
  std::vector<CountWindow> result(groups_.size());
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    result[group] = add(outside[groups_.size() + group], while_waiting(group));
  }
  return result;
}

// Binomial chances, built outwards from the likeliest count so that none overflows.
CountWindow ClockTree::count_in(const StackGroup& group, double time) const {
  const std::size_t players = group.players;
  // Rounding the odds only moves a stack by a last digit, so a double will do for them.
  const double odds = std::expm1(std::min(group.stack * time, 500.0));
  const auto likeliest =
      std::min(players, static_cast<std::size_t>((players + 1) * (odds / (1 + odds))));
  CountWindow chances{likeliest, {1}};
  std::vector<DoubleDouble>& values = chances.values;
  for (; chances.first > 0 && values.back() > negligible_; --chances.first) {
    values.push_back(values.back() * chances.first / (players - chances.first + 1) / odds);
  }
  std::reverse(values.begin(), values.end());
  for (std::size_t count = likeliest; count < players && values.back() > negligible_; ++count) {
    values.push_back(values.back() * (players - count) * odds / (count + 1));
  }
  const DoubleDouble scale = 1 / std::accumulate(values.begin(), values.end(), DoubleDouble());
  for (DoubleDouble& value : values) value = value * scale;
  trim(chances);
  return chances;
}

CountWindow ClockTree::add(const CountWindow& left, const CountWindow& right) const {
  CountWindow sum{left.first + right.first, {}};
  if (left.values.empty() || right.values.empty() || sum.first >= places_) return sum;
  sum.values.resize(std::min(left.values.size() + right.values.size() - 1, places_ - sum.first));
  for (std::size_t total = 0; total < sum.values.size(); ++total) {
    core::PreciseSum chance;
    const std::size_t from = total - std::min(total, right.values.size() - 1);
    const std::size_t to = std::min(total + 1, left.values.size());
    for (std::size_t part = from; part < to; ++part) {
      chance += left.values[part] * right.values[total - part];
    }
    sum.values[total] = chance.precisely();
  }
  trim(sum);
  return sum;
}

// The chance of each count in a group, with one given player not among those who have finished.
CountWindow ClockTree::while_waiting(std::size_t group) const {
  CountWindow chances = nodes_[groups_.size() + group];
  const double players = groups_[group].players;
  for (std::size_t count = chances.first; count < chances.end(); ++count) {
    DoubleDouble& chance = chances.values[count - chances.first];
    chance = chance * (players - count) / players;
  }
  return chances;
}

void ClockTree::trim(CountWindow& chances) const {
  std::vector<DoubleDouble>& values = chances.values;
  while (!values.empty() && (chances.end() > places_ || values.back() < negligible_)) {
    values.pop_back();
  }
  const auto kept =
      std::ranges::find_if(values, [&](DoubleDouble chance) { return chance >= negligible_; });
  chances.first += kept - values.begin();
  values.erase(values.begin(), kept);
}

}  // namespace payjump::validation
