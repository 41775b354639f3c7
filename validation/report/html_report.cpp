#include "validation/report/html_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <payjump/version.hpp>

#include "io/text/safe_text.hpp"
#include "io/write/svg_plot.hpp"
#include "validation/report/finding_tables.hpp"

namespace payjump::validation {
namespace {

constexpr std::string_view kPageStart = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>payjump: accuracy</title>
<style>
body { font: 16px/1.5 sans-serif; color: #222; background: #fff; max-width: 62em; margin: 2em auto;
       padding: 0 1em }
p { max-width: 48em }
svg { max-width: 100%; height: auto; display: block; margin: 1em 0 }
div { overflow-x: auto }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: .2em .8em; text-align: right; white-space: nowrap; border-bottom: 1px solid #ddd }
td { word-spacing: .4em }
th { border-color: #222 }
h3::first-letter { text-transform: uppercase }
.left { text-align: left; word-spacing: normal }
.broken { color: #b00020; font-weight: bold }
</style>
</head>
<body>
<h1>The accuracy of payjump</h1>
)";

constexpr std::string_view kCaveat =
    R"(<p><strong>The gap in these plots is not HRC's error.</strong>
HoldemResources Calculator (HRC) measured its models against 1e10 sampled tournaments, so the figures
for its full model are mostly that sample's noise: an exact method would show the line marked "HRC's
noise floor". Its true error may lie anywhere below its line. Against the precise reference, payjump's
lines have no such floor.</p>
)";

using ApdOf = std::function<std::optional<double>(const Finding&)>;

/// At each size of field, the largest value among the findings that have one.
std::vector<io::LinePlot::Point> worst_by_size(std::span<const Finding> findings,
                                               const ApdOf& apd_of) {
  std::map<double, double> worst;
  for (const Finding& finding : findings) {
    if (const auto apd = apd_of(finding)) {
      worst[finding.players] = std::max(worst[finding.players], *apd);
    }
  }
  std::vector<io::LinePlot::Point> points;
  points.reserve(worst.size());
  for (const auto& [players, apd] : worst) points.push_back({players, apd});
  return points;
}

std::string error_plot(std::string title, std::span<const Finding> findings,
                       double Errors::*figure) {
  io::LinePlot plot{std::move(title),
                    "The worst spot of each size; lower is better",
                    {"players", true},
                    {"APD, in percent", true},
                    {}};
  const auto add = [&](const std::string& name, int colour, bool ours, const ApdOf& apd_of) {
    const auto points = worst_by_size(findings, apd_of);
    if (!points.empty()) plot.series.push_back({name, points, !ours, ours, colour});
  };
  const auto of = [&](const std::optional<Errors>& apd) {
    return apd ? std::optional((*apd).*figure) : std::nullopt;
  };
  int colour = 0;
  for (const Method method : {Method::full, Method::fast, Method::compressed}) {
    const std::string name(to_string(method));
    add(name, colour, true, [&](const Finding& each) { return of(each.verdict(method)->apd); });
    add("HRC " + (method == Method::compressed ? "previous" : name), colour++, false,
        [&](const Finding& each) { return of(each.verdict(method)->published_apd); });
  }
  add("HRC's noise floor", 5, false, [&](const Finding& each) { return of(each.published_noise); });
  add("our sample's noise", 6, false,
      [&](const Finding& each) { return each.noise ? of(each.noise->apd) : std::nullopt; });
  return io::to_svg(plot);
}

std::string error_plots(std::span<const Finding> findings) {
  const auto others = std::find_if(findings.begin(), findings.end(),
                                   [](const Finding& each) { return !each.is_published(); });
  const std::span published(findings.begin(), others);
  std::string plots;
  if (!published.empty()) {
    plots += kCaveat;
    plots += error_plot("The published tables: the worst player", published, &Errors::worst);
    plots += error_plot("The published tables: the mean over players", published, &Errors::mean);
  }
  if (others != findings.end()) {
    plots += error_plot("Other spots: the worst player", {others, findings.end()}, &Errors::worst);
  }
  return plots;
}

std::string html_cell(std::string_view tag, const io::TextTable::Column& column,
                      std::string_view text) {
  std::string_view style = column.align == io::Align::left ? R"( class="left")" : "";
  if (text.starts_with(kBrokenMark)) style = R"( class="broken")";
  return fmt::format("<{0}{1}>{2}</{0}>", tag, style, io::markup_escaped(text));
}

std::string html_table(const FindingTable& table) {
  std::string html = "<h3>" + io::markup_escaped(table.title) + "</h3>\n<div><table>\n<tr>";
  for (const auto& column : table.columns) html += html_cell("th", column, column.heading);
  for (const auto& row : table.rows) {
    html += "</tr>\n<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      html += html_cell("td", table.columns[column], row[column]);
    }
  }
  return html + "</tr>\n</table></div>\n";
}

}  // namespace

std::string html_report(std::span<const Finding> findings) {
  std::string html(kPageStart);
  html += fmt::format("<p><strong{}>{}</strong> This is payjump {} on the vector target {}.</p>\n",
                      broken_promises(findings).empty() ? "" : R"( class="broken")",
                      conclusion_of(findings), version(), vector_target());
  html += error_plots(findings);
  for (const Chapter& chapter : chapters_of(findings)) {
    html += "<h2>" + chapter.title + "</h2>\n<p>";
    for (const std::string& line : chapter.explanation) html += io::markup_escaped(line) + "\n";
    html += "</p>\n";
    for (const FindingTable& table : chapter.tables) html += html_table(table);
  }
  return html +
         "<p>HRC's figures are from <a href=\"https://www.holdemresources.net/blog/"
         "high-accuracy-mtt-icm/\">High Accuracy ICM Calculations for Large Fields</a>.</p>\n"
         "</body>\n</html>\n";
}

}  // namespace payjump::validation
