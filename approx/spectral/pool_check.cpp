#include "approx/spectral/pool_check.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "core/numeric/double_double.hpp"
#include "core/wording.hpp"

namespace payjump::approx {

void check_pool(const CondensedField& field, std::span<const double> per_chip,
                const core::Ladder& ladder, const PayJumps& jumps, double tolerance) {
  core::PreciseSum unpaid;
  double at_stake = 0;  // the pool, unless the ladder rises
  for (const std::size_t place : jumps.between(0, ladder.paid())) {
    const double layer = (ladder[place] - ladder[place + 1]) * static_cast<double>(place + 1);
    unpaid += layer;
    at_stake += std::abs(layer);
  }
  for (std::size_t representative = 0; representative < per_chip.size(); ++representative) {
    unpaid += -field.weights()[representative] * field.stacks()[representative] *
              per_chip[representative];
  }
  check_miss(std::abs(unpaid.value()) / at_stake, tolerance);
}

void check_places(const CondensedField& field, std::span<const double> per_chip, std::size_t top,
                  double tolerance) {
  std::vector<double> taken(top);
  const std::vector<double> chips = field.blend_of_everyone().chips;
  for (std::size_t representative = 0; representative < chips.size(); ++representative) {
    for (std::size_t place = 0; place < top; ++place)
      taken[place] += chips[representative] * per_chip[representative * top + place];
  }
  check_places_are_taken(taken, field.players(), tolerance);
}

void check_places_are_taken(std::span<const double> taken, std::size_t players, double tolerance) {
  // Each place's prize would be paid out in full. Its chances are promised to within the tolerance
  // each.
  for (const double chance : taken)
    check_miss(std::abs(chance - 1), tolerance * std::max(1.0, std::sqrt(players) / 10));
}

void check_miss(double miss, double tolerance) {
  if (miss <= 10 * tolerance) return;
  throw std::logic_error("the equities miss the prize pool by " + core::spelled(miss) +
                         " of it, which is a fault in payjump: please report this spot");
}

}  // namespace payjump::approx
