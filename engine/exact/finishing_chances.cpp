#include "engine/exact/finishing_chances.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "core/numeric/double_double.hpp"
#include "core/platform/memory.hpp"
#include "core/platform/parallel.hpp"
#include "engine/exact/block_sweep.hpp"
#include "engine/exact/lattice_plan.hpp"

namespace payjump::engine {

namespace {

constexpr double kWorkPerTask = 4e5;
constexpr std::size_t kMostTasks = 64;

/// Adds a level's tallies to each class's row of `per_chip`.
void sweep_level(const LatticePlan& plan, const LevelSweep& sweep, unsigned threads,
                 std::span<double> per_chip) {
  const auto states = static_cast<std::size_t>(plan.outer().states(sweep.level));
  const auto wanted = static_cast<std::size_t>(plan.work(sweep.level) / kWorkPerTask);
  const std::size_t tasks = std::clamp<std::size_t>(wanted, 1, std::min(states, kMostTasks));
  std::vector<std::vector<double>> tallies(tasks);
  core::for_each_task(tasks, threads, [&](std::size_t task) {
    tallies[task] = sweep_blocks(sweep, states * task / tasks, states * (task + 1) / tasks);
  });

  const std::size_t places = per_chip.size() / plan.classes().size();
  for (const std::vector<double>& tally : tallies) {
    for (std::size_t index = 0; index < plan.classes().size(); ++index) {
      for (std::size_t step = 0; step < sweep.depth; ++step) {
        per_chip[index * places + sweep.level + step] += tally[index * sweep.depth + step];
      }
    }
  }
}

/// A row for each of the plan's classes: the chance that it takes each place, over its stack.
///
/// A state's rate is its chance over the chips left in it. Times a stack, that is the chance that
/// the state comes about and that player takes the next place.
std::vector<double> chances_per_chip(const LatticePlan& plan, std::size_t places,
                                     unsigned threads) {
  const core::MemoryClaim claim(plan.bytes());
  std::array<std::unique_ptr<double[]>, 2> rates;  // of the even and the odd levels
  for (std::size_t parity = 0; parity < 2; ++parity) {
    const auto states = static_cast<std::size_t>(plan.room()[parity]);
    rates[parity] = std::make_unique_for_overwrite<double[]>(states);
    core::prefer_huge_pages(rates[parity].get(), states);
  }
  std::vector<double> per_chip(plan.classes().size() * places);
  for (std::size_t level = 0; level < plan.outer().levels(); ++level) {
    const LevelSweep sweep{.outer = plan.outer(),
                           .block = plan.block(),
                           .level = level,
                           .depth = std::min(places - level, plan.block().level_starts.size() - 1),
                           .parents = rates[1 - level % 2].get(),
                           .parent_width = level > 0 ? plan.width(level - 1) : 0,
                           .rates = rates[level % 2].get()};
    sweep_level(plan, sweep, threads, per_chip);
  }
  return per_chip;
}

}  // namespace

std::vector<double> finishing_chances(std::span<const StackClass> classes, std::size_t places,
                                      unsigned threads) {
  const LatticePlan plan(classes, places);
  const std::vector<double> per_chip = chances_per_chip(plan, places, threads);

  // Someone takes each place. Holding to that undoes the rounding that all classes share.
  std::vector<core::PreciseSum> totals(places);
  for (std::size_t index = 0; index < classes.size(); ++index) {
    for (std::size_t place = 0; place < places; ++place) {
      totals[place] += plan.classes()[index].stack * per_chip[index * places + place];
    }
  }
  std::vector<double> chances(per_chip.size());
  for (std::size_t index = 0; index < classes.size(); ++index) {
    const auto [stack, players] = plan.classes()[index];
    double* row = &chances[class_of(stack, classes) * places];
    for (std::size_t place = 0; place < places; ++place) {
      row[place] =
          stack * per_chip[index * places + place] / (totals[place].precisely() * players).high;
    }
  }
  return chances;
}

}  // namespace payjump::engine
