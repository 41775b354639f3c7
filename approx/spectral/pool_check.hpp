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

}  // namespace payjump::approx
