#pragma once

#include <cstddef>
#include <vector>

#include "core/live_stacks.hpp"

namespace payjump {

/// Players with the same stack, whom the exact solver need not tell apart.
struct StackClass {
  double stack = 0;
  std::size_t players = 0;
};

/// In rising order of stack.
std::vector<StackClass> stack_classes(const LiveStacks& stacks);

}  // namespace payjump
