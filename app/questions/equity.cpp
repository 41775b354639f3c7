// Equities and places: the two questions about a whole field.
#include <algorithm>
#include <utility>

#include "analysis/spot/spot.hpp"
#include "app/questions/model.hpp"
#include "app/questions/questions.hpp"
#include "core/wording.hpp"
#include "engine/places.hpp"
#include "engine/sampling.hpp"

namespace payjump {
namespace app {
namespace {

void declare_method(Settings& settings, FieldMethod& way) {
  Setting& method = settings.add("method METHOD", {}, "How to compute (default auto)");
  method.choices = {"auto", "exact", "full", "fast", "montecarlo", "compressed"};
  method.read = [&](const std::string& name) {
    way.sampled = name == "montecarlo";
    if (!way.sampled) way.direct.method = method_named(name);
  };
  settings.add("tolerance ERROR", &way.direct.tolerance,
               "The error to promise, from 1e-12 to 1e-3 (default 1e-11; for fast, 1e-5)");

  SamplingOptions& sampling = way.sampling;
  settings.heading(kSamplingHeading);
  Setting& estimator =
      settings.add("estimator NAME", {}, "What to average (places are always plain)");
  estimator.choices = {"conditional", "plain"};
  estimator.read = [&](const std::string& name) { sampling.estimator = estimator_named(name); };
  settings.add("samples N", &sampling.samples, "Stop after this many tournaments").least = 1;
  settings.add("target_error ERROR", &sampling.target_error,
               "Stop when the worst player's standard error is this small");
  settings.add("time_limit SECONDS", &sampling.time_limit, "Stop after this long");
  settings.add("seed N", &sampling.seed, "The same seed gives the same result (default 0)");
}

void check_method(const FieldMethod& way, bool looks_ahead) {
  const auto& [direct, sampled, sampling] = way;
  const bool has_method = direct.method != Method::automatic;
  refuse_if(looks_ahead && (has_method || sampled || direct.tolerance),
            "`future` takes no `method` or `tolerance`");
  refuse_if(sampled && has_method, "a sampled run takes no other `method`");
  refuse_if(sampled && direct.tolerance,
            "`method='montecarlo'` promises no `tolerance`; `target_error` sets its precision");
  refuse_if(direct.method == Method::compressed && direct.tolerance,
            "`method='compressed'` promises no `tolerance`");
  if (direct.tolerance) core::check_tolerance(*direct.tolerance);

  for (const auto& [given, name] : {std::pair{sampling.estimator.has_value(), "estimator"},
                                    {sampling.samples.has_value(), "samples"},
                                    {sampling.target_error.has_value(), "target_error"},
                                    {sampling.time_limit && !looks_ahead, "time_limit"},
                                    {sampling.seed != 0, "seed"}}) {
    if (given && !way.sampled)
      throw InvalidInput(in_message(name) + " needs `method='montecarlo'`");
  }
  montecarlo::check_limits(sampling);
}

void warn_of_early_stop(const SamplingSummary& run, const SamplingOptions& options,
                        DiagnosticSink sink) {
  if (run.stopped_by == StopReason::interrupted) {
    sink.warn("interrupted", "interrupted after " + core::counted(run.samples, "sample"));
  } else if (options.target_error && run.stopped_by != StopReason::target_error) {
    sink.warn("stopped", "another limit stopped the run before `target_error` did");
  }
}

SpotEquities equities_after_future(Spot spot, FutureOptions future, const FieldMethod& method,
                                   DiagnosticSink sink) {
  if (!future.time_limit) future.time_limit = method.sampling.time_limit;
  // They order only those who are out already, and so are no part of the hands.
  std::vector<double> stacks_before = std::exchange(spot.stacks_before, {});
  const auto leaf = make_leaf(spot, {}, {.future = future}, sink);
  const analysis::SeatEquities gain = leaf->gain_from_future();

  spot.stacks_before = std::move(stacks_before);
  spot.skill.clear();
  SpotEquities result = spot_equities(spot, method.direct);
  result.icm = result.values;
  result.future_hands = leaf->future_hands();
  for (std::size_t seat = 0; seat < spot.stacks.size(); ++seat) {
    result.values.prizes[seat] += gain.prizes[seat];
    if (result.values.has_bounties()) result.values.bounties[seat] += gain.bounties[seat];
  }
  return result;
}

}  // namespace

void declare(Settings& settings, EquityOptions& options) {
  declare_method(settings, options.method);
  declare(settings, options.future);
}

void declare(Settings& settings, PlacesOptions& options) {
  settings.add("top K", &options.top, "Only the first K places (default all; in a table, 10)")
      .least = 1;
  settings.seats(options.seats,
                 "Only these players, by number or name, with their prizes' standard deviations");
  declare_method(settings, options.method);
}

void check(const EquityOptions& options) {
  check_method(options.method, options.future.hands > 0);
  check(Model{.future = options.future});
}

void check(const PlacesOptions& options) { check_method(options.method, false); }

std::optional<SpotEquities> supported_equities(const Spot& spot, const EquityOptions& options,
                                               DiagnosticSink sink, const Supporter& support) {
  check(options);
  if (options.future.hands > 0)
    return equities_after_future(spot, options.future, options.method, sink);
  const auto& [direct, sampled, sampling] = options.method;
  const Field field = skilled_field(spot);
  const Payouts payouts(spot.payouts);
  std::vector<double> bounties = analysis::bounty_part(spot, field);
  if (!sampled) {
    Equities prizes = equities(field, payouts, direct);
    return SpotEquities{
        {std::move(prizes.values), std::move(bounties)}, prizes.method, prizes.tolerance};
  }
  const io::RunIdentity run{0, engine::estimator_for_equities(sampling), 0, sampling.seed};
  auto prizes = engine::sample_equities(
      field, payouts, sampling, support ? support(field, payouts, run) : montecarlo::RunSupport());
  if (!prizes) return std::nullopt;
  warn_of_early_stop(prizes->summary, sampling, sink);
  return SpotEquities{.values = {std::move(prizes->values), std::move(bounties)},
                      .sampled = prizes->summary,
                      .standard_errors = std::move(prizes->standard_errors)};
}

std::optional<SpotPlaces> supported_places(const Spot& spot, const PlacesOptions& options,
                                           DiagnosticSink sink, const Supporter& support) {
  check(options);
  const auto& [direct, sampled, sampling] = options.method;
  const Field field = skilled_field(spot);
  const Payouts payouts(spot.payouts);
  const std::size_t top = std::min(options.top.value_or(SIZE_MAX), field.players());
  const Seats& seats = options.seats;
  for (const std::size_t seat : seats) {
    refuse_if(seat >= field.players() || std::ranges::count(seats, seat) > 1,
              "`seats` must name players of the field, each once");
  }
  std::vector<double> deviations;
  if (!seats.empty()) deviations = engine::prize_deviations(seats, field, payouts, direct.threads);
  if (!sampled) {
    PlaceProbabilities got = engine::places_of(seats, field, payouts, top, direct);
    return SpotPlaces{.values = std::move(got.values),
                      .top = got.top,
                      .in_the_money = std::move(got.in_the_money),
                      .method = got.method,
                      .tolerance = got.tolerance,
                      .standard_deviations = std::move(deviations)};
  }
  const io::RunIdentity run{0, engine::estimator_for_places(sampling), top + 1, sampling.seed};
  auto got =
      engine::sample_places(field, payouts, top, sampling,
                            support ? support(field, payouts, run) : montecarlo::RunSupport());
  if (!got) return std::nullopt;
  warn_of_early_stop(got->summary, sampling, sink);
  const auto chosen = [&](std::vector<double>& all) {
    return seats.empty() ? std::move(all)
                         : engine::rows_of(seats, all, all.size() / field.players());
  };
  return SpotPlaces{.values = chosen(got->values),
                    .top = got->top,
                    .in_the_money = chosen(got->in_the_money),
                    .sampled = got->summary,
                    .standard_errors = chosen(got->standard_errors),
                    .in_the_money_errors = chosen(got->in_the_money_errors),
                    .standard_deviations = std::move(deviations)};
}

}  // namespace app

SpotEquities spot_equities(const Spot& spot, const EquityOptions& options, DiagnosticSink sink) {
  return app::supported_equities(spot, options, sink, nullptr).value();
}

SpotPlaces spot_places(const Spot& spot, const PlacesOptions& options, DiagnosticSink sink) {
  return app::supported_places(spot, options, sink, nullptr).value();
}

SpotEquities spot_equities(const Spot& spot, const Options& options) {
  Diagnostics none;
  return spot_equities(spot, {{options}}, none);
}

FutureEquities future_equities(const Spot& spot, const FutureOptions& future, DiagnosticSink sink) {
  EquityOptions options;
  options.future = future;
  options.method.direct.threads = future.threads;
  const SpotEquities result = spot_equities(spot, options, sink);
  return {result.values, result.icm.value_or(result.values), result.future_hands};
}

}  // namespace payjump
