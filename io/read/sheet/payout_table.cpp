#include "io/read/sheet/payout_table.hpp"

#include <algorithm>
#include <cmath>

#include "core/numeric/total.hpp"
#include "io/read/sheet/table_body.hpp"
#include "io/read/values/number_column.hpp"
#include "io/read/values/place_label.hpp"
#include "io/read/values/prize_tiers.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

struct PlaceColumns {
  std::optional<std::size_t> first;
  std::optional<std::size_t> last;  ///< Where a range has two columns, "From" and "To".
};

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
  const Columns filled = table.columns_where(std::mem_fn(&ColumnProfile::is_filled));
  if (filled.size() < 2 || table.column(filled.front()).heading != Heading::unknown) return false;
  const std::string_view first = table.sample().front()[filled.front()];
  return (leading_digits(first) == 1 && first.starts_with('1') &&
          (first.size() == 1 || !numeral_in(first))) ||
         table.column(filled.front()).marked_places > 0;
}

PlaceColumns place_columns(const PastedTable& table) {
  const auto holds_places = [](const ColumnProfile& column) {
    return 2 * column.places > column.numbers + column.words;
  };
  Columns found = table.columns_headed(Heading::place);
  if (found.size() > 1) {  // "#" may number the rows beside "Place"
    const auto ranged =
        std::max_element(found.begin(), found.end(), [&](std::size_t a, std::size_t b) {
          return table.column(a).marked_places < table.column(b).marked_places;
        });
    found = {*ranged};
  }
  if (found.empty()) {
    found = table.columns_where([&](const ColumnProfile& column) {
      return column.heading == Heading::unknown && holds_places(column) && column.marked_places > 0;
    });
  }
  if (found.empty() && starts_with_first_place(table))
    found = {table.columns_where(std::mem_fn(&ColumnProfile::is_filled)).front()};
  if (found.empty()) {  // bare numbers are places if there are amounts to their right
    const Columns numeric = table.columns_where(std::mem_fn(&ColumnProfile::is_numeric));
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
  return {found.front(), std::nullopt};
}

std::size_t prizes_column(const PastedTable& table, const PlaceColumns& places,
                          const ReadOptions& options) {
  if (options.prizes_column) return table.column_named(*options.prizes_column, "`prizes_column`");
  const auto numeric_under = [&](std::initializer_list<Heading> headings) {
    Columns found = table.columns_where([&](const ColumnProfile& column) {
      return column.is_numeric() && column.big_blinds == 0 &&
             std::ranges::find(headings, column.heading) != headings.end();
    });
    std::erase_if(
        found, [&](std::size_t column) { return column == places.first || column == places.last; });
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
  return table.only(candidates, "prizes", "`prizes_column`");
}

std::vector<PrizeTier> tiers_of(const Source& source, const TableBody& body,
                                const PlaceColumns& places) {
  std::vector<PrizeTier> tiers;
  for (std::size_t entry = 0; entry < body.size(); ++entry) {
    const SheetRow row = body[entry];
    PrizeTier tier{entry + 1, entry + 1, 0, row.line};
    if (places.first) {
      const PlaceLabel label = place_label_in(row[*places.first]).value_or(PlaceLabel());
      tier = {label.first, label.last, 0, row.line};
    }
    if (places.last && !row[*places.last].empty()) {
      const auto label = place_label_in(row[*places.last]);
      if (!label) source.refuse(row.line, cited(row[*places.last]) + " is not a place");
      tier.last = label.value_or(PlaceLabel()).last;
    }
    tiers.push_back(tier);
  }
  return tiers;
}

/// Without places, a column that counts the players paid would be lost, and their prizes with it.
void check_no_column_counts_places(const PastedTable& table, std::size_t prizes) {
  for (const std::size_t column : table.columns_where(std::mem_fn(&ColumnProfile::is_numeric))) {
    const ColumnProfile& profile = table.column(column);
    if (column != prizes &&
        (profile.heading == Heading::unknown || profile.heading == Heading::quantity) &&
        profile.places == profile.numbers) {
      table.source().refuse(
          table.sample().front().line,
          "column " + table.described(column) +
              " may count places; head a column Place, and fill it with places or ranges");
    }
  }
}

/// Percentages beside the amounts show whether a range's amount is each player's.
void check_shares_fit(const PastedTable& table, const TableBody& body,
                      std::span<const double> players) {
  for (const std::size_t column : table.columns_headed(Heading::percent)) {
    double once = 0;
    double paid = 0;
    for (std::size_t entry = 0; entry < body.size(); ++entry) {
      const auto share = numeral_in(body[entry][column]);
      const double percent = share ? share->value_alone().value_or(0) : 0;
      once += percent;
      paid += percent * players[entry];
    }
    if (std::abs(once - 100) > 0.5 || paid < 102) continue;
    table.source().refuse(0, "column " + table.described(column) +
                                 " adds up to 100 only if each range shares its amount, but a "
                                 "range's amount must be each player's");
  }
}

}  // namespace

std::vector<double> read_payout_table(const Source& source, const ReadOptions& options,
                                      Warnings& warnings) {
  const PastedTable table(source, Content::prizes, options);
  PlaceColumns places = place_columns(table);
  const std::size_t column = prizes_column(table, places, options);
  if (column == places.first) places = {};
  if (!places.first && !options.prizes_column) check_no_column_counts_places(table, column);
  if (is_scaled_heading(table.column(column).title)) {
    source.refuse(0,
                  "the heading " + cited(table.column(column).title) +
                      " may scale the prizes; write them in full, under a heading such as Prize");
  }
  const Columns names = table.columns_headed(Heading::name);
  TableBody body(
      table,
      {column, names.empty() ? std::nullopt : std::optional(names.front()), places.first, "prize"},
      warnings);

  NumberColumn amounts(source, "prize", options.decimal);
  for (std::size_t entry = 0; entry < body.size(); ++entry)
    amounts.add(body[entry][column], body[entry].line);
  const std::vector<double> prizes = amounts.settle();
  std::vector<PrizeTier> tiers = tiers_of(source, body, places);
  std::vector<double> players;
  for (std::size_t entry = 0; entry < tiers.size(); ++entry) {
    tiers[entry].prize = prizes[entry];
    players.push_back(std::max(1.0, 1.0 + tiers[entry].last - tiers[entry].first));
  }
  if (body.check_totals(prizes, players, amounts.coarsest_step(), warnings)) tiers.pop_back();
  check_shares_fit(table, body, players);
  std::vector<double> ladder = ladder_of(source, std::move(tiers));

  if (amounts.measure() == Measure::percent) {
    apply_prize_pool(source, ladder, amounts.coarsest_step(), options, warnings);
  } else if (table.column(column).heading == Heading::percent) {
    // A spreadsheet saves 50% as 0.5 unless it is told otherwise.
    const double scale = std::abs(core::total(ladder) - 1) < 0.01 ? 100 : 1;
    for (double& share : ladder) share *= scale;
    apply_prize_pool(source, ladder, scale * amounts.coarsest_step(), options, warnings);
  } else {
    check_prize_pool_is_idle(source, ladder, options, warnings);
  }
  return ladder;
}

}  // namespace payjump::io
