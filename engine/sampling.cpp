#include "engine/sampling.hpp"

#include <algorithm>
#include <memory>
#include <payjump/error.hpp>
#include <string>
#include <utility>

#include "core/platform/memory.hpp"
#include "engine/busts.hpp"
#include "engine/cashes.hpp"
#include "montecarlo/estimators/conditional.hpp"
#include "montecarlo/estimators/plain.hpp"

namespace payjump::engine {
namespace {

/// The tally, one block's sums, and the result's values and errors.
constexpr double kCopiesOfSampledPlaces = 4;

std::unique_ptr<montecarlo::Sampler> make_sampler(Estimator estimator, const Busts& busts,
                                                  std::span<const Payouts> ladders,
                                                  std::uint64_t seed) {
  montecarlo::Clocks clocks(busts.live_stacks(), seed);
  std::vector<montecarlo::TallyLadder> live;
  live.reserve(ladders.size());
  for (const Payouts& payouts : ladders) live.emplace_back(payouts, clocks.players());
  if (estimator == Estimator::plain) {
    return std::make_unique<montecarlo::PlainSampler>(std::move(clocks), std::move(live));
  }
  return std::make_unique<montecarlo::ConditionalSampler>(std::move(clocks), std::move(live));
}

/// Everyone's equities on one of the sampler's ladders, which was made from `payouts`.
SampledEquities read_equities(const montecarlo::Sampler& sampler, const montecarlo::Tally& tally,
                              std::size_t ladder, const Busts& busts, const Payouts& payouts) {
  std::vector<double> values = core::zeroed_vector(sampler.players());
  std::vector<double> errors = core::zeroed_vector(sampler.players());
  for (std::size_t player = 0; player < sampler.players(); ++player) {
    const montecarlo::Estimate equity = sampler.equity(tally, ladder, player);
    values[player] = equity.value;
    errors[player] = equity.standard_error;
  }
  return {busts.equities(std::move(values), payouts), busts.spread(std::move(errors)), {}};
}

/// Empty on a rank that does not lead.
std::vector<SampledEquities> run_ladders(const Field& field, std::span<const Payouts> ladders,
                                         const SamplingOptions& options,
                                         montecarlo::RunSupport support) {
  const Estimator estimator = estimator_for_equities(options);
  const Busts busts(field);
  const auto sampler = make_sampler(estimator, busts, ladders, options.seed);
  const auto run = montecarlo::run(*sampler, options, std::move(support));
  std::vector<SampledEquities> results;
  for (std::size_t ladder = 0; run && ladder < ladders.size(); ++ladder) {
    results.push_back(read_equities(*sampler, run->tally, ladder, busts, ladders[ladder]));
    results.back().summary = {estimator, run->tally.samples, options.seed, run->stopped_by};
  }
  return results;
}

}  // namespace

Estimator estimator_for_equities(const SamplingOptions& options) {
  return options.estimator.value_or(Estimator::conditional);
}

Estimator estimator_for_places(const SamplingOptions& options) {
  if (options.estimator == Estimator::conditional) {
    throw InvalidInput("the conditional estimator gives equities only; places need the plain one");
  }
  return Estimator::plain;
}

std::vector<SampledEquities> sample_ladders(const Field& field, std::span<const Payouts> ladders,
                                            const SamplingOptions& options) {
  if (ladders.empty()) return {};
  return run_ladders(field, ladders, options, {});
}

std::optional<SampledEquities> sample_equities(const Field& field, const Payouts& payouts,
                                               const SamplingOptions& options,
                                               montecarlo::RunSupport support) {
  auto results = run_ladders(field, {&payouts, 1}, options, std::move(support));
  if (results.empty()) return std::nullopt;
  return std::move(results.front());
}

std::optional<SampledPlaces> sample_places(const Field& field, const Payouts& payouts,
                                           std::size_t top, const SamplingOptions& options,
                                           montecarlo::RunSupport support) {
  const Estimator estimator = estimator_for_places(options);
  top = std::min(top, field.players());
  const double bytes = kCopiesOfSampledPlaces * sizeof(double) * field.players() * top;
  core::check_fits_in_memory(bytes,
                             "sampling " + std::to_string(top) + " places for each of " +
                                 std::to_string(field.players()) + " players",
                             "ask for fewer of the top places");
  const core::MemoryClaim claim(bytes);

  const Busts busts(field);
  const std::size_t live = field.live_players();
  const std::size_t live_top = std::min(top, live);
  const Payouts cashes = one_for_a_cash(payouts, field.players());
  const montecarlo::PlaceSampler sampler({busts.live_stacks(), options.seed}, {cashes, live},
                                         live_top);
  const auto run = montecarlo::run(sampler, options, std::move(support));
  if (!run) return std::nullopt;

  std::vector<double> chances(live * live_top), errors(live * top);
  for (std::size_t player = 0; player < live; ++player) {
    for (std::size_t place = 0; place < live_top; ++place) {
      const montecarlo::Estimate chance = sampler.chance(run->tally, player, place);
      chances[player * live_top + place] = chance.value;
      errors[player * top + place] = chance.standard_error;
    }
  }
  SampledEquities cashing = read_equities(sampler, run->tally, 0, busts, cashes);
  return SampledPlaces{busts.places(std::move(chances), top),
                       busts.spread(std::move(errors), top),
                       top,
                       std::move(cashing.values),
                       std::move(cashing.standard_errors),
                       {estimator, run->tally.samples, options.seed, run->stopped_by}};
}

}  // namespace payjump::engine

namespace payjump {

SampledEquities sample_equities(const Field& field, const Payouts& payouts,
                                const SamplingOptions& options) {
  return *engine::sample_equities(field, payouts, options, {});
}

SampledPlaces sample_places(const Field& field, const Payouts& payouts, std::size_t top,
                            const SamplingOptions& options) {
  return *engine::sample_places(field, payouts, top, options, {});
}

}  // namespace payjump
