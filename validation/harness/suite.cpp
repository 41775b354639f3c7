#include <algorithm>
#include <cmath>
#include <functional>

#include "core/limits.hpp"
#include "validation/harness/harness.hpp"
#include "validation/reference/shapes.hpp"

namespace payjump::validation {
namespace {

struct SuiteSpot {
  std::string group;
  std::string stacks;
  std::size_t players;
  std::string ladder;
  std::size_t paid;

  [[nodiscard]] bool is_countdown() const { return ladder == "linear" && paid == players; }
};

std::vector<SuiteSpot> suite_shapes() {
  return {
      {"tournaments", "typical", 9, "tiered", 9},
      {"tournaments", "typical", 18, "tiered", 18},
      {"tournaments", "typical", 45, "tiered", 7},
      {"tournaments", "typical", 151, "tiered", 150},
      {"tournaments", "typical", 300, "steep", 150},
      {"tournaments", "typical", 1'000, "tiered", 150},
      {"tournaments", "first-hour", 1'000, "tiered", 150},
      {"tournaments", "typical", 1'000, "tiered", 1'000},
      {"tournaments", "typical", 4'000, "tiered", 1'400},
      {"satellites", "typical", 10, "satellite", 9},
      {"satellites", "typical", 100, "satellite", 10},
      {"satellites", "typical", 100, "satellite", 99},
      {"satellites", "near-equal", 1'000, "satellite", 100},
      {"satellites", "typical", 1'000, "satellite", 900},
      {"extremes", "1e18-apart", 12, "steep", 11},
      {"extremes", "1e18-apart", 300, "tiered", 299},
      {"extremes", "wide", 300, "satellite", 270},
      {"extremes", "two-camps", 300, "tiered", 100},
      {"extremes", "one-giant", 1'000, "steep", 500},
      {"extremes", "one-chip", 1'000, "tiered", 999},
      {"extremes", "typical", 300, "rising", 100},
      {"large fields", "typical", 10'000, "tiered", 1'500},
      {"large fields", "near-equal", 30'000, "satellite", 3'000},
      {"large fields", "first-hour", 100'000, "tiered", 15'000},
      {"large fields", "wide", 100'000, "linear", 100'000},
      {"large fields", "typical", 1'000'000, "linear", 1'000'000},
  };
}

std::vector<double> suite_stacks(const SuiteSpot& spot) {
  if (spot.stacks != "1e18-apart") return shaped_stacks(spot.stacks, spot.players);
  std::vector<double> stacks(spot.players, core::kMaxStackRatio);
  for (std::size_t player = 0; player + 1 < spot.players; ++player) {
    stacks[player] = std::round(std::pow(core::kMaxStackRatio, player / (spot.players - 1.0)));
  }
  return stacks;
}

std::vector<double> suite_prizes(const SuiteSpot& spot) {
  if (spot.ladder != "rising") return shaped_prizes(spot.ladder, spot.paid);
  const std::vector<double> falling = shaped_prizes("tiered", spot.paid);
  return {falling.rbegin(), falling.rend()};
}

NamedSpot spot_of(const SuiteSpot& shapes) {
  return {shapes.group, shapes.stacks + " stacks, " + shapes.ladder + " ladder",
          Field(suite_stacks(shapes)), Payouts(suite_prizes(shapes))};
}

/// Runs every method that can take the spot.
Finding judge_methods(const NamedSpot& spot, Reference reference,
                      const std::function<Errors(std::span<const double>)>& errors_of) {
  constexpr std::size_t kMostForQuickExact = 22;
  const std::size_t players = spot.field.players();
  Finding finding{spot.group, spot.name, players, std::min(players, spot.payouts.prizes().size()),
                  reference};
  for (const Method method :
       {Method::automatic, Method::exact, Method::full, Method::fast, Method::compressed}) {
    if (method == Method::exact && spot.field.live_players() > kMostForQuickExact) continue;
    const Equities result = equities(spot.field, spot.payouts, {.method = method});
    finding.verdicts.push_back(judge(method, result, errors_of(result.values)));
  }
  if (spot.yours) finding.yours = in_percent(errors_of(*spot.yours));
  return finding;
}

/// For prizes n down to 1. The closed form takes a pass over the field for each player checked.
Finding examine_countdown(const NamedSpot& spot) {
  const std::span<const double> stacks = spot.field.stacks();
  const std::vector<std::size_t> players = spread_of_players(stacks, 200);
  Precise truth(players.size());
  std::transform(players.begin(), players.end(), truth.begin(),
                 [&](std::size_t player) { return countdown_equity(stacks, player); });
  return judge_methods(spot, Reference::closed_form, [&](std::span<const double> values) {
    return equity_errors(picked(values, players), truth, spot.payouts);
  });
}

}  // namespace

Finding examine_spot(const NamedSpot& spot) {
  const Precise truth = reference_equities(spot.field, spot.payouts);
  return judge_methods(spot, Reference::precise, [&](std::span<const double> values) {
    return equity_errors(values, truth, spot.payouts);
  });
}

std::vector<NamedSpot> suite_spots(std::size_t most_players) {
  std::vector<NamedSpot> spots;
  for (const SuiteSpot& shapes : suite_shapes()) {
    if (shapes.players <= most_players && !shapes.is_countdown()) spots.push_back(spot_of(shapes));
  }
  return spots;
}

std::vector<Finding> suite_findings(std::size_t most_players) {
  std::vector<Finding> findings;
  for (const SuiteSpot& shapes : suite_shapes()) {
    if (shapes.players > most_players) continue;
    findings.push_back((shapes.is_countdown() ? examine_countdown : examine_spot)(spot_of(shapes)));
  }
  return findings;
}

}  // namespace payjump::validation
