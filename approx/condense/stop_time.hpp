#pragma once

#include <cstddef>
#include <span>

#include "approx/condense/cells.hpp"

namespace payjump::approx {

/// A time by which `paid` clocks have finished, but for a chance of exp(-log_accuracy). Integrating
/// further would only add rounding noise. `paid` is at most the number of players.
double stop_time(const CellGrid& grid, std::span<const Cell> moments, std::size_t paid,
                 double log_accuracy);

}  // namespace payjump::approx
