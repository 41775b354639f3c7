#include "solver/pushfold/game.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "analysis/hand/pots.hpp"

namespace payjump::solver {

Seats order_of_action(std::span<const double> stacks, std::optional<std::size_t> button) {
  Seats order;
  for (std::size_t step = 0; step < stacks.size(); ++step) {
    const std::size_t seat = (step + (button ? *button + 1 : 0)) % stacks.size();
    if (stacks[seat] > 0) order.push_back(seat);
  }
  // So far the blinds come first; heads-up, the big blind alone does.
  if (button && order.size() >= 2)
    std::rotate(order.begin(), order.begin() + (order.size() == 2 ? 1 : 2), order.end());
  return order;
}

Game::Game(std::span<const double> stacks, Seats order, const Blinds& blinds)
    : stacks_(stacks.begin(), stacks.end()), order_(std::move(order)) {
  const std::size_t last = turns() - 1;
  for (std::size_t turn = 0; turn <= last; ++turn) {
    const double blind = turn == last ? blinds.big : turn + 1 == last ? blinds.small : 0;
    live_[turn] = stacks[order_[turn]];
    posted_[turn] = std::min(live_[turn], blinds.ante + blind);
  }
  dead_ = std::min(blinds.big_blind_ante, live_[last] - posted_[last]);
  live_[last] = std::max(live_[last] - blinds.big_blind_ante, posted_[last]);
  largest_first_.resize(turns());
  std::iota(largest_first_.begin(), largest_first_.end(), 0);
  std::ranges::stable_sort(largest_first_, std::greater(),
                           [&](std::size_t turn) { return live_[turn]; });

  nodes_.push_back(node_of(0, 0));
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    const Node node = nodes_[index];
    const std::size_t turn = turn_of(node);
    // Decimal amounts that add up to a stack can miss it by a rounding.
    has_choice_[node] = effective_stack(node) * (1 - Showdowns().rounding) > posted_[turn];
    if (turn < last) nodes_.push_back(node_of(turn + 1, node));
    if (turn < last && has_choice(node)) nodes_.push_back(node_of(turn + 1, in_before(node)));
  }
  std::ranges::sort(nodes_);
}

double Game::effective_stack(Node node) const {
  const std::size_t own = turn_of(node);
  double most = 0;
  for (std::size_t turn = 0; turn < turns(); ++turn) {
    if (turn > own || (in_before(node) >> turn & 1) != 0) most = std::max(most, live_[turn]);
  }
  return std::min(most, live_[own]);
}

Places Game::simplified(Places places) const {
  constexpr int kLost = 15;
  Places simple = 0;
  int best = kLost;
  int rank = kLost;
  for (const std::size_t turn : largest_first_) {
    const int shown = place_of(turn, places);
    if (shown == 0) continue;
    rank -= int{shown < best};
    best = std::min(best, shown);
    simple += place(turn, shown == best ? rank : kLost);
  }
  return simple;
}

analysis::Ending Game::ending(Places places) const {
  analysis::PerSeat<double> bets{};
  analysis::PerSeat<double> dead{};
  analysis::PerSeat<int> ranks{};
  dead[order_.back()] = dead_;
  for (std::size_t turn = 0; turn < turns(); ++turn) {
    const std::size_t seat = order_[turn];
    ranks[seat] = place_of(turn, places);
    bets[seat] = ranks[seat] > 0 ? stacks_[seat] : posted_[turn] + dead[seat];
  }
  return analysis::settle(stacks_, {bets, std::span(ranks).first(stacks_.size()), dead});
}

}  // namespace payjump::solver
