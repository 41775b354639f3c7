// Finds the layouts that a text with no separator fits.

#include <algorithm>
#include <vector>

#include "io/read/sheet/loose_layout.hpp"
#include "io/read/sheet/loose_tokens.hpp"
#include "io/read/sheet/reshaping.hpp"
#include "io/read/sheet/vocabulary.hpp"
#include "io/read/values/line_list.hpp"
#include "io/read/values/place_label.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// A line without its bullet, its quotes, its full stop, or the separators of a sheet with one
/// column.
std::string_view bare_line(std::string_view line) {
  while (skip_prefix(line, {",", ";", "|"}) || skip_suffix(line, {",", ";", "|"})) {
  }
  if (line.size() > 1 && line.front() == '"' && line.find('"', 1) == line.size() - 1) {
    line = trimmed(line.substr(1, line.size() - 2));
  }
  skip_prefix(line, {"- ", "-\t", "* ", "+ ", "> ", "\u2022", "\u00B7", "\u25CF", "\u25AA",
                     "\u25E6", "\u2013 ", "\u2014 "});
  if (line.ends_with('.') && line.find_first_of("0123456789") < line.size() - 1 &&
      !line.ends_with(".."))
    line.remove_suffix(1);
  // A chat's "[21:03] Ana: 52k".
  if (line.starts_with('[') && leading_digits(line.substr(1)) > 0 &&
      mentions(line.substr(0, line.find("] ")), ":") && mentions(line, "] "))
    line = trimmed(line.substr(line.find("] ") + 1));
  // "Chips: 9,000 (45 big blinds)", below a name.
  if (std::string_view rest = line; skip_prefix(rest, {"chips:", "chip count:", "stack:"}))
    return trimmed(rest.substr(0, rest.find('(')));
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
    const bool links = tokens[at].text == "/" || tokens[at].text == "and";
    const std::size_t start = tokens[at + (links ? 1 : 0)].whole.data() - line.data();
    std::string_view next = line.substr(start, kLookahead);
    if (content == Content::prizes) {
      if (take_place_label(next) && has_digit(next)) return start;
    } else if (at > 1 && has_digit(next)) {
      const std::string_view gap(tokens[at - 1].whole.end(), line.begin() + start);
      // A comma that parts a name from its number does not part entries too.
      const bool parts_cells =
          mentions({tokens[at - 2].whole.end(), tokens[at - 1].whole.begin()}, ",");
      if (links || gap.find_first_of(parts_cells ? ";/" : ",;/") != kNowhere) return start;
    }
  }
  return kNowhere;
}

/// One row of one cell for each entry or other line.
TextSheet entries_of(const Source& source, Content content, std::size_t most) {
  TextSheet entries;
  for (Lines line(source.text); entries.size() < most && line.next();) {
    std::string_view rest = bare_line(line.text());
    const bool may_split = !is_caption(rest);
    while (!rest.empty()) {
      const std::size_t end =
          may_split ? std::min(rest.size(), start_of_next_entry(rest, content)) : rest.size();
      std::string_view entry = trimmed(rest.substr(0, end));
      while (end < rest.size() && skip_suffix(entry, {",", ";", "/", "|", " and"})) {
      }
      entries.add_row({&entry, 1}, line.number());
      rest.remove_prefix(end);
    }
  }
  return entries;
}

std::vector<Lead> leads_of(const Texts& entries, Content content) {
  const bool dash_follows_first = std::ranges::any_of(entries, [](std::string_view line) {
    return take_single_place(line).value_or(PlaceLabel()).first == 1 && skip_dash(line);
  });
  const Lead place = dash_follows_first ? Lead::single_place : Lead::place;
  // Bare numbers are places if they count up from 1.
  std::size_t last = 0;
  const bool has_places = holds_for_most(entries, [&](std::string_view line) {
    const auto label = place_label_in(take_place(line, place));
    if (!label || !has_digit(line) || is_stray_group(line)) return false;
    const bool counts_up = last == 0 ? label->first == 1 : label->first > last;
    if (counts_up) last = label->first;
    return counts_up || (label->marked && label->first <= label->last);
  });
  if (has_places && content == Content::prizes) return {Lead::place, place};
  if (has_places) {  // "1 500" and "2 300" may be stacks, where "1 Ana 500" is none
    const bool has_names = LooseLayout(entries, content, place, Spaces::group).has_words();
    return has_names ? std::vector{place} : std::vector{place, Lead::none};
  }
  const bool has_number = holds_for_most(entries, [](std::string_view line) {
    const std::vector<Token> tokens = tokens_of(line, true);
    return !tokens.empty() && tokens.front().numeral &&
           std::ranges::any_of(tokens, [](const Token& token) { return !token.numeral; });
  });
  return {has_number ? Lead::number : Lead::none};
}

/// "5 000" and "5 120 500" can only be groups. Beside "5,000", "83 500" is none.
std::vector<Spaces> spacings_of(const Texts& entries, Lead lead) {
  bool has_solid_number = false;
  for (std::string_view line : entries) {
    if (lead >= Lead::place) take_place(line, lead);
    const std::vector<Token> tokens = tokens_of(line, true);
    for (const Token& token : tokens) {
      if (!token.numeral) continue;
      const std::string_view figures = token.numeral->figures;
      const auto spaces = std::ranges::count(figures, ' ');
      if (spaces > 1 || mentions(figures, " 0")) return {Spaces::group};
      const bool is_named = &token != &tokens.back() && !(&token)[1].numeral;
      has_solid_number |= spaces == 0 && !mentions(figures, kNoBreakSpace) && !is_named &&
                          token.numeral->exponent == 0 && token.numeral->value_alone() >= 1000;
    }
  }
  return has_solid_number ? std::vector{Spaces::part} : std::vector{Spaces::part, Spaces::group};
}

/// A layout, and what it makes of the sampled entries.
struct Attempt {
  LooseLayout layout;
  std::vector<Texts> rows;  ///< Of those that it accounts for.

  Attempt(const Texts& entries, Content content, Lead lead, Spaces spaces)
      : layout(entries, content, lead, spaces) {
    for (const std::string_view line : entries) {
      if (Texts cells = layout.cells(line); !cells.empty()) rows.push_back(std::move(cells));
    }
  }

  [[nodiscard]] bool ends_in_big_blinds(const Texts& headings) const {
    if (!headings.empty()) return heading_of(headings.back()) == Heading::big_blinds;
    std::vector<SheetRow> table;
    table.reserve(rows.size());
    for (const Texts& row : rows) table.push_back({row});
    return table.size() > 1 && counts_big_blinds(table, layout.width() - 2, layout.width() - 1);
  }
};

std::vector<Attempt> best_attempts(const Texts& entries, const Texts& headings, Content content,
                                   const ReadOptions& options) {
  std::vector<Attempt> attempts;
  for (const Lead lead : leads_of(entries, content)) {
    for (const Spaces spaces : spacings_of(entries, lead)) {
      Attempt attempt(entries, content, lead, spaces);
      // With no second line to show otherwise, "1 - 3 100" is a range.
      if (entries.size() == 1 && lead == Lead::single_place && !attempts.empty() &&
          !attempts.back().rows.empty())
        break;
      if (spaces == Spaces::group && content == Content::chips) {  // "Alfa 2 500 000 250"
        Attempt parted(entries, content, lead, Spaces::group_but_for_last);
        if (parted.ends_in_big_blinds(headings)) attempt = std::move(parted);
      }
      const auto is_same = [&](const Attempt& other) { return other.rows == attempt.rows; };
      if (std::ranges::none_of(attempts, is_same)) attempts.push_back(std::move(attempt));
    }
  }
  const auto keep_highest = [&](auto score) {
    const auto highest = score(std::ranges::max(attempts, {}, score));
    prefer(attempts, [&](const Attempt& attempt) { return score(attempt) == highest; });
  };
  prefer(attempts, [&](const Attempt& one) { return !one.layout.header_cells(headings).empty(); });
  keep_highest([](const Attempt& attempt) { return attempt.rows.size(); });
  // The options that a disagreement names.
  if (content == Content::chips && options.chips_column) {
    keep_highest([](const Attempt& attempt) { return attempt.layout.width(); });
  } else if (content == Content::prizes || options.decimal) {
    keep_highest([](const Attempt& attempt) { return kNowhere - attempt.layout.width(); });
  }
  return attempts;
}

}  // namespace

std::vector<TextSheet> split_loose(const Source& source, Content content,
                                   const ReadOptions& options) {
  const TextSheet sample = entries_of(source, content, kSampledRows + 1);
  const std::optional<Folding> folding = folding_of(sample);
  check_row_count(source, folding ? folding->height : 1);
  const TextSheet lines = entries_of(source, content, kNowhere);
  std::vector<TextSheet> sheets;
  if (folding) {
    sheets.push_back(folded(lines, *folding));
    return sheets;
  }

  Texts entries;
  std::string_view header;
  for (std::size_t index = 0; index < std::min(sample.size(), kSampledRows); ++index) {
    const std::string_view line = sample[index][0];
    if (header.empty() && headings_in(line).size() > 1) header = line;
    if (has_digit(line) && !is_caption(line)) entries.push_back(line);
  }
  const Texts headings = headings_in(header);
  const LineList kept("keep_lines", content == Content::chips ? options.keep_lines : std::nullopt);
  for (const Attempt& attempt : best_attempts(entries, headings, content, options)) {
    TextSheet& sheet = sheets.emplace_back();
    sheet.layout = attempt.layout.described();
    for (std::size_t index = 0; index < lines.size(); ++index) {
      const SheetRow row = lines[index];
      Texts cells;
      if (row[0] == header && entries.empty())
        source.refuse(row.line, "nothing stands below the headings");
      if (row[0] == header) {
        cells = attempt.layout.header_cells(headings);
        if (cells.empty())
          source.refuse(
              row.line,
              "the headings " + cited(header) +
                  " do not match the columns below them; put tabs or commas between the columns");
      } else if (!is_caption(row[0]) || kept.has(row.line)) {
        cells = attempt.layout.cells(row[0]);
      }
      sheet.add_row(cells.empty() ? row.cells : cells, row.line);
    }
  }
  return sheets;
}

}  // namespace payjump::io
