#include "validation/report/finding_writers.hpp"

#include <payjump/version.hpp>
#include <utility>
#include <variant>

#include "io/text/safe_text.hpp"
#include "io/write/csv_writer.hpp"
#include "io/write/json_writer.hpp"
#include "validation/report/finding_tables.hpp"

namespace payjump::validation {
namespace {

/// A cell that does not apply is empty in CSV, and left out of JSON.
using FindingCell = std::variant<std::monostate, std::string_view, double, std::uint64_t, bool>;

template <class... Cases>
struct EachKind : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
EachKind(Cases...) -> EachKind<Cases...>;

std::vector<std::pair<std::string_view, FindingCell>> cells_of(const Finding& finding,
                                                               const Verdict& verdict) {
  const auto given = [](const auto& present, FindingCell cell) {
    return present ? cell : FindingCell();
  };
  const Errors published = verdict.published_apd.value_or(Errors{});
  const SamplingNoise noise = finding.noise.value_or(SamplingNoise{});
  return {{"group", std::string_view(finding.group)},
          {"spot", std::string_view(finding.spot)},
          {"players", std::uint64_t{finding.players}},
          {"paid", std::uint64_t{finding.paid}},
          {"method", to_string(verdict.method)},
          {"reference", to_string(finding.reference)},
          {"mean_apd", verdict.apd.mean},
          {"max_apd", verdict.apd.worst},
          {"promised_apd", given(verdict.promised_apd, verdict.promised_apd.value_or(0))},
          {"kept_promise", given(verdict.promised_apd, verdict.kept_promise)},
          {"published_mean_apd", given(verdict.published_apd, published.mean)},
          {"published_max_apd", given(verdict.published_apd, published.worst)},
          {"estimator", given(finding.noise, to_string(noise.summary.estimator))},
          {"samples", given(finding.noise, noise.summary.samples)},
          {"seed", given(finding.noise, noise.summary.seed)},
          {"as_precise_as", given(finding.noise, noise.plain_equivalent)},
          {"noise_mean_apd", given(finding.noise, noise.apd.mean)},
          {"noise_max_apd", given(finding.noise, noise.apd.worst)}};
}

}  // namespace

void write_findings_table(io::Output& out, std::span<const Finding> findings) {
  for (const Chapter& chapter : chapters_of(findings)) {
    out << chapter.title << "\n\n";
    for (const std::string& line : chapter.explanation) out << line << '\n';
    for (const FindingTable& table : chapter.tables) {
      io::TextTable text(table.columns);
      for (const auto& row : table.rows) text.add_row(row);
      out << '\n' << io::printable(table.title) << '\n';
      text.write(out);
    }
    out << '\n';
  }
  out << conclusion_of(findings) << '\n';
}

void write_findings_csv(io::Output& out, std::span<const Finding> findings) {
  io::CsvWriter csv(out);
  const EachKind write{[&](std::monostate) { csv.number(std::nullopt); },
                       [&](std::string_view text) { csv.text(text); },
                       [&](double number) { csv.number(number); },
                       [&](std::uint64_t count) { csv.text(std::to_string(count)); },
                       [&](bool truth) { csv.text(truth ? "true" : "false"); }};
  for (const auto& [key, cell] : cells_of({}, {})) csv.text(key);
  csv.end_row();
  for (const Finding& finding : findings) {
    for (const Verdict& verdict : finding.verdicts) {
      for (const auto& [key, cell] : cells_of(finding, verdict)) std::visit(write, cell);
      csv.end_row();
    }
  }
}

void write_findings_json(io::Output& out, std::span<const Finding> findings) {
  io::JsonWriter json(out);
  const EachKind write{[](std::monostate) {}, [&](std::string_view text) { json.text(text); },
                       [&](double number) { json.number(number); },
                       [&](std::uint64_t count) { json.integer(count); },
                       [&](bool truth) { json.boolean(truth); }};
  json.begin_object().key("vector_target").text(vector_target());
  json.key("kept_promises").boolean(broken_promises(findings).empty());
  json.key("rows").begin_array();
  for (const Finding& finding : findings) {
    for (const Verdict& verdict : finding.verdicts) {
      json.begin_object();
      for (const auto& [key, cell] : cells_of(finding, verdict)) {
        if (!std::holds_alternative<std::monostate>(cell)) json.key(key);
        std::visit(write, cell);
      }
      json.end_object();
    }
  }
  json.end_array().end_object();
}

}  // namespace payjump::validation
