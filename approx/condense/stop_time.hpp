#pragma once

#include <cstddef>
#include <span>

#include "approx/condense/cells.hpp"

namespace payjump {

/// A time by which `paid` clocks have rung, but for a chance of exp(-digits). Integrating further
/// would only add rounding noise. `paid` is at most the number of players.
double horizon(const CellGrid& grid, std::span<const Cell> moments, std::size_t paid,
               double digits);

}  // namespace payjump
