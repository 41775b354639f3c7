#include "validation/report/finding_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/wording.hpp"
#include "io/text/number_format.hpp"

namespace payjump::validation {
namespace {

constexpr std::array kPublishedMethods{Method::full, Method::fast, Method::compressed};
constexpr std::array kSuiteMethods{Method::automatic, Method::exact, Method::full, Method::fast,
                                   Method::compressed};

/// With the published tables' decimals, until those would hide it.
std::string apd_text(double apd, Method method) {
  const int decimals = method == Method::compressed ? 1 : 4;
  const bool shows = apd >= (decimals == 1 ? 0.05 : 0.00005) && apd < 1e4;
  if (apd == 0) return "0";
  return shows ? fmt::format("{:.{}f}", apd, decimals) : fmt::format("{:.1e}", apd);
}

std::string mean_and_max(const Errors& apd, Method method) {
  const int width = method == Method::compressed ? 4 : 6;
  return fmt::format("{} {:>{}}", apd_text(apd.mean, method), apd_text(apd.worst, method), width);
}

std::string marked(std::string cell, const Verdict& verdict) {
  return verdict.kept_promise ? std::move(cell) : std::string(kBrokenMark) + cell;
}

/// The last table if it has this title, and otherwise a new one.
FindingTable& table_titled(const std::string& title,
                           const std::vector<io::TextTable::Column>& columns, Chapter& chapter) {
  if (chapter.tables.empty() || chapter.tables.back().title != title) {
    chapter.tables.push_back({title, columns});
  }
  return chapter.tables.back();
}

/// Above a table's first row goes one that names both halves of each mean_and_max cell.
void add_paired_row(const std::vector<std::string>& cells, FindingTable& table) {
  if (table.rows.empty()) {
    std::vector<std::string>& names = table.rows.emplace_back();
    for (const std::string& cell : cells) {
      const std::size_t gap =
          cell.find(' ', cell.starts_with(kBrokenMark) ? kBrokenMark.size() : 0);
      names.push_back(
          gap == std::string::npos ? "" : fmt::format("mean{:>{}}", "max", cell.size() - gap));
    }
  }
  table.rows.push_back(cells);
}

std::string paid_share_title(const Finding& finding) {
  return io::percent(static_cast<double>(finding.paid) / finding.players, 0) + " paid";
}

void add_published_row(const Finding& finding, Chapter& chapter) {
  const std::vector<io::TextTable::Column> columns{{"players"},    {"paid"},        {"full"},
                                                   {"HRC full"},   {"fast"},        {"HRC fast"},
                                                   {"compressed"}, {"HRC previous"}};
  std::vector<std::string> cells{core::grouped(finding.players), core::grouped(finding.paid)};
  for (const Method method : kPublishedMethods) {
    const Verdict& verdict = *finding.verdict(method);
    cells.push_back(marked(mean_and_max(verdict.apd, method), verdict));
    cells.push_back(mean_and_max(verdict.published_apd.value(), method));
  }
  add_paired_row(cells, table_titled(paid_share_title(finding), columns, chapter));
}

void add_noise_row(const Finding& finding, const SamplingNoise& noise, Chapter& chapter) {
  const std::vector<io::TextTable::Column> columns{{"players"},       {"paid"},        {"samples"},
                                                   {"as precise as"}, {"noise alone"}, {"full"}};
  add_paired_row(
      {core::grouped(finding.players), core::grouped(finding.paid),
       core::grouped(noise.summary.samples), fmt::format("{:.2e}", noise.plain_equivalent),
       mean_and_max(noise.apd, Method::full),
       mean_and_max(finding.verdict(Method::full)->apd, Method::full)},
      table_titled(paid_share_title(finding), columns, chapter));
}

void add_suite_row(const Finding& finding, Chapter& chapter) {
  std::vector<io::TextTable::Column> columns{{"spot", io::Align::left}, {"players"}, {"paid"}};
  const bool closed = finding.reference == Reference::closed_form;
  std::vector<std::string> cells{finding.spot + (closed ? " *" : ""),
                                 core::grouped(finding.players), core::grouped(finding.paid)};
  if (closed && !chapter.explanation.back().starts_with('*')) {
    chapter.explanation.emplace_back("* Against a closed form, for 200 players across the field.");
  }
  for (const Method method : kSuiteMethods) {
    columns.push_back({std::string(to_string(method))});
    const Verdict* const verdict = finding.verdict(method);
    cells.push_back(verdict ? marked(apd_text(verdict->apd.worst, method), *verdict) : "-");
  }
  table_titled(finding.group, columns, chapter).rows.push_back(cells);
}

Chapter published_chapter(const SamplingNoise* noise) {
  Chapter chapter{
      "The published tables",
      {"Stacks 1 to n, prizes p down to 1. Each cell is the mean and the maximum, over the "
       "players,",
       "of the absolute percentage deviation (APD). HoldemResources Calculator (HRC) measured its",
       "models against 1e10 sampled tournaments, so its figures include that sample's noise.",
       "compressed is a reconstruction of its previous model."},
      {}};
  chapter.explanation.push_back(
      noise ? fmt::format("Reference: sampled, by the {} estimator with seed {}. Ours include "
                          "noise too: see below.",
                          to_string(noise->summary.estimator), noise->summary.seed)
            : "Reference: precise. Ours are the methods' true errors.");
  return chapter;
}

Chapter noise_chapter(const SamplingNoise* noise) {
  Chapter chapter{
      "Sampling noise",
      {"The mean and maximum APD that an exact method would show against this sample, beside those",
       "of full. 'As precise as' counts the plain tournaments that would match it for the player",
       "whom it serves worst. Promises are judged against the precise reference, never the "
       "sample."},
      {}};
  if (noise && noise->summary.estimator == Estimator::conditional) {
    chapter.explanation.emplace_back(
        "This estimator's errors move together, so one run may lie well to either side of that.");
  }
  return chapter;
}

}  // namespace

std::vector<Chapter> chapters_of(std::span<const Finding> findings) {
  const bool sampled = !findings.empty() && findings.front().noise;
  const SamplingNoise* const noise = sampled ? &*findings.front().noise : nullptr;
  Chapter published = published_chapter(noise);
  Chapter noises = noise_chapter(noise);
  Chapter suite{"Other spots",
                {"The worst player's APD against the precise reference. On a ladder that rises, it "
                 "is a",
                 "percentage of the largest prize. exact runs on small fields only."},
                {}};
  for (const Finding& finding : findings) {
    if (finding.is_published()) {
      add_published_row(finding, published);
    } else {
      add_suite_row(finding, suite);
    }
    if (finding.noise) add_noise_row(finding, *finding.noise, noises);
  }
  std::vector<Chapter> chapters{published, noises, suite};
  std::erase_if(chapters, [](const Chapter& chapter) { return chapter.tables.empty(); });
  return chapters;
}

std::string conclusion_of(std::span<const Finding> findings) {
  const std::size_t broken = broken_promises(findings).size();
  const std::string spots = core::counted(findings.size(), "spot");
  if (broken > 0) return core::counted(broken, "promise") + " BROKEN on " + spots + ".";
  return "Every method kept its promise on " + spots + ".";
}

}  // namespace payjump::validation
