#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/exact/stack_classes.hpp"

namespace payjump::engine {

/// A row for each class of one member's chances of the first `places` places, by dynamic
/// programming over who took the places above. The classes rise in stack. Throws as LatticePlan
/// does.
std::vector<double> finishing_chances(std::span<const StackClass> classes, std::size_t places,
                                      unsigned threads);

}  // namespace payjump::engine
