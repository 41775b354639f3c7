#pragma once

#include <algorithm>
#include <cstddef>
#include <payjump/payouts.hpp>
#include <utility>
#include <vector>

namespace payjump::engine {

/// The chance of cashing is the equity in this ladder, which pays 1 wherever `payouts` pays at all.
inline Payouts one_for_a_cash(const Payouts& payouts, std::size_t players) {
  std::vector<double> pays(std::min(players, payouts.prizes().size()));
  for (std::size_t place = 0; place < pays.size(); ++place) {
    pays[place] = payouts.prize(place) > 0 ? 1 : 0;
  }
  return Payouts(std::move(pays));
}

}  // namespace payjump::engine
