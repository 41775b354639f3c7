#include "validation/report/html_report.hpp"

#include <algorithm>
#include <map>
#include <payjump/version.hpp>

#include "io/write/markup.hpp"
#include "io/write/sheet_writers.hpp"
#include "io/write/svg_plot.hpp"
#include "validation/report/finding_tables.hpp"

namespace payjump::validation {
namespace {

using io::add_element;

/// It must have no `<`, `>` or `&`: pugixml would escape them, and a browser would not undo that.
constexpr const char* kReportStyle = R"(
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
)";

void add_error_plot(pugi::xml_node body, std::string title, std::span<const Finding> findings,
                    double Errors::*figure) {
  constexpr const char* kSubtitle = "The worst spot of each size; lower is better";
  io::LinePlot plot{std::move(title), kSubtitle, {"players", true}, {"APD, in percent", true}, {}};
  const auto add = [&](std::string_view name, int colour, bool ours, auto errors_of) {
    std::map<double, double> worst;  // by the size of the field
    for (const Finding& finding : findings) {
      if (const std::optional<Errors> errors = std::invoke(errors_of, finding))
        worst[finding.players] = std::max(worst[finding.players], (*errors).*figure);
    }
    if (worst.empty()) return;
    plot.series.push_back({std::string(name), {}, !ours, ours, colour});
    for (const auto& [players, apd] : worst) plot.series.back().points.push_back({players, apd});
  };
  int colour = 0;
  for (const auto& [ours, theirs] : kPublishedMethods) {
    const Method method = ours;
    add(to_string(method), colour, true, [&](auto& row) { return row.verdict(method)->apd; });
    add(theirs, colour++, false, [&](auto& row) { return row.verdict(method)->published_apd; });
  }
  add("yours", 3, true, &Finding::yours);
  add("HRC's noise floor", 5, false, &Finding::published_noise);
  add("our sample's noise", 6, false,
      [](auto& row) { return row.noise ? std::optional(row.noise->apd) : std::nullopt; });
  const std::string svg = io::to_svg(std::move(plot));
  body.append_buffer(svg.data(), svg.size());
}

/// A paragraph whose first sentence, which it returns, stands out.
pugi::xml_node add_statement(pugi::xml_node body, std::string_view first, const std::string& rest) {
  pugi::xml_node paragraph = add_element(body, "p");
  const pugi::xml_node strong = add_element(paragraph, "strong", {}, first);
  paragraph.text() = (' ' + rest).c_str();
  return strong;
}

void add_error_plots(pugi::xml_node body, std::span<const Finding> findings) {
  const auto published = findings.first(count_published(findings));
  const auto others = findings.subspan(published.size());
  if (!published.empty()) {
    add_statement(
        body, "The gap in these plots is not HRC's error.",
        "HoldemResources Calculator (HRC) measured its models against 1e10 sampled tournaments, so "
        "the figures for its full model are mostly that sample's noise: an exact method would show "
        "the line marked \"HRC's noise floor\". Its true error may lie anywhere below its line. "
        "Against the precise reference, payjump's lines have no such floor.");
    add_error_plot(body, "The published tables: the worst player", published, &Errors::worst);
    add_error_plot(body, "The published tables: the mean over players", published, &Errors::mean);
  }
  if (!others.empty())
    add_error_plot(body, "Other spots: the worst player", others, &Errors::worst);
}

void add_table(pugi::xml_node parent, const io::Sheet& sheet) {
  const pugi::xml_node table = add_element(parent, "table");
  for (std::size_t line = 0; line <= sheet.rows; ++line) {
    const pugi::xml_node row = add_element(table, "tr");
    for (const io::Column& column : sheet.columns) {
      const std::string text = line == 0 ? *column.names.table : io::shown(column, line - 1);
      const pugi::xml_node cell = add_element(row, line == 0 ? "th" : "td", {}, text);
      if (column.is_left || text.starts_with(kBrokenMark))
        io::add_attributes(cell, {{"class", column.is_left ? "left" : "broken"}});
    }
  }
}

}  // namespace

std::string html_report(std::span<const Finding> findings) {
  pugi::xml_document page;
  page.append_child(pugi::node_doctype).set_value("html");
  const pugi::xml_node html = add_element(page, "html", {{"lang", "en"}});
  const pugi::xml_node head = add_element(html, "head");
  add_element(head, "meta", {{"charset", "utf-8"}});
  add_element(head, "meta",
              {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}});
  add_element(head, "title", {}, "payjump: accuracy");
  add_element(head, "style").text() = kReportStyle;

  const pugi::xml_node body = add_element(html, "body");
  add_element(body, "h1", {}, "The accuracy of payjump");
  const pugi::xml_node conclusion = add_statement(
      body, conclusion_of(findings),
      fmt::format("This is payjump {} on the vector target {}.", version(), vector_target()));
  if (!broken_promises(findings).empty()) io::add_attributes(conclusion, {{"class", "broken"}});
  add_error_plots(body, findings);
  for (const Chapter& chapter : chapters_of(findings)) {
    add_element(body, "h2", {}, chapter.title);
    add_element(body, "p", {}, chapter.explanation);
    for (const auto& [title, rows, sheet] : chapter.tables) {
      add_element(body, "h3", {}, title);
      add_table(add_element(body, "div"), sheet);
    }
  }
  pugi::xml_node credit = add_element(body, "p", {}, "HRC's figures are from ");
  add_element(credit, "a",
              {{"href", "https://www.holdemresources.net/blog/high-accuracy-mtt-icm/"}},
              "High Accuracy ICM Calculations for Large Fields");
  credit.append_child(pugi::node_pcdata).set_value(".");
  return io::markup_of(page);
}

}  // namespace payjump::validation
