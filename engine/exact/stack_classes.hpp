#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/live_stacks.hpp"

namespace payjump::engine {

/// Players with the same stack, whom the exact solver need not tell apart.
struct StackClass {
  double stack = 0;
  std::size_t players = 0;
};

/// In rising order of stack.
std::vector<StackClass> stack_classes(const core::LiveStacks& stacks);

/// The index among those of the class with this stack.
std::size_t class_of(double stack, std::span<const StackClass> classes);

}  // namespace payjump::engine
