#include "engine/finishing_chances.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <payjump/error.hpp>
#include <string>
#include <utility>

#include "core/huge_pages.hpp"
#include "core/limits.hpp"
#include "core/parallel.hpp"
#include "engine/block.hpp"
#include "engine/block_sweep.hpp"
#include "engine/lattice.hpp"

namespace payjump {

namespace {

constexpr std::string_view kAdvice = "use the method auto or full, which is within 1e-11";

/// Multiply-adds, of which a core does about 1e9 a second here.
constexpr double kMostWork = 2e11;

/// Each place adds up to 1e-16 of rounding, and in a crowd of equal stacks it need not average out.
constexpr std::size_t kMostExactPlaces = 10'000;

constexpr double kWorkPerTask = 4e5;
constexpr std::size_t kMostTasks = 64;

std::string solving(std::size_t classes, std::size_t places) {
  return "the exact method, for " + std::to_string(classes) + " different stacks and " +
         std::to_string(places) + " places,";
}

/// How many of the classes, rarest first, go in the block.
std::size_t block_classes(std::span<const StackClass> classes) {
  std::size_t count = 0;
  for (std::size_t states = 1; count < classes.size(); ++count) {
    states *= classes[count].players + 1;
    if (states > Block::kMostStates) break;
  }
  return count;
}

/// A state's rate is its chance over the chips left in it. Times a stack, that is the chance that
/// the state comes about and that player takes the next place.
class Solver {
 public:
  Solver(std::span<const StackClass> classes, std::size_t places)
      : classes_(classes),
        places_(places),
        inner_(block_classes(classes)),
        outer_(classes.subspan(inner_), places),
        block_(Lattice(classes.first(inner_), places)) {}

  std::vector<double> solve(unsigned threads) {
    make_room();
    std::vector<double> per_chip(classes_.size() * places_);
    for (std::size_t level = 0; level < outer_.levels(); ++level) {
      sweep_level(level, threads, per_chip);
    }
    return per_chip;
  }

 private:
  [[nodiscard]] std::size_t width(std::size_t level) const {
    return block_.states_in(places_ - level);
  }

  [[nodiscard]] double work(std::size_t level) const {
    const std::size_t classes = outer_.classes().size();
    const std::size_t parents = std::min(level, classes) + inner_;
    return outer_.states(level) * static_cast<double>(width(level) * (parents + 2) + 4 * classes);
  }

  void make_room() {
    std::array<double, 2> largest{};
    double all_work = 0;
    for (std::size_t level = 0; level < outer_.levels(); ++level) {
      const double states = outer_.states(level) * static_cast<double>(width(level));
      largest[level % 2] = std::max(largest[level % 2], states);
      all_work += work(level);
    }
    if (all_work > kWorkPerTask) {
      const std::string what = solving(classes_.size(), places_);
      check_fits_in_memory((largest[0] + largest[1]) * sizeof(double), what, kAdvice);
      if (all_work > kMostWork)
        throw TooLarge(what + " would take too long: " + std::string(kAdvice));
    }
    for (std::size_t i = 0; i < 2; ++i) {
      const auto states = static_cast<std::size_t>(largest[i]);
      rates_[i] = std::make_unique_for_overwrite<double[]>(states);
      prefer_huge_pages(rates_[i].get(), states);
    }
  }

  void sweep_level(std::size_t level, unsigned threads, std::span<double> per_chip) {
    const auto states = static_cast<std::size_t>(outer_.states(level));
    const auto wanted = static_cast<std::size_t>(work(level) / kWorkPerTask);
    const std::size_t tasks = std::clamp<std::size_t>(wanted, 1, std::min(states, kMostTasks));
    const std::size_t depth = std::min(places_ - level, block_.level_starts.size() - 1);
    const LevelSweep sweep{.outer = outer_,
                           .block = block_,
                           .level = level,
                           .depth = depth,
                           .parents = rates_[1 - level % 2].get(),
                           .parent_width = level > 0 ? width(level - 1) : 0,
                           .rates = rates_[level % 2].get()};
    std::vector<std::vector<double>> tallies(tasks);
    for_each_task(tasks, threads, [&](std::size_t task) {
      tallies[task] = sweep_blocks(sweep, states * task / tasks, states * (task + 1) / tasks);
    });
    for (const std::vector<double>& tally : tallies) {
      for (std::size_t index = 0; index < classes_.size(); ++index) {
        for (std::size_t step = 0; step < depth; ++step) {
          per_chip[index * places_ + level + step] += tally[index * depth + step];
        }
      }
    }
  }

  std::span<const StackClass> classes_;
  std::size_t places_;
  std::size_t inner_;
  Lattice outer_;
  Block block_;
  std::array<std::unique_ptr<double[]>, 2> rates_;  // of the even and the odd levels
};

}  // namespace

std::vector<double> finishing_chances(std::span<const StackClass> classes, std::size_t places,
                                      unsigned threads) {
  if (places > kMostExactPlaces) {
    throw TooLarge(solving(classes.size(), places) +
                   " would lose digits past 10,000 places: " + std::string(kAdvice));
  }
  // The lattice's counts, the tallies and the result each hold a row for every class.
  const double rows = static_cast<double>(classes.size()) * static_cast<double>(places + 1);
  if (rows > 1e7) {
    throw TooLarge(solving(classes.size(), places) +
                   " would take too long: " + std::string(kAdvice));
  }

  std::vector<std::size_t> order(classes.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return std::pair(classes[a].players, a) < std::pair(classes[b].players, b);
  });
  std::vector<StackClass> rarest_first;
  rarest_first.reserve(classes.size());
  for (const std::size_t index : order) rarest_first.push_back(classes[index]);
  const std::vector<double> per_chip = Solver(rarest_first, places).solve(threads);

  std::vector<double> chances(per_chip.size());
  for (std::size_t place = 0; place < places; ++place) {
    // Someone takes each place. Holding to that undoes the rounding that all classes share.
    long double total = 0;
    for (std::size_t index = 0; index < classes.size(); ++index) {
      total += rarest_first[index].stack * per_chip[index * places + place];
    }
    for (std::size_t index = 0; index < classes.size(); ++index) {
      const auto [stack, players] = rarest_first[index];
      chances[order[index] * places + place] =
          stack * per_chip[index * places + place] / static_cast<double>(total * players);
    }
  }
  return chances;
}

}  // namespace payjump
