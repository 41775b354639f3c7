#include "validation/report/finding_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"
#include "io/text/number_format.hpp"
#include "io/write/sheet_writers.hpp"

namespace payjump::validation {
namespace {

using Findings = std::span<const Finding>;

/// With the published tables' decimals, until those would hide it.
std::string apd_text(double apd, Method method) {
  const int decimals = method == Method::compressed ? 1 : 4;
  const bool shows = apd >= (decimals == 1 ? 0.05 : 0.00005) && apd < 1e4;
  if (apd == 0) return "0";
  return shows ? fmt::format("{:.{}f}", apd, decimals) : fmt::format("{:.1e}", apd);
}

std::string mean_and_max(const Errors& apd, Method method = Method::full) {
  const int width = method == Method::compressed ? 4 : 6;
  return fmt::format("{} {:>{}}", apd_text(apd.mean, method), apd_text(apd.worst, method), width);
}

std::string marked(std::string cell, const Verdict& verdict) {
  return verdict.kept_promise ? std::move(cell) : std::string(kBrokenMark) + cell;
}

/// Adds a column to each table. stacked() goes by the name for CSV.
void add_figures(Chapter& chapter, const std::string& heading, auto text) {
  for (auto& [title, findings, sheet] : chapter.tables)
    sheet.add({"", heading, heading}, io::each(findings, text)).to_the_right();
}

/// With a table for each run of findings that have the same title, and the columns of their spots.
Chapter chapter_of(Findings rest, std::string title, std::string explanation) {
  const auto title_of = [](const Finding& row) {
    return row.is_published() ? io::percent(1.0 * row.paid / row.players, 0) + " paid" : row.group;
  };
  const auto spot = [](const Finding& row) {
    return row.spot + (row.reference == Reference::closed_form ? " *" : "");
  };
  Chapter chapter{std::move(title), std::move(explanation)};
  while (!rest.empty()) {
    std::size_t run = 1;
    while (run < rest.size() && title_of(rest[run]) == title_of(rest[0])) ++run;
    io::Sheet sheet{run};
    if (!rest[0].is_published()) sheet.add({"", "spot", "spot"}, io::each(rest, spot));
    chapter.tables.push_back({title_of(rest[0]), rest.first(run), std::move(sheet)});
    rest = rest.subspan(run);
  }
  add_figures(chapter, "players", [](auto& row) { return core::grouped(row.players); });
  add_figures(chapter, "paid", [](auto& row) { return core::grouped(row.paid); });
  if (!chapter.tables.empty() && chapter.tables.front().findings.front().yours)
    add_figures(chapter, "yours", [](auto& row) { return mean_and_max(row.yours.value()); });
  return chapter;
}

/// Tops each table with a row that names both halves of each mean_and_max cell.
Chapter with_halves_named(Chapter chapter) {
  for (FindingTable& table : chapter.tables) {
    io::Sheet names;
    for (const io::Column& column : table.sheet.columns) {
      const std::string cell = io::shown(column, 0);
      const auto gap = cell.find(' ', cell.starts_with(kBrokenMark) ? kBrokenMark.size() : 0);
      const bool is_pair = gap != std::string::npos && !column.is_left;
      names.set(column.names, is_pair ? fmt::format("mean{:>{}}", "max", cell.size() - gap) : "");
    }
    table.sheet = io::stacked(std::move(names), table.sheet);
  }
  return chapter;
}

Chapter published_chapter(Findings findings) {
  Chapter chapter = chapter_of(
      findings, "The published tables",
      R"(Stacks 1 to n, prizes p down to 1. Each cell is the mean and the maximum, over the players,
of the absolute percentage deviation (APD). HoldemResources Calculator (HRC) measured its
models against 1e10 sampled tournaments, so its figures include that sample's noise.
compressed is a reconstruction of its previous model.
Reference: )");
  const std::optional<SamplingNoise>& noise = findings.front().noise;
  chapter.explanation +=
      noise ? fmt::format(
                  "sampled, by the {} estimator with seed {}. Ours include noise too: see below.",
                  to_string(noise->summary.estimator), noise->summary.seed)
            : "precise. Ours are the methods' true errors.";
  for (const auto& [ours, theirs] : kPublishedMethods) {
    add_figures(chapter, std::string(to_string(ours)), [method = ours](const Finding& row) {
      return marked(mean_and_max(row.verdict(method)->apd, method), *row.verdict(method));
    });
    add_figures(chapter, theirs, [method = ours](const Finding& row) {
      return mean_and_max(row.verdict(method)->published_apd.value(), method);
    });
  }
  return with_halves_named(std::move(chapter));
}

Chapter noise_chapter(Findings findings) {
  Chapter chapter = chapter_of(
      findings, "Sampling noise",
      R"(The mean and maximum APD that an exact method would show against this sample, beside those
of full. 'As precise as' counts the plain tournaments that would match it for the player
whom it serves worst. Promises are judged against the precise reference, never the sample.)");
  if (findings.front().noise->summary.estimator == Estimator::conditional)
    chapter.explanation +=
        "\nThis estimator's errors move together, so one run may lie well to either side of that.";
  add_figures(chapter, "samples",
              [](auto& row) { return core::grouped(row.noise->summary.samples); });
  add_figures(chapter, "as precise as",
              [](auto& row) { return fmt::format("{:.2e}", row.noise->plain_equivalent); });
  add_figures(chapter, "noise alone", [](auto& row) { return mean_and_max(row.noise->apd); });
  add_figures(chapter, "full",
              [](auto& row) { return mean_and_max(row.verdict(Method::full)->apd); });
  return with_halves_named(std::move(chapter));
}

Chapter suite_chapter(Findings findings) {
  Chapter chapter = chapter_of(
      findings, "Other spots",
      "The worst player's APD against the precise reference. On a ladder that rises, it is a\n"
      "percentage of the largest prize. exact runs on small fields only.");
  if (std::ranges::count(findings, Reference::closed_form, &Finding::reference) > 0)
    chapter.explanation += "\n* Against a closed form, for 200 players across the field.";
  for (const Method method :
       {Method::automatic, Method::exact, Method::full, Method::fast, Method::compressed}) {
    add_figures(chapter, std::string(to_string(method)), [method](const Finding& row) {
      const Verdict* const verdict = row.verdict(method);
      return verdict ? marked(apd_text(verdict->apd.worst, method), *verdict) : "-";
    });
  }
  return findings.front().yours ? with_halves_named(std::move(chapter)) : chapter;
}

}  // namespace

std::size_t count_published(std::span<const Finding> findings) {
  return std::ranges::count_if(findings, &Finding::is_published);
}

std::vector<Chapter> chapters_of(std::span<const Finding> findings) {
  const Findings published = findings.first(count_published(findings));
  const Findings others = findings.subspan(published.size());
  std::vector<Chapter> chapters;
  if (!published.empty()) chapters.push_back(published_chapter(published));
  if (!published.empty() && published.front().noise) chapters.push_back(noise_chapter(published));
  if (!others.empty()) chapters.push_back(suite_chapter(others));
  return chapters;
}

std::string conclusion_of(std::span<const Finding> findings) {
  const std::size_t broken = broken_promises(findings).size();
  const std::string spots = core::counted(findings.size(), "spot");
  if (broken > 0) return core::counted(broken, "promise") + " BROKEN on " + spots + ".";
  if (!findings.front().yours) return "Every method kept its promise on " + spots + ".";
  Errors yours;
  for (const Finding& finding : findings) {
    yours.mean += finding.yours.value().mean / findings.size();
    yours.worst = std::max(yours.worst, finding.yours.value().worst);
  }
  return fmt::format("On {}, yours has a mean APD of {}% and a maximum of {}%.", spots,
                     apd_text(yours.mean, Method::full), apd_text(yours.worst, Method::full));
}

}  // namespace payjump::validation
