#pragma once

#include <span>

#include "approx/condense/cells.hpp"

namespace payjump::approx {

// Between the cells of one octave and the ChebyshevNodes that span it.

/// The weights at which the nodes stand for the players whose cell moments are given: both sum any
/// polynomial of lower degree to the same total.
void weigh_nodes(std::span<const Cell> moments, std::span<double> weights);

/// The polynomial through the nodes' values, written out in each cell that holds a player.
void interpolate_to_cells(std::span<const double> values, std::span<const Cell> moments,
                          std::span<Cell> polynomials);

}  // namespace payjump::approx
