#include "io/read/sheet/table_body.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/numeric/decimal.hpp"
#include "core/wording.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// "line 1 'Day 5', line 9 'Good luck'", of at most `most` rows.
std::string listing_of(const TextSheet& sheet, std::span<const RowVerdict> rows, std::size_t most) {
  std::string listing;
  for (const RowVerdict& verdict : rows.first(std::min(rows.size(), most))) {
    const SheetRow row = sheet[verdict.row];
    listing +=
        fmt::format("{}line {} {}", listing.empty() ? "" : ", ", row.line, cited(row.text()));
  }
  return rows.size() > most ? fmt::format("{} and {} more", listing, rows.size() - most) : listing;
}

/// A cell too many or too few would put another column's number under the heading.
void check_alignment(const PastedTable& table, const SheetRow& row, std::size_t amount) {
  const auto header = table.header();
  const std::size_t width = header ? table.sheet()[*header].cells.size() : table.width();
  bool shifted = false;
  if (row.cells.size() > width) {
    shifted =
        amount < width && numeral_in(row[width]) &&
        (!header || table.column(width - 1).heading != Heading::unknown || amount + 1 == width);
  } else if (row.cells.size() < width && amount > 0 && row.cells.size() == amount + 1) {
    const ColumnProfile& left = table.column(amount - 1);
    shifted = numeral_in(row[amount - 1]) &&
              (left.heading == Heading::country ||
               (!left.is_numeric() && table.column(amount + 1).is_numeric() && amount > 1));
  }
  if (!shifted) return;
  table.source().refuse(row.line,
                        fmt::format("it has {} cells where the table has {} columns; give each "
                                    "column one cell, and put quotes around a cell that holds the "
                                    "separator",
                                    row.cells.size(), width));
}

/// What a text ends with, in brackets or after "in": the "k" of "Stacks (k):".
std::string_view ending_of(std::string_view text) {
  while (skip_suffix(text, {":", ".", ")"})) {
  }
  for (std::size_t at = text.size(); at-- > 1;) {
    if (text[at - 1] == '(' ||
        (at > 3 && is_word(text.substr(at - 3, 3), "in ") && !is_letter(text[at - 4])))
      return text.substr(at);
  }
  return {};
}

/// The amounts' heading, unless a title gives their unit: "Stacks in BB". Refuses short amounts
/// under an unknown one, unless the user has named the column.
std::string unit_of(const TableBody& body, const std::vector<RowVerdict>& others,
                    const std::optional<std::string>& named) {
  const auto is_scale = [](std::string_view text) {
    return (!mentions(text, " ") && scale_of_heading(text) > 1) ||
           (is_exact_heading(text) && heading_of(text) == Heading::big_blinds);
  };
  for (const RowVerdict& other : others) {
    const std::string text = body.table.sheet()[other.row].text();
    if (body.wordings[other.row].has(Word::topic) && is_scale(ending_of(text)))
      return std::string(ending_of(text));
  }
  constexpr double kShort = 1e4;
  const std::string_view title = body.table.column(body.columns.amount).title;
  const std::string_view word = ending_of(title);
  if (!named && scale_of_heading(title) == 1 && !mentions(word, " ") &&
      Wording(word).has(Word::other) && !is_unit(word) && heading_of(word) == Heading::unknown &&
      std::ranges::max(body.amounts) < kShort) {
    const std::string setting =
        body.columns.content == Content::chips ? "chips_column" : "prizes_column";
    const std::string column = std::to_string(body.columns.amount + 1);
    body.table.source().ask("unknown_unit", 0,
                            fmt::format("the heading {} may multiply its numbers; write them in "
                                        "full, or if it does not, give `{}={}`",
                                        cited(title), setting, column),
                            {{setting, column}});
  }
  return std::string(title);
}

/// What a row lacks to be an entry.
std::string fault_of(const TableBody& body, const SheetRow& row) {
  const std::string_view amount = row[body.columns.amount];
  const std::string_view place = row[body.columns.place];
  if (row.cells.size() == 1 && body.table.width() > 1 && has_digit(row[0]) && mentions(row[0], " "))
    return cited(row[0]) + " does not have the columns of the other lines";
  if (amount.empty()) return cited(row.text()) + " has no " + body.noun;
  if (!numeral_in(amount)) return "the " + body.noun + " " + cited(amount) + " is not a number";
  return cited(place) + " is not a place or a range of places such as 4-6" +
         (has_digit(place) ? " (if a spreadsheet made a date of it, write '4 to 6')" : "");
}

/// Asks about rows that are in the same doubt, with each option that would settle them all.
[[noreturn]] void ask_about(const TableBody& body, std::span<const RowVerdict> doubted) {
  const TextSheet& sheet = body.table.sheet();
  const auto [first, kind, reason] = doubted.front();
  LineList skip = body.skipped;
  LineList keep = body.kept;
  for (std::size_t count = 0, runs = 0; count < doubted.size(); ++count) {
    constexpr std::size_t kMostRuns = 30;  // so that the advice can be read
    const std::size_t line = sheet[doubted[count].row].line;
    runs += skip.has(line - 1) ? 0 : 1;
    if (runs == kMostRuns) doubted = doubted.first(count + 1);
    skip.add(line);
    keep.add(line);
  }
  const SheetRow row = sheet[first];
  std::string cause =
      reason.empty() ? fault_of(body, row) : cited(row.text()) + " " + std::string(reason);
  if (doubted.size() > 1) cause += " (likewise " + listing_of(sheet, doubted.subspan(1), 3) + ")";

  Choices choices;
  const auto offer = [&](const LineList& lines) {
    choices.push_back(lines.choice());
    return fmt::format("give `{}='{}'`", choices.back().setting, choices.back().value);
  };
  const bool has_options = body.columns.content == Content::chips;
  // Skipping a line must take no other entry with it.
  std::size_t on_those_lines = 0;
  for (std::size_t index = 0; index < sheet.size(); ++index)
    on_those_lines += skip.has(sheet[index].line) ? 1 : 0;
  if (kind == RowKind::amount_in_doubt) {
    cause += "; write the amount in full";
    if (has_options) cause += ", or if it is right as it stands, " + offer(keep);
  } else {
    cause += std::string(reason.empty() ? "; mend it, or if" : "; if") + " it is no " +
             (has_options ? "player, " : "prize, ");
    cause += has_options && on_those_lines == doubted.size() ? offer(skip) : "take it out";
    if (!reason.empty())
      cause += ", and if it is one, " + (has_options ? offer(keep) : "give its place");
  }
  body.table.source().ask(reason.empty() ? "unread_row" : "doubted_row", row.line, cause, choices);
}

}  // namespace

TableBody::TableBody(const PastedTable& pasted, const EntryColumns& roles,
                     const ReadOptions& options, Reading& reading)
    : table(pasted),
      columns(roles),
      noun(roles.content == Content::chips ? "stack" : "prize"),
      skipped("skip_lines", roles.content == Content::chips ? options.skip_lines : std::nullopt),
      kept("keep_lines", roles.content == Content::chips ? options.keep_lines : std::nullopt) {
  const Source& source = table.source();
  const TextSheet& sheet = table.sheet();

  // 1. Read every row that could be an entry, as the rules compare their amounts.
  wordings.reserve(sheet.size());
  rows.reserve(sheet.size());
  for (std::size_t index = 0; index < sheet.size(); ++index) {
    const SheetRow row = sheet[index];
    const Wording wording = wordings.emplace_back(label(row));
    const bool is_ordinary = wording.caption == Caption::none && index >= table.first_row();
    if (!(is_ordinary || kept.has(row.line)) || !fits(row) || table.is_header(row)) continue;
    check_alignment(table, row, columns.amount);
    rows.push_back(index);
  }
  read_amounts(options.decimal);

  // 2. Ask about the last doubt, as the first row may only be the sum of the rest because of it.
  std::vector<RowVerdict> others = classify_rows(*this);
  const auto doubt = std::find_if(others.rbegin(), others.rend(),
                                  [](auto& other) { return other.kind >= RowKind::in_doubt; });
  if (doubt != others.rend()) {
    std::erase_if(others, [asked = *doubt](const RowVerdict& other) {
      return other.kind != asked.kind || other.reason != asked.reason;
    });
    ask_about(*this, others);
  }

  // 3. What is left out has no say in how the amounts are written.
  const auto is_other = [&](std::size_t row) {
    return std::ranges::binary_search(others, row, {}, &RowVerdict::row);
  };
  if (std::erase_if(rows, is_other) > 0) read_amounts(options.decimal);

  check_statements(*this, others, options, reading);
  unit = unit_of(*this, others,
                 columns.content == Content::chips ? options.chips_column : options.prizes_column);
  scale(amounts, columns.amount, unit, reading.said);

  std::string layout = sheet.layout;
  if (const auto key = columns.place ? columns.place : columns.name)
    layout +=
        (columns.place ? "; places in column " : "; names in column ") + table.described(*key);
  if (table.width() > 1) layout += "; " + noun + "s in column " + table.described(columns.amount);
  reading.account.push_back(source.note("account", 0, layout));
  if (others.empty()) return;
  constexpr std::size_t kMostNamed = 12;
  reading.said.push_back(
      source.note("left_out", 0, "left out " + listing_of(sheet, others, kMostNamed)));
}

void TableBody::read_amounts(std::optional<char> decimal) {
  if (rows.empty()) {
    const SheetRow row = table.sheet()[std::min(table.first_row(), table.sheet().size() - 1)];
    table.source().refuse(row.line, "no line holds a " + noun + ": " + fault_of(*this, row));
  }
  NumberColumn numbers(table.source(), noun, decimal);
  for (std::size_t entry = 0; entry < size(); ++entry)
    numbers.add((*this)[entry][columns.amount], (*this)[entry].line);
  amounts = numbers.settle();
  style = numbers.style();
  if (scale_of_heading(table.column(columns.amount).title) > 1) style.lost_suffix = 0;
}

std::string_view TableBody::label(const SheetRow& row) const {
  return row[columns.name].empty() || !row[columns.place].empty() ? row.label() : row[columns.name];
}

std::string TableBody::name(std::size_t entry) const {
  std::string_view first = (*this)[entry][columns.name];
  const std::string_view last = (*this)[entry][columns.surname];
  // The apostrophe that keeps a spreadsheet from running a name is no part of it.
  if (first.size() > 1 && first.front() == '\'' && first.substr(1, 1).find_first_of("=+-@") == 0)
    first.remove_prefix(1);
  if (!table.sheet().delimited) skip_suffix(first, {":"});
  if (first.empty() || last.empty()) return std::string(last.empty() ? first : last);
  return fmt::format("{} {}", first, last);
}

PlaceLabel TableBody::places(std::size_t entry) const {
  if (!columns.place) return {entry + 1, entry + 1};
  const SheetRow row = (*this)[entry];
  PlaceLabel paid = place_label_in(row[columns.place]).value_or(PlaceLabel());
  if (row[columns.last_place].empty()) return paid;
  const auto last = place_label_in(row[columns.last_place]);
  if (!last) table.source().refuse(row.line, cited(row[columns.last_place]) + " is not a place");
  paid.last = last->last;
  return paid;
}

double TableBody::players(std::size_t entry) const {
  if (!columns.place) return 1;
  const PlaceLabel paid = places(entry);
  return std::max(1.0, 1.0 + paid.last - paid.first);
}

bool TableBody::fits(const SheetRow& row) const {
  return numeral_in(row[columns.amount]) &&
         (row[columns.place].empty() || place_label_in(row[columns.place]));
}

void TableBody::scale(std::vector<double>& numbers, std::size_t column, std::string_view title,
                      DiagnosticSink sink) const {
  const double factor = scale_of_heading(title);
  if (factor == 1) return;
  for (std::size_t entry = 0; entry < size(); ++entry) {
    if (!numeral_in((*this)[entry][column]).value().is_shortened)
      numbers[entry] = core::without_noise(numbers[entry] * factor);
  }
  sink.add(table.source().note(
      "scaled", 0, cited(title) + " multiplies the numbers by " + core::grouped(factor)));
}

}  // namespace payjump::io
