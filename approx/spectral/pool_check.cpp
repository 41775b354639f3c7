#include "approx/spectral/pool_check.hpp"

#include <cmath>
#include <stdexcept>

#include "core/wording.hpp"

namespace payjump::approx {

void check_pool(const CondensedField& field, std::span<const double> per_chip,
                const core::Ladder& ladder, const PayJumps& jumps, double tolerance) {
  long double unpaid = 0;
  double at_stake = 0;  // the pool, unless the ladder rises
  for (const std::size_t place : jumps.between(0, ladder.paid())) {
    const double layer = (ladder[place] - ladder[place + 1]) * static_cast<double>(place + 1);
    unpaid += layer;
    at_stake += std::abs(layer);
  }
  for (std::size_t representative = 0; representative < per_chip.size(); ++representative) {
    unpaid -=
        field.weights()[representative] * field.stacks()[representative] * per_chip[representative];
  }
  const double miss = std::abs(static_cast<double>(unpaid)) / at_stake;
  if (miss <= 10 * tolerance) return;
  throw std::logic_error("the equities miss the prize pool by " + core::spelled(miss) +
                         " of it, which is a fault in payjump: please report this spot");
}

}  // namespace payjump::approx
