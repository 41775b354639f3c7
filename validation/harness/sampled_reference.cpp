#include "validation/harness/sampled_reference.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

#include "engine/sampling.hpp"

namespace payjump::validation {
namespace {

/// For each ladder, the standard deviation of the prize that each player wins in one tournament.
std::vector<std::vector<double>> prize_deviations(const Field& field,
                                                  std::span<const Payouts> ladders,
                                                  std::span<const Precise> truths) {
  std::vector<Payouts> squared;
  for (const Payouts& ladder : ladders) {
    std::vector<double> squares;
    for (const double prize : ladder.prizes()) squares.push_back(prize * prize);
    squared.emplace_back(squares);
  }
  const std::vector<Precise> mean_squares = reference_equities(field, squared);
  std::vector<std::vector<double>> deviations(ladders.size());
  for (std::size_t ladder = 0; ladder < ladders.size(); ++ladder) {
    for (std::size_t player = 0; player < field.players(); ++player) {
      const double mean = truths[ladder][player];
      deviations[ladder].push_back(
          std::sqrt(std::max(0.0, mean_squares[ladder][player] - mean * mean)));
    }
  }
  return deviations;
}

double plain_equivalent(std::span<const double> deviations, std::span<const double> errors) {
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t player = 0; player < errors.size(); ++player) {
    least = std::min(least, std::pow(deviations[player] / errors[player], 2));
  }
  return least;
}

/// Pilot runs measure what the conditional estimator gains for the player whom it helps least.
std::uint64_t conditional_samples_for(double tournaments, const Field& field,
                                      std::span<const Payouts> ladders,
                                      std::span<const std::vector<double>> deviations,
                                      SamplingOptions options) {
  // A run of any length estimates its variance to about 8%, from a few hundred batches. So there
  // are several pilots, and a margin that covers the main run's own estimate as well.
  constexpr int kPilots = 8;
  constexpr double kPilotSamples = 20'000;
  constexpr double kMargin = 1.25;
  options.samples = static_cast<std::uint64_t>(kPilotSamples);
  double share = 0;  // Of the plain tournaments' number.
  for (int pilot = 0; pilot < kPilots; ++pilot) {
    --options.seed;
    const std::vector<SampledEquities> runs = engine::sample_ladders(field, ladders, options);
    double worth = std::numeric_limits<double>::infinity();
    for (std::size_t ladder = 0; ladder < ladders.size(); ++ladder) {
      worth = std::min(worth, plain_equivalent(deviations[ladder], runs[ladder].standard_errors));
    }
    share += kPilotSamples / worth / kPilots;
  }
  return static_cast<std::uint64_t>(std::max(kPilotSamples, kMargin * share * tournaments));
}

/// The APD that an exact method would show against a sample with these standard errors.
Errors noise_apd(std::vector<double> errors, const Precise& truth) {
  std::transform(errors.begin(), errors.end(), truth.begin(), errors.begin(), std::divides<>());
  return in_percent(expected_errors(errors));
}

/// A plain sample's errors are known without looking at it.
Errors plain_apd(std::vector<double> deviations, const Precise& truth, double tournaments) {
  for (double& deviation : deviations) deviation /= std::sqrt(tournaments);
  return noise_apd(std::move(deviations), truth);
}

SamplingNoise noise_of(const SampledEquities& run, const Precise& truth,
                       const std::vector<double>& deviations) {
  if (run.summary.estimator == Estimator::plain) {
    const auto tournaments = static_cast<double>(run.summary.samples);
    return {run.summary, tournaments, plain_apd(deviations, truth, tournaments)};
  }
  return {run.summary, plain_equivalent(deviations, run.standard_errors),
          noise_apd(run.standard_errors, truth)};
}

}  // namespace

std::vector<SampledReference> sampled_references(const Field& field,
                                                 std::span<const Payouts> ladders,
                                                 std::span<const Precise> truths,
                                                 const SamplingPlan& plan) {
  if (plan.on_field) plan.on_field(field.players());
  SamplingOptions options = plan.options;
  const auto deviations = prize_deviations(field, ladders, truths);
  if (plan.as_precise_as) {
    options.samples =
        options.estimator == Estimator::plain
            ? *plan.as_precise_as
            : conditional_samples_for(*plan.as_precise_as, field, ladders, deviations, options);
  }
  const std::vector<SampledEquities> runs = engine::sample_ladders(field, ladders, options);
  std::vector<SampledReference> references;
  for (std::size_t ladder = 0; ladder < ladders.size(); ++ladder) {
    const SampledEquities& run = runs[ladder];
    references.push_back({{run.values.begin(), run.values.end()},
                          noise_of(run, truths[ladder], deviations[ladder])});
  }
  return references;
}

std::vector<Errors> plain_noise(const Field& field, std::span<const Payouts> ladders,
                                std::span<const Precise> truths, double tournaments) {
  const auto deviations = prize_deviations(field, ladders, truths);
  std::vector<Errors> noise(ladders.size());
  for (std::size_t ladder = 0; ladder < ladders.size(); ++ladder) {
    noise[ladder] = plain_apd(deviations[ladder], truths[ladder], tournaments);
  }
  return noise;
}

Errors expected_errors(std::span<const double> deviations) {
  const double sum = std::accumulate(deviations.begin(), deviations.end(), 0.0);
  Errors expected{std::sqrt(2 / std::numbers::pi) * sum / deviations.size(), 0};

  // The expected maximum is the integral over x of the chance that some error is larger than x.
  constexpr int kSteps = 400;
  const double step = 8 * *std::max_element(deviations.begin(), deviations.end()) / kSteps;
  for (int index = 0; index < kSteps && step > 0; ++index) {
    double all_within = 1;
    for (const double deviation : deviations) {
      all_within *= std::erf((index + 0.5) * step / (deviation * std::numbers::sqrt2));
    }
    expected.worst += (1 - all_within) * step;
  }
  return expected;
}

}  // namespace payjump::validation
