#pragma once

#include <span>

#include "approx/condense/condensed_field.hpp"
#include "approx/spectral/pay_jumps.hpp"
#include "core/ladder.hpp"

namespace payjump::approx {

/// Nothing makes the equities add up to the prizes but their being right, so that is a free check.
/// Throws std::logic_error if they miss by ten tolerances, rather than let a fault price a deal.
void check_pool(const CondensedField& field, std::span<const double> per_chip,
                const core::Ladder& ladder, const PayJumps& jumps, double tolerance);

/// The same for a row of `top` chances a chip for each representative: somebody takes each place.
void check_places(const CondensedField& field, std::span<const double> per_chip, std::size_t top,
                  double tolerance);

/// The same, given the sum of all the players' chances of each.
void check_places_are_taken(std::span<const double> taken, std::size_t players, double tolerance);

/// Throws that error for a miss, as a share of what is at stake, of over ten tolerances or NaN.
void check_miss(double miss, double tolerance);

}  // namespace payjump::approx
