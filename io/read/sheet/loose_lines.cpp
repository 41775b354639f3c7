#include "io/read/sheet/loose_lines.hpp"

#include <algorithm>
#include <vector>

#include "io/read/sheet/loose_layout.hpp"
#include "io/read/sheet/loose_tokens.hpp"
#include "io/read/sheet/reshaping.hpp"
#include "io/read/sheet/vocabulary.hpp"
#include "io/read/values/place_label.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// A line without its bullet, its quotes, or the separators of a sheet with one column.
std::string_view bare_line(std::string_view line) {
  while (skip_prefix(line, {",", ";", "|"}) || skip_suffix(line, {",", ";", "|"})) {
  }
  if (line.size() > 1 && line.front() == '"' && line.find('"', 1) == line.size() - 1) {
    line = trimmed(line.substr(1, line.size() - 2));
  }
  skip_prefix(line, {"- ", "-\t", "* ", "+ ", "> ", "\u2022", "\u00B7", "\u25CF", "\u25AA",
                     "\u25E6", "\u2013 ", "\u2014 "});
  return line;
}

/// Where a second entry starts in "1st $500 2nd $300" or "alfa 5000, bravo 3000", if one does.
std::size_t start_of_next_entry(std::string_view line, Content content) {
  constexpr std::size_t kLookahead = 200;
  std::string_view rest = line.substr(0, kLookahead);
  if (content == Content::prizes ? !take_place_label(rest) : rest.find_first_of(",;/") == kNowhere)
    return kNowhere;
  const std::vector<Token> tokens = tokens_of(rest, false);
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (!tokens[at - 1].numeral || tokens[at].numeral) continue;
    const std::size_t start =
        tokens[at + (tokens[at].text == "/" ? 1 : 0)].whole.data() - line.data();
    std::string_view next = line.substr(start, kLookahead);
    if (content == Content::prizes) {
      if (take_place_label(next) && has_digit(next)) return start;
    } else if (at > 1 && has_digit(next)) {
      const std::string_view gap(tokens[at - 1].whole.end(), line.data() + start);
      if (gap.find_first_of(",;/") != kNowhere) return start;
    }
  }
  return kNowhere;
}

/// One row of one cell for each entry or other line.
TextSheet entries_of(const Source& source, Content content) {
  TextSheet entries;
  for (Lines line(source.text); line.next();) {
    std::string_view rest = bare_line(line.text());
    const bool may_split = caption_of(rest) == Caption::none;
    while (!rest.empty()) {
      const std::size_t end =
          may_split ? std::min(rest.size(), start_of_next_entry(rest, content)) : rest.size();
      std::string_view entry = trimmed(rest.substr(0, end));
      if (end < rest.size()) skip_suffix(entry, {",", ";", "/", "|"});
      entries.add_row({&entry, 1}, line.number());
      rest.remove_prefix(end);
    }
  }
  return entries;
}

}  // namespace

TextSheet split_loose(const Source& source, Content content, const ReadOptions& options) {
  const TextSheet lines = entries_of(source, content);
  if (auto folded = folded_into_rows(lines)) return std::move(*folded);

  std::vector<std::string_view> sample;
  std::string_view header;
  for (std::size_t index = 0; index < std::min(lines.size(), kSampledRows); ++index) {
    const std::string_view line = lines[index][0];
    if (header.empty() && headings_in(line).size() > 1) header = line;
    if (has_digit(line) && caption_of(line) == Caption::none) sample.push_back(line);
  }
  const LooseLayout layout(sample, header, content, options);

  TextSheet sheet;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const SheetRow row = lines[index];
    std::vector<std::string_view> cells;
    if (row[0] == header) {
      cells = layout.header_cells();
      if (cells.empty())
        source.refuse(
            row.line,
            "the headings " + cited(header) +
                " do not match the columns below them; put tabs or commas between the columns");
    } else if (caption_of(row[0]) == Caption::none) {
      cells = layout.cells(row[0]);
    }
    sheet.add_row(cells.empty() ? row.cells : cells, row.line);
  }
  return sheet;
}

}  // namespace payjump::io
