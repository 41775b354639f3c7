#include "montecarlo/estimators/tally_ladder.hpp"

#include <algorithm>
#include <cmath>

namespace payjump::montecarlo {

TallyLadder::TallyLadder(const Payouts& payouts, std::size_t players)
    : last_prize(payouts.prize(players - 1)) {
  const auto paid = payouts.prizes().first(std::min(players, payouts.prizes().size()));
  const double largest = *std::max_element(paid.begin(), paid.end());
  if (largest > 0) unit = std::ldexp(1, std::ilogb(largest));
  never_rises = std::is_sorted(paid.rbegin(), paid.rend());

  prizes.reserve(paid.size());
  for (const double prize : paid) {
    prizes.push_back((prize - last_prize) / unit);
    least = std::min(least, prizes.back());
    most = std::max(most, prizes.back());
  }
  while (!prizes.empty() && prizes.back() == 0) prizes.pop_back();

  jumps = prizes;
  for (std::size_t place = 1; place < prizes.size(); ++place) jumps[place - 1] -= prizes[place];
}

}  // namespace payjump::montecarlo
