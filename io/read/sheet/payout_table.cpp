// Reads a lobby's or a sheet's prizes.

#include <algorithm>
#include <cmath>

#include "core/numeric/total.hpp"
#include "io/read/sheet/table_body.hpp"
#include "io/read/sheet/table_reader.hpp"
#include "io/read/values/prize_tiers.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// Whether, with no header, each row's second number ends a range that the next row goes on from.
bool ends_ranges(const PastedTable& table, std::size_t first) {
  std::size_t above = 0;
  for (const SheetRow& row : table.sample()) {
    const auto from = place_label_in(row[first]);
    const auto to = place_label_in(row[first + 1]);
    if (!from || !to || from->first != above + 1 || !numeral_in(row[first + 2])) return false;
    above = to->last;
  }
  return table.sample().size() > 1;
}

/// Whether the first column is meant as places, though some of it is in words that are not known:
/// "1ste", "2de tot 4de". Taken for names, it would lose its ranges.
bool starts_with_first_place(const PastedTable& table) {
  const Columns filled = table.columns_where(&ColumnProfile::is_filled);
  if (filled.size() < 2 || table.column(filled.front()).heading != Heading::unknown) return false;
  const std::string_view first = table.sample().front()[filled.front()];
  return (leading_digits(first) == 1 && first.starts_with('1') &&
          (first.size() == 1 || !numeral_in(first))) ||
         table.column(filled.front()).marked_places > 0;
}

/// None, or one, or two where a range has "From" and "To".
Columns place_columns(const PastedTable& table) {
  const auto holds_places = [](const ColumnProfile& column) {
    return 2 * column.places > column.numbers + column.words;
  };
  Columns found = table.columns_headed(Heading::place);
  // "#" may number the rows beside "Place".
  prefer(found, [&](std::size_t column) { return table.column(column).marked_places > 0; });
  if (found.empty()) {
    found = table.columns_where([&](const ColumnProfile& column) {
      return column.heading == Heading::unknown && holds_places(column) && column.marked_places > 0;
    });
  }
  if (found.empty() && starts_with_first_place(table))
    found = {table.columns_where(&ColumnProfile::is_filled).front()};
  if (found.empty()) {  // bare numbers are places if there are amounts to their right
    const Columns numeric = table.columns_where(&ColumnProfile::is_numeric);
    if (numeric.size() < 2) return {};
    const ColumnProfile& leftmost = table.column(numeric.front());
    const bool has_first_place = std::ranges::any_of(
        table.sample(), [&](const SheetRow& row) { return row[numeric.front()] == "1"; });
    if (leftmost.heading != Heading::unknown || !holds_places(leftmost) ||
        (table.header() && !has_first_place))
      return {};
    found = {numeric.front()};
  }
  const Columns ends = table.columns_headed(Heading::last_place);
  if (!ends.empty()) return {found.front(), ends.front()};
  if (ends_ranges(table, found.front())) return {found.front(), found.front() + 1};
  return {found.front()};
}

/// The entrants that a heading of a room's grid is for: "84-117", "84 to 117 players" or "118+".
std::optional<PlaceLabel> entrants_in(std::string_view title) {
  skip_suffix(title, {"players", "entrants", "entries"});
  const bool is_open = skip_suffix(title, {"+", "or more", "and up", "and over"});
  std::optional<PlaceLabel> label = place_label_in(title);
  if (label && is_open) label->last = SIZE_MAX;
  return label && (is_open || label->is_range || !label->marked) ? label : std::nullopt;
}

/// Where the table is a grid, with a ladder for each size of field.
std::optional<std::size_t> column_for_entrants(const PastedTable& table,
                                               const ReadOptions& options) {
  const Columns sizes = table.columns_where(
      [](const ColumnProfile& column) { return entrants_in(column.title).has_value(); });
  if (sizes.size() < 2 || options.prizes_column) return std::nullopt;
  Columns fitting = sizes;
  std::erase_if(fitting, [&](std::size_t column) {
    const PlaceLabel size = entrants_in(table.column(column).title).value();
    return options.entrants < size.first || options.entrants > size.last;
  });
  if (fitting.size() == 1) return fitting.front();
  table.source().ask(
      "payout_grid", 0,
      "it has a ladder for each size of field, from " + cited(table.column(sizes.front()).title) +
          " to " + cited(table.column(sizes.back()).title) +
          (options.entrants
               ? ", and `entrants` is not in just one of them; name it with `prizes_column`"
               : "; give `entrants`, or name one with `prizes_column`"),
      {{"entrants"}, {"prizes_column"}});
}

std::size_t prizes_column(const PastedTable& table, const Columns& places,
                          const ReadOptions& options) {
  if (const auto column = column_for_entrants(table, options)) return *column;
  const auto numeric_under = [&](std::initializer_list<Heading> headings) {
    Columns found = table.columns_where([&](const ColumnProfile& column) {
      return column.is_numeric() && column.big_blinds == 0 &&
             std::ranges::find(headings, column.heading) != headings.end();
    });
    for (const std::size_t place : places) std::erase(found, place);
    return found;
  };
  // Amounts come before percentages, which lobbies cut short.
  Columns candidates = table.columns_headed(Heading::prize);
  prefer(candidates, [&](std::size_t column) { return table.column(column).numbers > 0; });
  const auto is_amount = [&](std::size_t column) {
    return 2 * table.column(column).percentages < table.column(column).numbers;
  };
  if (candidates.empty()) candidates = numeric_under({Heading::of_prizes, Heading::unknown});
  if (candidates.empty()) candidates = numeric_under({Heading::percent});
  prefer(candidates, is_amount);
  prefer(candidates, [&](std::size_t column) { return table.column(column).money > 0; });
  return table.chosen(candidates, "prizes", options.prizes_column);
}

/// A column that counts the players paid would be lost, and their prizes with it, unless the places
/// say the same.
void check_no_column_counts_places(const TableBody& body) {
  const PastedTable& table = body.table;
  const EntryColumns& roles = body.columns;
  for (const std::size_t column : table.columns_where(&ColumnProfile::is_numeric)) {
    const ColumnProfile& profile = table.column(column);
    if (column == roles.amount || column == roles.place || column == roles.last_place ||
        (profile.heading != Heading::unknown && profile.heading != Heading::quantity) ||
        profile.places != profile.numbers)
      continue;
    bool agrees = true;
    bool numbers_rows = true;
    for (std::size_t entry = 0; entry < body.size(); ++entry) {
      const double count = amount_in(body[entry][column]).value_or(1);
      agrees &= count == body.players(entry);
      numbers_rows &= count == entry + 1.0;
    }
    if (roles.place && (agrees || numbers_rows || body[0][column] != "1")) continue;
    table.source().refuse(
        body[0].line,
        "column " + table.described(column) +
            " may count places; head one column Place, and fill it with places or ranges");
  }
}

/// "2 x $600" is two prizes, and not the second.
void check_places_are_no_counts(const TableBody& body) {
  const auto place = body.columns.place;
  if (!place || *place + 2 != body.columns.amount || body.table.header() || body.size() < 2) return;
  const SheetRow last = body[body.size() - 1];
  const std::string_view word = last[*place + 1];
  if (body.places(0).marked || word.empty() || has_digit(word) || body.table.sheet().delimited ||
      (word != body[body.size() - 2][*place + 1] && word.size() > 2))
    return;
  body.table.source().refuse(last.line, cited(last.text()) + " may count prizes, as " +
                                            cited(word) +
                                            " is no name; write the places, as in '2nd-3rd $600'");
}

/// A range's amount is each player's. Refuses a table that may mean it to be shared: its heading
/// says so, or the ladder would rise, or its percentages only then come to 100.
void check_ranges_are_not_shared(const TableBody& body) {
  const PastedTable& table = body.table;
  bool is_shared = Wording(table.column(body.columns.amount).title).has(Word::total);
  for (const std::size_t column : table.columns_headed(Heading::percent)) {
    double once = 0;
    double paid = 0;
    for (std::size_t entry = 0; entry < body.size(); ++entry) {
      once += amount_in(body[entry][column]).value_or(0);
      paid += amount_in(body[entry][column]).value_or(0) * body.players(entry);
    }
    is_shared |= std::abs(once - 100) < 0.5 && paid > 102;
  }
  for (std::size_t entry = 0; entry < body.size(); ++entry) {
    const double players = body.players(entry);
    const double amount = body.amounts[entry];
    const bool rises = entry > 0 && body.places(entry).first > body.places(entry - 1).first &&
                       amount > body.amounts[entry - 1] &&
                       amount <= players * body.amounts[entry - 1];
    if (players == 1 || !(is_shared || rises)) continue;
    table.source().ask(
        "shared_range", body[entry].line,
        cited(body[entry].text()) +
            " may be the total for its places; write each player's prize, in a column headed Prize",
        {});
  }
}

}  // namespace

Reading read_payout_table(const PastedTable& table, const ReadOptions& options) {
  const Source& source = table.source();
  const Columns places = place_columns(table);
  const std::size_t column = prizes_column(table, places, options);
  EntryColumns columns{Content::prizes, column};
  if (!places.empty() && places.front() != column) columns.place = places.front();
  if (columns.place && places.size() > 1) columns.last_place = places.back();
  if (const Columns names = table.columns_headed(Heading::name); !names.empty())
    columns.name = names.front();
  Reading reading;
  const TableBody body(table, columns, options, reading);
  if (const auto title = table.column(column).title; entrants_in(title))
    reading.said.push_back(
        source.note("payout_grid", 0, "the prizes are those under " + cited(title)));
  else if (columns.place || !options.prizes_column)
    check_no_column_counts_places(body);
  check_places_are_no_counts(body);
  check_ranges_are_not_shared(body);

  std::vector<PrizeTier> tiers;
  for (std::size_t entry = 0; entry < body.size(); ++entry) {
    const PlaceLabel label = body.places(entry);
    tiers.push_back({label.first, label.last, body.amounts[entry], body[entry].line});
  }
  std::vector<double>& ladder = reading.spot.payouts = ladder_of(source, std::move(tiers));
  reading.currency =
      currency_in(std::string(body[0][column]) + " " + std::string(table.column(column).title));
  NumberStyle style = body.style;
  if (style.measure != Measure::percent && table.column(column).heading == Heading::percent) {
    // A spreadsheet saves 50% as 0.5 unless it is told otherwise.
    const double scale = std::abs(core::total(ladder) - 1) < 0.01 ? 100 : 1;
    for (double& share : ladder) share *= scale;
    style = {Measure::percent, scale * style.step};
  }
  apply_prize_pool(source, ladder, style, options, reading.said);
  return reading;
}

}  // namespace payjump::io
