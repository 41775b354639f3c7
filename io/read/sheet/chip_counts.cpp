#include "io/read/sheet/chip_counts.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>

#include "io/read/sheet/big_blind_fit.hpp"
#include "io/read/sheet/table_body.hpp"
#include "io/read/values/number_column.hpp"
#include "io/read/values/place_label.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// Whether a column only numbers the rows or the seats.
bool is_numbering(const PastedTable& table, std::size_t column) {
  constexpr std::size_t kMostSeats = 10;
  const std::size_t most = std::max(kMostSeats, table.sheet().size());
  bool small = true;
  bool consecutive = table.sample().size() > 1;
  std::size_t above = 0;
  for (const SheetRow& row : table.sample()) {
    const auto label = place_label_in(row[column]);
    if (!label) continue;
    small &= label->first <= most;
    consecutive &= above == 0 || label->first == above + 1;
    above = label->first;
  }
  const ColumnProfile& profile = table.column(column);
  return profile.places >= profile.numbers && (small || consecutive);
}

/// Whether `blinds` is `chips` over one big blind, to within its rounding.
bool counts_big_blinds(const PastedTable& table, std::size_t chips, std::size_t blinds) {
  BigBlindFit blind;
  for (const SheetRow& row : table.sample()) {
    const auto stack = numeral_in(row[chips]);
    const auto count = numeral_in(row[blinds]);
    if (!stack || !count) return false;
    blind.add(*stack, *count);
  }
  return table.sample().size() >= 3 && blind.fits();  // with fewer rows, chance could do it
}

Columns unheaded_chips_columns(const PastedTable& table) {
  Columns candidates = table.columns_where([](const ColumnProfile& column) {
    return column.heading == Heading::unknown && column.is_numeric() &&
           2 * column.percentages < column.numbers;
  });
  const std::size_t leftmost = table.columns_where(std::mem_fn(&ColumnProfile::is_filled)).front();
  const Columns worded = table.columns_where(
      [](const ColumnProfile& column) { return column.words > column.marked_places; });
  if (!candidates.empty() && candidates.front() == leftmost && is_numbering(table, leftmost) &&
      (candidates.size() > 1 ||
       (!worded.empty() && table.sample().size() > 1 && table.sample().front()[leftmost] == "1" &&
        table.sample()[1][leftmost] == "2"))) {
    candidates.erase(candidates.begin());
  }
  // Names may be numbers, but then some are not.
  if (candidates.size() > 1 && !worded.empty() && candidates.front() == worded.front())
    candidates.erase(candidates.begin());
  if (candidates.size() > 1 && table.column(candidates.back()).big_blinds > 0)
    candidates.pop_back();
  if (candidates.size() == 2 && counts_big_blinds(table, candidates[0], candidates[1]))
    candidates.pop_back();
  return candidates;
}

std::size_t chips_column(const PastedTable& table, const ReadOptions& options) {
  if (options.chips_column) return table.column_named(*options.chips_column, "`chips_column`");
  Columns candidates = table.columns_headed(Heading::chips);
  if (!candidates.empty()) {  // "Updated chips" beside "Chips" may be the count that matters
    const Columns rivals = table.columns_where([](const ColumnProfile& column) {
      return column.heading == Heading::of_chips && column.is_numeric() &&
             column.percentages == 0 && !is_heading_of_other_chips(column.title);
    });
    candidates.insert(candidates.end(), rivals.begin(), rivals.end());
  } else if (!table.sample().empty()) {
    candidates = table.columns_headed(Heading::of_chips);
    const Columns unheaded = unheaded_chips_columns(table);
    candidates.insert(candidates.end(), unheaded.begin(), unheaded.end());
  }
  if (candidates.empty()) candidates = table.columns_headed(Heading::big_blinds);
  return table.only(candidates, "chips", "`chips_column`");
}

/// One column, or a first name's and a surname's.
Columns name_columns(const PastedTable& table, std::size_t chips, const ReadOptions& options) {
  if (options.names_column) return {table.column_named(*options.names_column, "`names_column`")};
  Columns names = table.columns_headed(Heading::name);
  const Columns surnames = table.columns_headed(Heading::surname);
  prefer(names, [&](std::size_t column) { return table.column(column).words > 0; });
  if (!names.empty()) names = {names.front()};
  if (!surnames.empty()) names.push_back(surnames.front());
  if (!names.empty()) return names;
  names = table.columns_where([](const ColumnProfile& column) {
    return column.heading == Heading::unknown && column.words > column.marked_places;
  });
  std::erase(names, chips);
  return names.empty() ? names : Columns{names.front()};
}

std::string name_in(const SheetRow& row, const Columns& columns, bool delimited) {
  std::string_view first = row[columns.front()];
  // The apostrophe that keeps a spreadsheet from running a name is no part of it.
  if (first.size() > 1 && first.front() == '\'' && first.substr(1, 1).find_first_of("=+-@") == 0)
    first.remove_prefix(1);
  if (!delimited) skip_suffix(first, {":"});
  std::string name(first);
  if (columns.size() > 1 && !row[columns.back()].empty())
    name.append(name.empty() ? "" : " ").append(row[columns.back()]);
  return name;
}

/// A list pasted twice, or two pages that overlap, would otherwise pass for more players.
void warn_of_repeated_name(const Source& source, const TableBody& body,
                           const std::vector<std::string>& names, Warnings& warnings) {
  // Open addressing, as a set of a million nodes would take longer than all the reading.
  constexpr std::uint32_t kVacant = -1;
  std::vector<std::uint32_t> slots(std::bit_ceil(2 * names.size()), kVacant);
  for (std::uint32_t player = 0; player < names.size(); ++player) {
    if (names[player].empty()) continue;
    std::size_t slot = std::hash<std::string>()(names[player]);
    for (; slots[slot &= slots.size() - 1] != kVacant; ++slot) {
      if (names[slots[slot]] != names[player]) continue;
      warnings.push_back(
          source.about(body[player].line, cited(names[player]) + " is also on line " +
                                              std::to_string(body[slots[slot]].line) +
                                              ", and counts as another player"));
      return;
    }
    slots[slot] = player;
  }
}

/// One page of a longer report would otherwise pass for the whole field.
void warn_of_missing_ranks(const PastedTable& table, const TableBody& body, Warnings& warnings) {
  const SheetRow last = body[body.size() - 1];
  for (const std::size_t column : table.columns_headed(Heading::place)) {
    const std::size_t rank = place_label_in(last[column]).value_or(PlaceLabel()).first;
    if (rank <= body.size() || table.column(column).title.size() <= 2)
      continue;  // "#" may be seats
    warnings.push_back(
        table.source().about(last.line, "its rank is " + std::to_string(rank) + ", but only " +
                                            std::to_string(body.size()) + " players are listed"));
  }
}

std::vector<double> bounties_in(const PastedTable& table, const TableBody& body,
                                const ReadOptions& options) {
  const Columns headed = table.columns_headed(Heading::bounty);
  if (headed.empty() || options.no_bounties) return {};
  const std::size_t column =
      table.only(headed, "bounties", "their headings, or give `no_bounties`");
  if (table.column(column).numbers == 0) return {};
  NumberColumn bounties(table.source(), "bounty", options.decimal);
  for (std::size_t player = 0; player < body.size(); ++player) {
    const SheetRow row = body[player];
    if (row[column].empty())
      table.source().refuse(
          row.line, cited(row.text()) + " has no bounty; fill it in, or give `no_bounties`");
    bounties.add(row[column], row.line);
  }
  return bounties.settle();
}

}  // namespace

Spot read_chip_counts(const Source& source, const ReadOptions& options, Warnings& warnings) {
  const PastedTable table(source, Content::chips, options);
  const std::size_t chips = chips_column(table, options);
  const Columns names = name_columns(table, chips, options);
  if (names.empty() && chips > 0 && table.column(chips).money > 0 &&
      table.column(chips - 1).marked_places > 0 && !options.chips_column) {
    source.refuse(0,
                  "it lists places and money, so it looks like a file for `payouts`; if not, give "
                  "`chips_column`");
  }
  TableBody body(
      table,
      {chips, names.empty() ? std::nullopt : std::optional(names.front()), std::nullopt, "stack"},
      warnings);

  NumberColumn stacks(source, "stack", options.decimal);
  for (std::size_t player = 0; player < body.size(); ++player)
    stacks.add(body[player][chips], body[player].line);
  Spot spot;
  spot.stacks = stacks.settle();
  if (body.check_totals(spot.stacks, {}, stacks.coarsest_step(), warnings)) spot.stacks.pop_back();
  warn_of_missing_ranks(table, body, warnings);
  if (is_scaled_heading(table.column(chips).title)) {
    warnings.push_back(source.about(0, "the stacks under " + cited(table.column(chips).title) +
                                           " are taken as they stand, and not multiplied"));
  }
  spot.bounties = bounties_in(table, body, options);
  if (names.empty() || (!table.column(names.front()).is_filled() && names.size() == 1)) return spot;

  spot.names.reserve(body.size());
  for (std::size_t player = 0; player < body.size(); ++player)
    spot.names.push_back(name_in(body[player], names, table.sheet().delimited));
  warn_of_repeated_name(source, body, spot.names, warnings);
  return spot;
}

}  // namespace payjump::io
