#include "engine/exact/stack_classes.hpp"

#include <algorithm>

namespace payjump::engine {

std::vector<StackClass> stack_classes(const core::LiveStacks& stacks) {
  std::vector<double> sorted(stacks.unscaled.begin(), stacks.unscaled.end());
  std::sort(sorted.begin(), sorted.end());
  std::vector<StackClass> classes;
  classes.reserve(std::min<std::size_t>(sorted.size(), 64));
  for (auto first = sorted.begin(); first != sorted.end();) {
    const auto end =
        std::find_if(first, sorted.end(), [&](double stack) { return stack > *first; });
    classes.push_back({*first * stacks.scale, static_cast<std::size_t>(end - first)});
    first = end;
  }
  return classes;
}

std::size_t class_of(double stack, std::span<const StackClass> classes) {
  return std::ranges::lower_bound(classes, stack, {}, &StackClass::stack) - classes.begin();
}

}  // namespace payjump::engine
