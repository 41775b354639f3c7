#pragma once

#include <cstddef>
#include <vector>

#include "approx/table/table_grid.hpp"

namespace payjump::approx {

/// A table's integral on nodes fine enough for the whole field, in rising order.
std::vector<TableNode> fine_table_nodes(const core::LiveStacks& rest, std::size_t seats,
                                        double chips, const core::Ladder& ladder,
                                        const ErrorBudget& budget);

}  // namespace payjump::approx
