// Scoring someone else's equities.
#include <fmt/format.h>

#include <algorithm>
#include <payjump/error.hpp>
#include <payjump/validate.hpp>

#include "core/limits.hpp"
#include "core/platform/parallel.hpp"
#include "io/write/sheet_writers.hpp"
#include "validation/harness/harness.hpp"

namespace payjump::validation {

std::vector<NamedSpot> built_in_spots(const ValidateOptions& options) {
  const std::size_t most_players = options.max_players.value_or(core::kMaxPlayers);
  std::vector<NamedSpot> spots =
      options.suite ? suite_spots(most_players) : published_spots(most_players);
  if (spots.empty()) throw InvalidInput("`max_players` leaves no spot to validate");
  return spots;
}

void write_spots(io::Output& out, std::span<const NamedSpot> spots) {
  for (const NamedSpot& spot : spots) {
    const Precise truth = reference_equities(spot.field, spot.payouts);
    const std::span<const double> stacks = spot.field.stacks();
    const std::span<const double> prizes = spot.payouts.prizes();
    io::Sheet keys;
    keys.set({"stacks"}, stacks);
    keys.set({"payouts"}, prizes);
    keys.set({"equities"}, std::vector<double>(truth.begin(), truth.end()));
    io::write_json(out, std::move(keys).record());
  }
}

std::vector<Finding> examine_spots(std::span<const NamedSpot> spots) {
  std::vector<Finding> findings;
  for (const NamedSpot& spot : spots) {
    core::Cancellable::poll();
    findings.push_back(examine_spot(spot));
    if (spot.yours) match_with_published(spot, findings.back());
  }
  return in_order_of_tables(std::move(findings));
}

std::vector<Finding> examine_model(const EquityModel& yours, const ValidateOptions& options) {
  std::vector<NamedSpot> spots = built_in_spots(options);
  for (NamedSpot& spot : spots) {
    spot.yours = yours(spot.field.stacks(), spot.payouts.prizes());
    if (spot.yours->size() == spot.field.players()) continue;
    throw InvalidInput(fmt::format("the model gave {} equities for {} players", spot.yours->size(),
                                   spot.field.players()));
  }
  return examine_spots(spots);
}

}  // namespace payjump::validation

std::vector<payjump::Score> payjump::validate(const EquityModel& yours,
                                              const ValidateOptions& options) {
  std::vector<Score> scores;
  for (const validation::Finding& finding : validation::examine_model(yours, options)) {
    const auto add = [&](std::string_view method, const validation::Errors& apd) -> Score& {
      return scores.emplace_back(Score{finding.group, finding.spot, finding.players, finding.paid,
                                       std::string(method), apd.mean, apd.worst});
    };
    add("yours", finding.yours.value());
    for (const validation::Verdict& verdict : finding.verdicts) {
      Score& score = add(to_string(verdict.method), verdict.apd);
      if (!verdict.published_apd) continue;
      score.published_mean_apd = verdict.published_apd->mean;
      score.published_max_apd = verdict.published_apd->worst;
    }
  }
  return scores;
}
