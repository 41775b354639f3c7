#include "io/read/sheet/chip_counts.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <utility>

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

Columns unheaded_chips_columns(const PastedTable& table) {
  Columns candidates = table.columns_where([](const ColumnProfile& column) {
    return column.heading == Heading::unknown && column.is_numeric() &&
           2 * column.percentages < column.numbers;
  });
  const std::size_t leftmost = table.columns_where(std::mem_fn(&ColumnProfile::is_filled)).front();
  const Columns worded = table.columns_where(std::mem_fn(&ColumnProfile::has_words));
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
  // With fewer rows, chance could make one column the other in big blinds.
  if (candidates.size() == 2 && table.sample().size() > 2 &&
      counts_big_blinds(table.sample(), candidates[0], candidates[1]))
    candidates.pop_back();
  return candidates;
}

/// Words and numbers beside the first such pair may be more players, whom no column of chips has.
void check_for_second_block(const PastedTable& table, const ReadOptions& options,
                            DiagnosticSink sink) {
  bool past_first = false;
  for (std::size_t index = 1; index < table.width(); ++index) {
    const ColumnProfile& names = table.column(index - 1);
    const ColumnProfile& chips = table.column(index);
    const bool may_be_chips = chips.heading == Heading::chips ||
                              chips.heading == Heading::of_chips ||
                              (chips.title.empty() && names.title.empty());
    if (!names.has_words() || names.heading == Heading::country || !chips.is_numeric() ||
        !may_be_chips || chips.money + chips.percentages + chips.big_blinds > 0)
      continue;
    const auto row = std::ranges::find_if(table.sample(), [&](const SheetRow& entry) {
      return numeral_in(entry[index]) && caption_of(entry[index - 1]) == Caption::none;
    });
    if (row == table.sample().end() || !std::exchange(past_first, true)) continue;
    const std::string doubt = cited((*row)[index - 1]) + " in column " + std::to_string(index) +
                              " may start a second block of players";
    if (!options.chips_column) {
      table.source().refuse(row->line, doubt +
                                           "; if so, move it below the first, and only if not, "
                                           "choose with `chips_column`");
    }
    return sink.add(table.source().warning("", row->line, doubt + ", but one column is read"));
  }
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
    return column.heading == Heading::unknown && column.has_words();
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
                           const std::vector<std::string>& names, DiagnosticSink sink) {
  // Open addressing, as a set of a million nodes would take longer than all the reading.
  constexpr std::uint32_t kVacant = -1;
  std::vector<std::uint32_t> slots(std::bit_ceil(2 * names.size()), kVacant);
  std::vector<std::uint32_t> hashes(names.size());
  std::ranges::transform(names, hashes.begin(), std::hash<std::string>());
  for (std::uint32_t player = 0; player < names.size(); ++player) {
    if (names[player].empty()) continue;
    std::size_t slot = hashes[player];
    for (; slots[slot &= slots.size() - 1] != kVacant; ++slot) {
      if (hashes[slots[slot]] != hashes[player] || names[slots[slot]] != names[player]) continue;
      const std::size_t line = body[player].line;
      const std::string fault =
          cited(names[player]) + " is also on line " + std::to_string(body[slots[slot]].line);
      // "Ana 9000, seat 1" has a second number, and no second player.
      if (!body.table.sheet().delimited && line == body[player - 1].line &&
          line != body[slots[slot]].line)
        source.refuse(line,
                      fault + ", so it may be no player; give each line one name and one stack");
      return sink.add(source.warning("", line, fault + ", and counts as another player"));
    }
    slots[slot] = player;
  }
}

/// "1st 1000" below the players is a prize.
void check_no_ladder_follows(const Source& source, const TableBody& body,
                             const std::vector<std::string>& names) {
  if (place_label_in(names.front())) return;
  for (std::size_t player = 1; player < std::min(names.size(), kSampledRows); ++player) {
    const PlaceLabel label = place_label_in(names[player]).value_or(PlaceLabel());
    const bool counts_on = player + 1 < names.size() && names[player + 1] == "2";
    if (label.first != 1 || !(counts_on || (label.marked && has_digit(names[player])) ||
                              body.table.sheet().follows_gap(body.rows[player])))
      continue;
    source.refuse(body[player].line,
                  cited(body[player].text()) +
                      " looks like a prize among the players; give the prizes apart, as `payouts`");
  }
}

/// One page of a longer report would otherwise pass for the whole field.
void warn_of_missing_ranks(const PastedTable& table, const TableBody& body, DiagnosticSink sink) {
  const SheetRow last = body[body.size() - 1];
  for (const std::size_t column : table.columns_headed(Heading::place)) {
    const std::size_t rank = place_label_in(last[column]).value_or(PlaceLabel()).first;
    if (rank <= body.size() || table.column(column).title.size() <= 2)
      continue;  // "#" may be seats
    sink.add(table.source().warning("", last.line,
                                    "its rank is " + std::to_string(rank) + ", but only " +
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

Reading read_chip_counts(const PastedTable& table, const ReadOptions& options) {
  const Source& source = table.source();
  Reading reading;
  Spot& spot = reading.spot;
  const DiagnosticSink sink = reading.said;
  check_for_second_block(table, options, sink);
  const std::size_t chips = chips_column(table, options);
  const Columns names = name_columns(table, chips, options);
  if (names.empty() && chips > 0 && table.column(chips).money > 0 &&
      table.column(chips - 1).marked_places > 0 && !options.chips_column) {
    source.refuse(0,
                  "it lists places and money, so it looks like a file for `payouts`; if not, give "
                  "`chips_column`");
  }
  EntryColumns columns{"stack", chips};
  if (!names.empty()) columns.name = names.front();
  TableBody body(table, columns, options.decimal, reading);
  spot.stacks = std::move(body.amounts);
  warn_of_missing_ranks(table, body, sink);
  if (is_scaled_heading(table.column(chips).title)) {
    sink.add(source.warning("", 0,
                            "the stacks under " + cited(table.column(chips).title) +
                                " are taken as they stand, and not multiplied"));
  }
  spot.bounties = bounties_in(table, body, options);
  if (names.empty() || (!table.column(names.front()).is_filled() && names.size() == 1))
    return reading;

  spot.names.reserve(body.size());
  for (std::size_t player = 0; player < body.size(); ++player)
    spot.names.push_back(name_in(body[player], names, table.sheet().delimited));
  check_no_ladder_follows(source, body, spot.names);
  warn_of_repeated_name(source, body, spot.names, sink);
  return reading;
}

}  // namespace payjump::io
