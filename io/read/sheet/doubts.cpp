#include "io/read/sheet/doubts.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/numeric/decimal.hpp"
#include "core/numeric/total.hpp"
#include "io/text/safe_text.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// The reason to doubt each entry, by its position.
using Doubts = std::map<std::size_t, std::string_view>;

bool starts_with_capital(std::string_view word) {
  return !word.empty() &&
         utf8proc_isupper(static_cast<utf8proc_int32_t>(take_character(word).code)) != 0;
}

/// What an entry looks like, or what any of several do.
struct Looks {
  bool money = false;
  bool grouped = false;  ///< "5,000" or "5k".
  bool solid = false;    ///< "5000".
  bool phrase = false;   ///< A capital starts it, but not its last word.
  std::size_t words = 0;
  double least = INFINITY;

  void add(const SheetRow& row, const EntryColumns& columns) {
    const auto numeral = numeral_in(row[columns.amount]);
    if (!numeral) return;
    const double amount = numeral->value_alone().value_or(0);
    money |= numeral->measure == Measure::money;
    if (amount >= 1000) (is_digits(row[columns.amount]) ? solid : grouped) = true;
    if (amount > 0) least = std::min(least, amount);
    const std::string_view name = columns.name ? row[*columns.name] : "";
    const std::string_view last = name.substr(name.rfind(' ') + 1);
    phrase |= starts_with_capital(name) && !starts_with_capital(last) && !has_digit(last) &&
              !last.ends_with(')');
    words = std::max<std::size_t>(words, 1 + std::ranges::count(name, ' '));
  }
};

/// How a first or last entry differs from all the others.
struct Oddity {
  bool money, solid, tiny, phrase, longer, apart, worded;
  std::size_t words;
};

Oddity oddity_of(const PastedTable& table, const EntryColumns& columns, std::size_t index,
                 Edge edge) {
  const TextSheet& sheet = table.sheet();
  const SheetRow row = sheet[index];
  Looks own;
  Looks rest;
  own.add(row, columns);
  std::size_t others = 0;
  for (const SheetRow& other : table.sample()) {
    if (other.cells.data() == row.cells.data()) continue;
    rest.add(other, columns);
    ++others;
  }
  const bool has_norm = others > 1;
  const std::size_t gap = edge == Edge::top ? index + 1 : index;
  return {has_norm && own.money && !rest.money,
          has_norm && own.solid && rest.grouped && !rest.solid,
          has_norm && 8 * own.least < rest.least,
          has_norm && own.phrase && !rest.phrase,
          has_norm && own.words > rest.words,
          has_norm && sheet.follows_gap(gap) &&
              !sheet.follows_gap(edge == Edge::top ? gap + 1 : gap - 1),
          columns.name && sounds_like_title(row[*columns.name]),
          own.words};
}

void doubt_the_edges(const TableBody& body, Doubts& doubts) {
  for (const Edge edge : {Edge::top, Edge::bottom}) {
    const std::size_t entry = edge == Edge::top ? 0 : body.size() - 1;
    const Oddity odd = oddity_of(body.table, body.columns, body.rows[entry], edge);
    const bool is_headed = edge == Edge::top && body.table.header();
    const bool is_dated =
        edge == Edge::top && body.columns.name && is_year(body[0][body.columns.amount]);
    if (!is_headed && (is_dated || odd.money || odd.solid || odd.tiny || odd.phrase || odd.worded))
      doubts.emplace(entry, "is unlike the other lines");
    const auto name = body.columns.name;
    if (name && body.size() > 1 && body[entry][*name].empty() &&
        !body[entry == 0 ? 1 : entry - 1][*name].empty())
      doubts[entry] = "has no name, and is not the total";
  }
}

/// Empty rows part the entries into blocks, and all but the longest may be something else.
void doubt_the_blocks(const TableBody& body, Doubts& doubts) {
  std::vector<std::size_t> starts{0};
  for (std::size_t entry = 1; entry < body.size(); ++entry) {
    const std::size_t row = body.rows[entry];
    if (row == body.rows[entry - 1] + 1 && body.table.sheet().follows_gap(row))
      starts.push_back(entry);
  }
  if (starts.size() == body.size()) return;  // it is only widely spaced
  starts.push_back(body.size());
  std::size_t longest = 0;
  for (std::size_t block = 0; block + 1 < starts.size(); ++block) {
    if (starts[block + 1] - starts[block] > starts[longest + 1] - starts[longest]) longest = block;
  }
  for (std::size_t block = 0; block + 1 < starts.size(); ++block) {
    if (block != longest) doubts[starts[block]] = "is parted from the rest by an empty row";
  }
}

void doubt_the_statistics(const TableBody& body, Doubts& doubts) {
  const std::span<const double> amounts = body.amounts;
  if (amounts.size() > 3 && core::without_noise(core::total(amounts.subspan(1))) == amounts[0] &&
      body.columns.name)
    doubts[0] = "is the sum of the rest";
  double since = 0;
  for (std::size_t entry = 0, first = 0; entry < amounts.size() && body.columns.name; ++entry) {
    const bool is_sum =
        entry > first + 1 && since > 0 && std::abs(amounts[entry] - since) < 1e-9 * since;
    if (is_sum) doubts[entry] = "is the sum of the lines above it";
    if (is_sum) first = entry + 1;
    since = is_sum ? 0 : since + amounts[entry];
  }
  if (amounts.size() < 4) return;
  const auto head = amounts.first(std::max<std::size_t>(3, amounts.size() - 4));
  double running = core::total(head);
  auto extremes = std::ranges::minmax(head);
  for (std::size_t tail = amounts.size() - head.size(); tail > 0; --tail) {
    const auto above = amounts.first(amounts.size() - tail);
    if (above.size() > head.size()) running += above.back();
    extremes = {std::min(extremes.min, above.back()), std::max(extremes.max, above.back())};
    const double sum = core::without_noise(running);
    const auto is_statistic = [&](double amount) {
      return amount == sum || (body.columns.name && extremes.min < extremes.max &&
                               (amount == extremes.min || amount == extremes.max ||
                                std::abs(amount - sum / above.size()) < 1));
    };
    const auto is_tie = [&](double amount) { return amount == above.back(); };
    if (!std::ranges::all_of(amounts.last(tail), is_statistic) ||
        std::ranges::all_of(amounts.last(tail), is_tie))
      continue;
    for (std::size_t entry = above.size(); entry < amounts.size(); ++entry)
      doubts[entry] = amounts[entry] == sum ? "is the sum of the rest"
                                            : "is the least, the mean or the most of the rest";
    return;
  }
}

/// A lost "k", or a number cut at its comma, leaves amounts far below the rest.
void doubt_the_sizes(const TableBody& body, Doubts& doubts) {
  std::vector<double> least(std::min<std::size_t>(body.size(), 32));
  std::ranges::partial_sort_copy(body.amounts, least);
  const auto below = std::ranges::adjacent_find(
      least, [](double low, double high) { return low > 0 && 200 * low < high; });
  if (below == least.end()) return;
  for (std::size_t entry = 0; entry < body.size(); ++entry) {
    const double amount = body.amounts[entry];
    const bool is_alone_above =
        below + 2 == least.end() && least.size() == body.size() && body.size() > 2;
    if (is_alone_above ? amount <= *below : amount == 0 || amount > *below) continue;
    const SheetRow row = body[entry];
    const bool shares_line = entry + 1 < body.size() && body[entry + 1].line == row.line;
    if (shares_line && body[0].line != body[body.size() - 1].line &&
        !body.table.sheet().delimited) {
      body.table.source().refuse(
          row.line, cited(row.text()) + " is far from the other amounts, so it may be no " +
                        body.columns.noun + "; give each entry a line, with one number");
    }
    doubts[entry] =
        is_alone_above ? "is hundreds of times any other" : "is hundreds of times below the rest";
  }
}

/// "Agent 47 106", where no other line has a space in its number.
void doubt_a_lone_grouping(const TableBody& body, Doubts& doubts) {
  if (body.table.sheet().delimited || !body.columns.name) return;
  std::vector<std::size_t> grouped;
  for (std::size_t entry = 0; entry < body.size() && grouped.size() < 2; ++entry) {
    const std::string_view figures = numeral_in(body[entry][body.columns.amount]).value().figures;
    if (std::ranges::count(figures, ' ') == 1 && !mentions(figures, " 0")) grouped.push_back(entry);
    if (mentions(figures, " 0")) return;
  }
  if (grouped.size() == 1) doubts[grouped.front()] = "alone has a space in its number";
}

/// After a single space, "ribu" may be a unit as well as "Peru" a country. Units repeat, and go
/// with short amounts.
void doubt_the_units(const TableBody& body, Doubts& doubts) {
  const std::size_t column = body.columns.amount;
  if (body.table.sheet().delimited || column + 1 >= body.table.width() ||
      !body.table.column(column + 1).title.empty())
    return;
  std::map<std::string_view, std::vector<std::size_t>> entries_with;
  for (std::size_t entry = 0; entry < body.size(); ++entry) {
    std::string_view words = body[entry][column + 1];
    if (words.data() != std::to_address(body[entry][column].end()) + 1 || words.data()[-1] != ' ')
      continue;
    const std::string_view word = take_word(words);
    if (!word.starts_with('(') && !numeral_in(word) && !place_label_in(word) &&
        heading_of(word) != Heading::chips)
      entries_with[word].push_back(entry);
  }
  for (const auto& [word, entries] : entries_with) {
    const bool may_be_name = starts_with_capital(word) || body.columns.name == column + 1;
    for (const std::size_t entry : entries) {
      const SheetRow row = body[entry];
      const double amount = body.amounts[entry];
      const bool has_cents = numeral_in(row[column]).value().figures.size() > 3;
      const bool is_curt =
          amount < 100 && !has_cents && (!may_be_name || amount != std::floor(amount));
      if (is_curt || (amount < 1000 && entries.size() > 1)) {
        body.table.source().refuse(row.line,
                                   cited(word) +
                                       " may change the amount before it; write the amount "
                                       "in full, or put a comma before the word if it is no unit");
      }
      if (!may_be_name && entry == entries.front())
        doubts[entry] = "has a word after it that is passed over";
    }
  }
}

}  // namespace

bool is_year(std::string_view text) {
  return text.size() == 4 && is_digits(text) && text > "2000" && text < "2100";
}

bool is_remark_with_number(const PastedTable& table, const EntryColumns& columns, std::size_t row,
                           Edge edge) {
  const SheetRow cells = table.sheet()[row];
  if (edge == Edge::top && table.header()) return false;
  if (columns.place) {  // "2026 Main Event $10,000" above "1st $500"
    const auto label = place_label_in(cells[*columns.place]);
    return edge == Edge::top &&
           (!label || (label->first != 1 && !label->marked && sounds_like_title(cells.text())));
  }
  const bool is_far_in = std::min(row, table.sheet().size() - row) > kMostRowsAbove;
  if (!columns.name || is_far_in) return false;
  const Oddity odd = oddity_of(table, columns, row, edge);
  const std::string_view amount = cells[columns.amount];
  const bool has_year = edge == Edge::top && is_year(amount);
  // Chips come in round numbers, and 2025 may be both.
  const bool is_dated =
      has_year && (odd.words > 1 || std::fmod(amount_in(amount).value_or(0), 25) != 0);
  if ((has_year || odd.money) && (odd.worded || odd.apart || odd.phrase)) return true;
  if ((is_dated && odd.solid) ||
      (edge == Edge::top && amount.size() <= 2 && odd.worded && odd.apart))
    return true;
  const bool is_sentence = odd.phrase && odd.longer && odd.words > 3 && table.width() == 2;
  if (is_sentence || (is_dated && (odd.tiny || odd.longer)) ||
      (odd.money && (edge == Edge::bottom || odd.longer))) {
    table.source().refuse(
        cells.line, cited(cells.text()) + " may be a remark or a " + columns.noun +
                        "; start it with '# ' to leave it out, or move it between two others");
  }
  return false;
}

void doubt_entries(const TableBody& body, DiagnosticSink sink) {
  constexpr std::size_t kMostNamed = 12;
  Doubts doubts;
  if (!body.columns.place) {  // places vouch for their rows
    doubt_the_edges(body, doubts);
    doubt_the_blocks(body, doubts);
    doubt_the_statistics(body, doubts);
  }
  doubt_the_sizes(body, doubts);
  doubt_a_lone_grouping(body, doubts);
  doubt_the_units(body, doubts);
  const Source& source = body.table.source();
  std::size_t named = 0;
  for (const auto& [entry, reason] : doubts) {
    if (named++ == kMostNamed) {
      return sink.add(source.warning(
          "", 0, std::to_string(doubts.size() - kMostNamed) + " more lines are in doubt"));
    }
    sink.add(source.warning("", body[entry].line,
                            cited(body[entry].text()) + " is read as a " + body.columns.noun +
                                ", though it " + std::string(reason) +
                                "; if it is a title or a note, start it with '# '"));
  }
}

}  // namespace payjump::io
