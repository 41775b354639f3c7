#include "engine/exact/lattice_plan.hpp"

#include <algorithm>
#include <payjump/error.hpp>
#include <string>
#include <utility>

#include "core/platform/memory.hpp"
#include "core/wording.hpp"

namespace payjump::engine {

namespace {

constexpr std::string_view kAdvice = "use the method auto or full, which is within 1e-11";

/// Multiply-adds, of which a core does about 1e9 a second here.
constexpr double kMostWork = 2e11;

/// Classes times places. The lattice's counts, the tallies and the result each hold that many.
constexpr std::size_t kMostCells = 10'000'000;

/// Each place adds up to 1e-16 of rounding, and in a crowd of equal stacks it need not average out.
constexpr std::size_t kMostExactPlaces = 10'000;

std::string solving(std::size_t classes, std::size_t places) {
  return "the exact method, for " + std::to_string(classes) + " different stacks and " +
         std::to_string(places) + " places,";
}

[[noreturn]] void refuse_to_solve(std::size_t classes, std::size_t places, const std::string& why) {
  throw TooLarge(solving(classes, places) + " would " + why + ": " + std::string(kAdvice));
}

std::vector<StackClass> rarest_first(std::span<const StackClass> classes, std::size_t places) {
  if (places > kMostExactPlaces)
    refuse_to_solve(classes.size(), places,
                    "lose digits past " + core::counted(kMostExactPlaces, "place"));
  if (classes.size() * places > kMostCells)
    refuse_to_solve(classes.size(), places, "take too long");
  std::vector<StackClass> sorted(classes.begin(), classes.end());
  std::ranges::sort(sorted, {},
                    [](const StackClass& each) { return std::pair(each.players, each.stack); });
  return sorted;
}

/// How many of the first classes go in the block.
std::size_t block_classes(std::span<const StackClass> classes) {
  std::size_t count = 0;
  for (std::size_t states = 1; count < classes.size(); ++count) {
    states *= classes[count].players + 1;
    if (states > Block::kMostStates) break;
  }
  return count;
}

}  // namespace

LatticePlan::LatticePlan(std::span<const StackClass> classes, std::size_t places)
    : classes_(rarest_first(classes, places)),
      places_(places),
      inner_(block_classes(classes_)),
      outer_(std::span(classes_).subspan(inner_), places),
      block_(Lattice(std::span(classes_).first(inner_), places)) {
  double all_work = 0;
  for (std::size_t level = 0; level < outer_.levels(); ++level) {
    const double states = outer_.states(level) * static_cast<double>(width(level));
    room_[level % 2] = std::max(room_[level % 2], states);
    all_work += work(level);
  }
  if (bytes() > core::kSurelyFits)
    core::check_fits_in_memory(bytes(), solving(classes.size(), places), kAdvice);
  if (all_work > kMostWork) refuse_to_solve(classes.size(), places, "take too long");
}

double LatticePlan::work(std::size_t level) const {
  const std::size_t classes = outer_.classes().size();
  const std::size_t parents = std::min(level, classes) + inner_;
  return outer_.states(level) * static_cast<double>(width(level) * (parents + 2) + 4 * classes);
}

}  // namespace payjump::engine
