#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <payjump/equities.hpp>
#include <payjump/error.hpp>
#include <payjump/event.hpp>

#include "core/limits.hpp"
#include "core/platform/parallel.hpp"
#include "core/wording.hpp"

namespace payjump {
namespace {

std::vector<std::size_t> counts_of(const StagesOptions& options, std::size_t paid) {
  constexpr std::size_t kEveryCountUpTo = 1000;
  std::vector<std::size_t> counts = options.at;
  for (const std::size_t count : counts) {
    if (count >= 2 && count <= options.entrants) continue;
    throw InvalidInput(fmt::format("`at` has {}, but each must be from 2 to the {}", count,
                                   core::counted(options.entrants, "entrant")),
                       {{"at"}});
  }
  if (counts.empty()) {
    for (std::size_t count = 2; count < options.entrants;
         count += count < kEveryCountUpTo ? 1 : count / 50)
      counts.push_back(count);
    for (const std::size_t count : {paid, paid + 1, options.entrants})
      counts.push_back(std::clamp<std::size_t>(count, 2, options.entrants));
  }
  std::ranges::sort(counts, std::greater());
  counts.erase(std::unique(counts.begin(), counts.end()), counts.end());
  return counts;
}

Stage stage_at(std::size_t players, const Payouts& payouts, const StagesOptions& options) {
  const auto worth = [&](std::vector<double> others, std::initializer_list<double> own) {
    others.insert(others.end(), own);
    return equities(Field(std::move(others)), payouts, {.threads = core::kOneThread}).values.back();
  };
  const double start = options.starting_stack;
  const double chips = options.entrants * start;
  const double average = chips / players;
  const std::vector<double> others = generated_stacks(players - 2, average, options.spread);
  Stage stage{players, average, worth(others, {average, average})};
  stage.starting_stack_equity = worth(
      generated_stacks(players - 1, (chips - start) / (players - 1), options.spread), {start});

  const double gain = worth(others, {2 * average}) - stage.average_equity;
  if (gain <= 10'000 * core::kFullTolerance * stage.average_equity) return stage;
  const double factor = (stage.average_equity - payouts.prize(players - 1)) / gain;
  stage.bubble_factor = factor;
  stage.risk_premium = factor / (factor + 1) - 0.5;
  return stage;
}

}  // namespace

std::vector<Stage> stages(const Payouts& payouts, const StagesOptions& options) {
  if (options.entrants < 2 || options.entrants > core::kMaxPlayers) {
    throw InvalidInput("give `entrants`, from 2 to " + core::grouped(core::kMaxPlayers),
                       {{"entrants"}});
  }
  if (!(options.starting_stack > 0 && std::isfinite(options.starting_stack * options.entrants)))
    throw InvalidInput("give a `starting_stack`, above 0", {{"starting_stack"}});
  const std::size_t paid = payouts.prizes().size();
  if (paid > options.entrants) {
    throw InvalidInput(fmt::format("`payouts` has {}, which is more than the `entrants`",
                                   core::counted(paid, "place")),
                       {{"entrants"}});
  }
  const std::vector<std::size_t> counts = counts_of(options, paid);
  std::vector<Stage> all(counts.size());
  core::for_each_task(counts.size(), options.threads,
                      [&](std::size_t at) { all[at] = stage_at(counts[at], payouts, options); });
  return all;
}

}  // namespace payjump
