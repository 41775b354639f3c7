#include <algorithm>
#include <map>

#include "validation/harness/harness.hpp"
#include "validation/harness/published.hpp"
#include "validation/reference/shapes.hpp"

namespace payjump::validation {
namespace {

/// The tournaments behind each of HRC's rows.
constexpr double kPublishedSamples = 1e10;

constexpr const char* kPublishedGroup = "published";
constexpr const char* kPublishedSpot = "linear stacks, linear ladder";

/// The rows of one size of field. As in the published procedure, one draw serves all their ladders.
std::vector<Finding> findings_of_size(std::span<const PublishedRow> rows,
                                      const std::optional<SamplingPlan>& plan,
                                      bool with_their_noise) {
  const Field field(shaped_stacks("linear", rows.front().players));
  std::vector<Payouts> ladders;
  for (const PublishedRow& row : rows) ladders.emplace_back(shaped_prizes("linear", row.paid));
  const std::vector<Precise> truths = reference_equities(field, ladders);
  std::vector<SampledReference> samples;
  if (plan) samples = sampled_references(field, ladders, truths, *plan);
  std::vector<Errors> their_noise;
  if (with_their_noise) their_noise = plain_noise(field, ladders, truths, kPublishedSamples);

  std::vector<Finding> findings;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Payouts& ladder = ladders[index];
    Finding finding{kPublishedGroup, kPublishedSpot, field.players(), rows[index].paid,
                    plan ? Reference::sampled : Reference::precise};
    if (plan) finding.noise = samples[index].noise;
    if (with_their_noise) finding.published_noise = their_noise[index];
    for (const Method method : {Method::full, Method::fast, Method::compressed}) {
      const Equities result = equities(field, ladder, {.method = method});
      Verdict verdict = judge(method, result, equity_errors(result.values, truths[index], ladder));
      if (plan)
        verdict.apd = in_percent(equity_errors(result.values, samples[index].values, ladder));
      verdict.published_apd = rows[index].apd(method);
      finding.verdicts.push_back(verdict);
    }
    findings.push_back(finding);
  }
  return findings;
}

}  // namespace

std::vector<Finding> published_findings(std::size_t most_players,
                                        const std::optional<SamplingPlan>& plan,
                                        bool with_their_noise) {
  std::map<std::size_t, std::vector<PublishedRow>> by_size;
  for (const PublishedRow& row : published_rows()) {
    if (row.players <= most_players) by_size[row.players].push_back(row);
  }
  std::vector<Finding> findings;
  for (const auto& [players, rows] : by_size) {
    std::ranges::move(findings_of_size(rows, plan, with_their_noise), back_inserter(findings));
  }
  return in_order_of_tables(std::move(findings));
}

std::vector<NamedSpot> published_spots(std::size_t most_players) {
  std::vector<NamedSpot> spots;
  for (const PublishedRow& row : published_rows()) {
    if (row.players > most_players) continue;
    spots.push_back({kPublishedGroup, kPublishedSpot, Field(shaped_stacks("linear", row.players)),
                     Payouts(shaped_prizes("linear", row.paid))});
  }
  return spots;
}

void match_with_published(const NamedSpot& spot, Finding& finding) {
  for (const PublishedRow& row : published_rows()) {
    if (row.players != finding.players || row.paid != finding.paid ||
        !std::ranges::equal(spot.payouts.prizes(), shaped_prizes("linear", row.paid)) ||
        !std::ranges::is_permutation(spot.field.stacks(), shaped_stacks("linear", row.players)))
      continue;
    finding.group = kPublishedGroup;
    finding.spot = kPublishedSpot;
    std::erase_if(finding.verdicts, [](const Verdict& verdict) {
      return verdict.method == Method::automatic || verdict.method == Method::exact;
    });
    for (Verdict& verdict : finding.verdicts) verdict.published_apd = row.apd(verdict.method);
  }
}

std::vector<Finding> in_order_of_tables(std::vector<Finding> findings) {
  std::ranges::stable_sort(findings, {}, [](const Finding& row) {
    return row.is_published() ? 1.0 * row.paid / row.players : 2;
  });
  return findings;
}

}  // namespace payjump::validation
