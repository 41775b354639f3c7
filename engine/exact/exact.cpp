#include "engine/exact/exact.hpp"

#include <algorithm>

#include "core/numeric/double_double.hpp"
#include "core/platform/memory.hpp"
#include "engine/exact/finishing_chances.hpp"
#include "engine/exact/lattice_plan.hpp"
#include "engine/exact/stack_classes.hpp"

namespace payjump::engine {

namespace {

/// Gives each player their class's row of `width` values.
void deal_out(const core::LiveStacks& stacks, std::span<const StackClass> classes,
              std::span<const double> rows, std::size_t width, std::span<double> values) {
  for (std::size_t player = 0; player < stacks.size(); ++player) {
    std::copy_n(&rows[class_of(stacks[player], classes) * width], width, &values[player * width]);
  }
}

}  // namespace

double check_exact_fits(const core::LiveStacks& stacks, std::size_t places) {
  return LatticePlan(stack_classes(stacks), places).bytes();
}

void exact_equities(const core::LiveStacks& stacks, const core::Ladder& ladder, unsigned threads,
                    std::span<double> equities) {
  const std::vector<StackClass> classes = stack_classes(stacks);
  const std::vector<double> chances = finishing_chances(classes, ladder.paid(), threads);
  std::vector<double> by_class(classes.size());
  for (std::size_t index = 0; index < classes.size(); ++index) {
    core::PreciseSum expected;
    for (std::size_t place = 0; place < ladder.paid(); ++place) {
      expected += chances[index * ladder.paid() + place] * ladder[place];
    }
    by_class[index] = ladder.to_money()(expected.value());
  }
  deal_out(stacks, classes, by_class, 1, equities);
}

std::vector<double> exact_places(const core::LiveStacks& stacks, std::size_t top,
                                 unsigned threads) {
  const std::vector<StackClass> classes = stack_classes(stacks);
  const std::vector<double> by_class = finishing_chances(classes, top, threads);
  std::vector<double> chances = core::zeroed_vector(stacks.size() * top);
  deal_out(stacks, classes, by_class, top, chances);
  return chances;
}

}  // namespace payjump::engine
