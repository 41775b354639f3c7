#include "io/read/sheet/table_body.hpp"

#include <algorithm>
#include <utility>

#include "io/read/sheet/doubts.hpp"
#include "io/read/sheet/loose_tokens.hpp"
#include "io/read/sheet/totals.hpp"
#include "io/read/values/number_column.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// "line 1 'Day 5', line 9 'Good luck'", of at most `most` rows.
std::string listing_of(const std::vector<SheetRow>& rows, std::size_t most) {
  std::string listing;
  for (std::size_t index = 0; index < std::min(rows.size(), most); ++index) {
    listing += (index == 0 ? "line " : ", line ") + std::to_string(rows[index].line) + " " +
               cited(rows[index].text());
  }
  return listing +
         (rows.size() > most ? " and " + std::to_string(rows.size() - most) + " more" : "");
}

/// "-" or "$ -".
bool is_accountants_zero(std::string_view cell) {
  skip_prefix(cell, {"$", "€", "£"});
  return skip_dash(cell) && cell.empty();
}

/// Three words or more, of which the last is no number.
bool is_sentence(std::string_view text) {
  const std::vector<Token> tokens = tokens_of(text, false);
  return tokens.size() > 2 && !tokens.back().numeral;
}

/// "Poker Joe" sounds like a title, but may be a player whose chips are missing.
bool is_more_than_a_name(std::string_view text) {
  return is_sentence(text) || has_digit(text) || text.find_first_of(":*!") != kNowhere;
}

/// Nearly every row has none, which is quicker to tell than which cell is its label.
Caption caption_of_row(const SheetRow& row) {
  const auto is_caption = [](std::string_view cell) { return caption_of(cell) != Caption::none; };
  if (row.cells.size() == 2 && std::ranges::none_of(row.cells, is_caption)) return Caption::none;
  return caption_of(row.label());
}

bool may_hold_a_stack(std::string_view text) {
  return std::ranges::any_of(tokens_of(text, true), [](const Token& token) {
    return token.numeral && token.text.size() > 2 && !is_year(token.text) &&
           token.numeral->measure != Measure::money;
  });
}

}  // namespace

TableBody::TableBody(const PastedTable& pasted, EntryColumns roles, std::optional<char> decimal,
                     Reading& reading)
    : table(pasted), columns(std::move(roles)) {
  const Source& source = table.source();
  const TextSheet& sheet = table.sheet();
  const auto header = table.header();

  // 1. Find the first entry and the last.
  const auto is_plain_entry = [&](std::size_t index, Edge edge) {
    return is_entry(sheet[index]) && caption_of_row(sheet[index]) == Caption::none &&
           !is_remark_with_number(table, columns, index, edge);
  };
  std::size_t first = header ? *header + 1 : 0;
  while (first < sheet.size() && !is_plain_entry(first, Edge::top)) ++first;
  std::size_t end = sheet.size();
  while (end > first + 1 && !is_plain_entry(end - 1, Edge::bottom)) --end;

  // 2. Account for every row.
  std::vector<SheetRow> notes;
  std::vector<StatedTotal> totals;
  std::size_t entries_above_header = 0;
  NumberColumn numbers(source, columns.noun, decimal);
  for (std::size_t index = 0; index < sheet.size(); ++index) {
    const SheetRow row = sheet[index];
    if (header && std::ranges::equal(row.cells, sheet[*header].cells)) continue;
    const Caption caption = caption_of_row(row);
    const bool inside = index >= first && index < end;
    const bool above_header = header && index < *header;
    const bool is_comment = caption == Caption::remark && row.label().starts_with("# ");
    if (inside && caption != Caption::total && !is_comment && is_entry(row)) {
      check_alignment(row);
      rows.push_back(index);
      numbers.add(row[columns.amount], row.line);
      continue;
    }
    if ((caption == Caption::total || caption == Caption::pool) &&
        states_a_sum(row, columns.amount)) {
      totals.push_back({row, size(), caption == Caption::total && !above_header});
      continue;
    }
    notes.push_back(row);
    if (caption != Caption::none) continue;
    if (!above_header) {
      if (inside || !(index < first ? is_title(index) : is_footnote(index, !totals.empty())))
        refuse_row(row);
    } else if (is_entry(row) && !sounds_like_title(row.text()) && ++entries_above_header > 1) {
      source.refuse(row.line,
                    cited(row.text()) +
                        " reads as an entry, but the header is below it; put the header first");
    }
  }
  if (rows.empty()) source.refuse(0, "no line holds a " + columns.noun);
  if (!notes.empty())
    reading.said.push_back(
        source.warning("", 0, "left out as a title or a note: " + listing_of(notes, 8)));

  // 3. Hold the entries to the totals, and to one another.
  amounts = numbers.settle();
  measure = numbers.measure();
  step = numbers.coarsest_step();
  settle_totals(*this, totals, reading.said);
  doubt_entries(*this, reading.said);

  std::string layout = sheet.layout;
  if (columns.key())
    layout += (columns.place ? "; places in column " : "; names in column ") +
              table.described(*columns.key());
  if (table.width() > 1)
    layout += "; " + columns.noun + "s in column " + table.described(columns.amount);
  reading.account.push_back(source.note("account", 0, layout));
  for (const StatedTotal& total : totals) notes.push_back(total.row);
  std::ranges::sort(notes, {}, &SheetRow::line);
  if (!notes.empty())
    reading.account.push_back(
        source.note("account", 0, "left out " + listing_of(notes, kSampledRows)));
}

PlaceLabel TableBody::places(std::size_t entry) const {
  if (!columns.place) return {entry + 1, entry + 1};
  const SheetRow row = (*this)[entry];
  PlaceLabel label = place_label_in(row[*columns.place]).value_or(PlaceLabel());
  if (!columns.last_place || row[*columns.last_place].empty()) return label;
  const auto last = place_label_in(row[*columns.last_place]);
  if (!last) table.source().refuse(row.line, cited(row[*columns.last_place]) + " is not a place");
  label.last = last->last;
  return label;
}

double TableBody::players(std::size_t entry) const {
  const PlaceLabel label = places(entry);
  return std::max(1.0, 1.0 + label.last - label.first);
}

bool TableBody::is_entry(const SheetRow& row) const {
  return numeral_in(row[columns.amount]) &&
         (!columns.place || place_label_in(row[*columns.place]) || row[*columns.place].empty());
}

/// For a row above the first entry: whether it is a title, rather than an entry gone wrong.
bool TableBody::is_title(std::size_t index) const {
  const SheetRow row = table.sheet()[index];
  if (is_entry(row)) return true;  // as is_remark_with_number found
  const std::string_view amount = row[columns.amount];
  const std::string_view text = row.first_filled();
  const bool sounds_so = sounds_like_title(row.text());
  if (columns.place) {
    std::string_view rest = row.filled() > 1 ? row[*columns.place] : text;
    const auto label = row.filled() > 1 ? place_label_in(rest) : take_place_label(rest);
    return !label || (row.filled() == 1 && label->first != 1 && !label->marked) ||
           (sounds_so && !table.header() && (row.filled() == 1 || label->first != 1));
  }
  if (table.header()) {
    const bool heads_too = !has_digit(row.text()) && (heading_of(amount) != Heading::unknown ||
                                                      std::ranges::any_of(row.cells, is_unit));
    return heads_too || (row.filled() == 1 && sounds_so && is_more_than_a_name(text));
  }
  if (is_placeholder(amount)) return false;
  if (row.filled() > 1)
    return sounds_so || (!amount.empty() && !has_digit(amount) && !row.has_numeral());
  if (sounds_so || table.sheet().follows_gap(index + 1)) return true;
  if (is_sentence(text) && (table.sheet().delimited || !may_hold_a_stack(text))) return true;
  return !table.sheet().delimited && !has_digit(text) && (!columns.name || mentions(text, " "));
}

/// For a row below the last entry, likewise.
bool TableBody::is_footnote(std::size_t index, bool follows_total) const {
  const SheetRow row = table.sheet()[index];
  if (is_entry(row)) return true;
  const std::string_view amount = row[columns.amount];
  const std::string_view text = row.first_filled();

  // One sheet may hold both tables, results list the unpaid too, and a grid the places that only
  // larger fields pay.
  const auto key = columns.key();
  if (table.sheet().delimited && amount.empty() && key && row[*key].empty()) return true;
  const bool goes_on = (columns.name && !row[*columns.name].empty()) ||
                       (row.cells.size() > columns.amount + 1 && numeral_in(row.cells.back()) &&
                        !table.column(columns.amount).title.empty() &&
                        table.column(columns.amount).heading == Heading::unknown);
  if (columns.place && (is_accountants_zero(amount) || (amount.empty() && goes_on))) return true;

  std::string_view rest = text;
  const bool starts_as_amount =
      has_digit(text) && (is_digit(text.front()) || has_currency_sign(text.substr(0, 3)));
  if (take_place_label(rest) || starts_as_amount || numeral_in(amount) || is_placeholder(amount))
    return false;
  const bool stands_apart = table.sheet().follows_gap(index) || follows_total;
  if (sounds_like_title(text)) return stands_apart || is_more_than_a_name(row.text());
  return row.filled() == 1 &&
         ((columns.place && !has_digit(text)) || (stands_apart && is_sentence(text)));
}

/// A cell too many or too few would put another column's number under the heading.
void TableBody::check_alignment(const SheetRow& row) const {
  const auto header = table.header();
  const std::size_t width = header ? table.sheet()[*header].cells.size() : table.width();
  bool shifted = false;
  if (row.cells.size() > width) {
    shifted = columns.amount < width && numeral_in(row[width]) &&
              (!header || table.column(width - 1).heading != Heading::unknown ||
               columns.amount + 1 == width);
  } else if (row.cells.size() < width && columns.amount > 0 &&
             row.cells.size() == columns.amount + 1) {
    const ColumnProfile& left = table.column(columns.amount - 1);
    const bool left_is_text =
        left.heading == Heading::country ||
        (!left.is_numeric() && table.column(columns.amount + 1).is_numeric() && columns.amount > 1);
    shifted = left_is_text && numeral_in(row[columns.amount - 1]);
  }
  if (!shifted) return;
  table.source().refuse(row.line, "it has " + std::to_string(row.cells.size()) +
                                      " cells where the table has " + std::to_string(width) +
                                      " columns; give each column one cell, and put quotes around "
                                      "a cell that holds the separator");
}

void TableBody::refuse_row(const SheetRow& row) const {
  const Source& source = table.source();
  const std::string_view amount = row[columns.amount];
  if (row.cells.size() == 1 && table.width() > 1 && has_digit(row[0]) && mentions(row[0], " ")) {
    source.refuse(row.line,
                  cited(row[0]) + " does not have the columns of the other lines; give it one " +
                      columns.noun + " in figures alone, or start it with '# ' to leave it out");
  }
  if (amount.empty())
    source.refuse(row.line, cited(row.text()) + " has no " + columns.noun +
                                "; fill it in, or take the line out");
  if (!columns.place || !numeral_in(amount))
    source.refuse(row.line, "the " + columns.noun + " " + cited(amount) + " is not a number");
  const std::string_view place = row[*columns.place];
  source.refuse(
      row.line,
      cited(place) + " is not a place or a range of places such as 4-6" +
          (has_digit(place) ? "; if a spreadsheet made a date of it, write '4 to 6'" : ""));
}

}  // namespace payjump::io
