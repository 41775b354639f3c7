#include "validation/report/finding_writers.hpp"

#include <fmt/format.h>

#include <payjump/version.hpp>

#include "io/text/safe_text.hpp"
#include "io/write/sheet_writers.hpp"
#include "validation/report/finding_tables.hpp"

namespace payjump::validation {
namespace {

/// A row for each method on each spot.
io::Sheet verdict_sheet(std::span<const Finding> findings) {
  using Row = std::pair<const Finding*, const Verdict*>;
  std::vector<Row> rows;  // one with no verdict is for the model that is scored
  for (const Finding& finding : findings) {
    if (finding.yours) rows.emplace_back(&finding, nullptr);
    for (const Verdict& verdict : finding.verdicts) rows.emplace_back(&finding, &verdict);
  }
  io::Sheet sheet{rows.size()};
  // A row that lacks the part has no such cell.
  const auto add = [&](const char* key, auto part_of, auto cell) -> io::Names& {
    const auto at = [=](std::size_t row) {
      const auto part = std::invoke(part_of, rows[row]);
      return part ? io::value_of(std::invoke(cell, *part)) : io::Value();
    };
    return sheet.add({key, key}, at).names;
  };
  const auto promised = [](Row row) {
    return row.second && row.second->promised_apd ? row.second : nullptr;
  };
  const auto published = [](Row row) {
    return row.second ? row.second->published_apd : std::nullopt;
  };
  const auto apd = [](Row row) { return row.second ? row.second->apd : row.first->yours; };
  const auto method = [](Row row) {
    return std::optional(row.second ? to_string(row.second->method) : "yours");
  };
  const auto noise = [](Row row) { return row.first->noise; };
  add("group", &Row::first, &Finding::group);
  add("spot", &Row::first, &Finding::spot);
  add("players", &Row::first, &Finding::players);
  add("paid", &Row::first, &Finding::paid);
  add("method", method, [](std::string_view name) { return name; });
  add("reference", &Row::first, [](auto& finding) { return to_string(finding.reference); });
  add("mean_apd", apd, &Errors::mean);
  add("max_apd", apd, &Errors::worst);
  add("promised_apd", promised, &Verdict::promised_apd);
  // This CSV spells its flag out, where others have 1 or 0.
  add("kept_promise", promised, &Verdict::kept_promise).csv.clear();
  add("kept_promise", promised, [](auto& it) {
    return fmt::to_string(it.kept_promise);
  }).json.clear();
  add("published_mean_apd", published, &Errors::mean);
  add("published_max_apd", published, &Errors::worst);
  add("estimator", noise, [](auto& sample) { return to_string(sample.summary.estimator); });
  add("samples", noise, [](auto& sample) { return sample.summary.samples; });
  add("seed", noise, [](auto& sample) { return sample.summary.seed; });
  add("as_precise_as", noise, &SamplingNoise::plain_equivalent);
  add("noise_mean_apd", noise, [](auto& sample) { return sample.apd.mean; });
  add("noise_max_apd", noise, [](auto& sample) { return sample.apd.worst; });
  return sheet;
}

}  // namespace

void write_findings_table(io::Output& out, std::span<const Finding> findings) {
  for (const Chapter& chapter : chapters_of(findings)) {
    out << chapter.title << "\n\n" << chapter.explanation << '\n';
    for (const auto& [title, rows, sheet] : chapter.tables)
      io::write_table(out << '\n' << io::printable(title) << '\n', sheet);
    out << '\n';
  }
  out << conclusion_of(findings) << '\n';
}

void write_findings_csv(io::Output& out, std::span<const Finding> findings) {
  io::write_csv(out, verdict_sheet(findings));
}

void write_findings_json(io::Output& out, std::span<const Finding> findings) {
  io::Sheet keys;
  keys.set({"vector_target"}, vector_target());
  keys.set({"kept_promises"}, broken_promises(findings).empty());
  keys.set({"rows"}, verdict_sheet(findings).records());
  io::write_json(out, std::move(keys).record());
}

}  // namespace payjump::validation
