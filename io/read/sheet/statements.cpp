// What a table says of itself: its totals, and how large the field is.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/numeric/decimal.hpp"
#include "core/wording.hpp"
#include "io/read/sheet/loose_tokens.hpp"
#include "io/read/sheet/table_body.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// The numbers that a row states, each with how far its last digit lets it be off: the one in the
/// amounts' column, or else any in the row but those of "Day 2" and "Level 9".
struct Stated {
  Stated(const TableBody& body, const SheetRow& row) {
    std::string text(row[body.columns.amount]);
    const bool is_of_other_columns =
        row.filled() > 2 || (text.empty() && row.cells.size() > body.columns.amount + 1);
    if (!numeral_in(text)) text = is_of_other_columns ? "" : row.text();
    std::ranges::replace_if(
        text, [](char byte) { return byte == '/' || byte == '(' || byte == ')'; },
        ';');  // "45/120"
    bool is_numbering = false;
    for (const Token& token : tokens_of(text, true)) {
      if (std::exchange(is_numbering, Wording(token.text).has(Word::numbered))) continue;
      for (const char mark : {'.', ','}) {
        if (token.numeral && token.numeral->fits(mark))
          numbers.emplace(token.numeral->value(mark).value_or(0), token.numeral->step(mark) / 2);
      }
    }
  }

  [[nodiscard]] bool is_near(double value, double slack) const {
    return std::ranges::any_of(
        numbers, [&](auto one) { return std::abs(one.first - value) <= slack + one.second; });
  }
  [[nodiscard]] bool exceeds(double value) const {
    return !numbers.empty() && numbers.rbegin()->first > value;
  }

  std::set<std::pair<double, double>> numbers;
};

/// Of a run of entries.
struct EntrySum {
  EntrySum(const TableBody& body, std::size_t first, std::size_t end) {
    for (std::size_t entry = first; entry < end; ++entry) {
      paid += body.players(entry) * body.amounts[entry];
      rounding += body.players(entry) * body.style.step / 2;
    }
    // However coarse the entries, a total that is far off shows a missing one.
    rounding = std::min(rounding, paid / 50) + 1e-12 * paid;
  }

  double paid = 0;
  double rounding = 0;
};

/// The refusal of a total that is not the entries' sum.
Diagnostic wrong_total(const TableBody& body, const SheetRow& row, double sum, bool is_more,
                       bool is_short_ladder) {
  const std::string spelled = core::spelled(core::without_noise(sum));
  LineList skip = body.skipped;
  skip.add(row.line);
  Choices choices;
  std::string advice =
      "mend the line that is missing or wrong, or take this one out; a range's amount is each "
      "player's";
  if (is_short_ladder) {
    choices = {{"prize_pool", spelled}};
    advice = "add the places that are missing, or if none is, give `prize_pool=" + spelled + "`";
  } else if (body.columns.content == Content::chips) {
    choices = {skip.choice()};
    advice =
        fmt::format("mend the line that is missing or wrong, {}or give `skip_lines='{}'`",
                    is_more ? "give `players_left` if others are playing, " : "", choices[0].value);
    if (is_more) choices.push_back({"players_left"});
  }
  const std::string cause = fmt::format("{} is not what the {}s add up to, which is {}; {}",
                                        cited(row.text()), body.noun, spelled, advice);
  return Diagnostic::refusal("wrong_total", cause, choices).at(body.table.source().name, row.line);
}

/// Whether a title or a note speaks of more players than are listed.
bool shows_larger_field(const TableBody& body, const SheetRow& row, const Stated& stated,
                        double mean) {
  std::string text = row.text();
  std::ranges::replace(text, '(', ' ');
  const Wording words(text);
  const bool is_part =
      (words.has(Word::most) && words.has(Word::topic, Word::players)) ||  // "Top chip counts"
      ((begins_with(text, "page ") || begins_with(text, "table ")) && mentions(text, " of ") &&
       !text.ends_with(" 1"));
  if (stated.numbers.empty() || is_part) return is_part && words.caption != Caption::comment;
  if (words.has(Word::average)) return !stated.is_near(mean, mean / 50);
  return words.has(Word::players) && stated.exceeds(body.size()) &&
         !stated.numbers.contains({body.size(), 0.5});
}

}  // namespace

void note_larger_field(const TableBody& body, const SheetRow& row, Reading& reading) {
  reading.spot.others_unknown = true;
  const std::string cause = fmt::format("{} is of a larger field than the {} listed",
                                        cited(row.text()), core::counted(body.size(), "player"));
  reading.said.push_back(
      body.table.source().note("larger_field", row.line, cause, {{"players_left"}}));
}

void check_statements(const TableBody& body, const std::vector<RowVerdict>& others,
                      const ReadOptions& options, Reading& reading) {
  const bool has_chips = body.columns.content == Content::chips;
  const EntrySum whole(body, 0, body.size());
  const double mean = whole.paid / body.size();
  std::size_t since = 0;
  for (const RowVerdict& other : others) {
    const SheetRow row = body.table.sheet()[other.row];
    const Stated stated(body, row);
    const std::size_t end = std::ranges::lower_bound(body.rows, other.row) - body.rows.begin();
    if (other.kind != RowKind::total) {
      // Among the entries, it may be of one table.
      if (has_chips && (end == 0 || end == body.size()) &&
          shows_larger_field(body, row, stated, mean))
        note_larger_field(body, row, reading);
      const std::size_t places = std::max(body.places(0).last, body.places(body.size() - 1).last);
      if (!has_chips && mentions(row.text(), "places paid") && stated.exceeds(places) &&
          !stated.is_near(places, 0)) {
        const std::string cause =
            fmt::format("{} is more than the {} listed; add the others, or take this line out",
                        cited(row.text()), places);
        reading.if_ladder_is_short =
            Diagnostic::refusal("short_ladder", cause).at(body.table.source().name, row.line);
      }
      continue;
    }
    const bool is_money = has_currency_sign(row.text()) && body.style.measure != Measure::money;
    const Heading other_table = has_chips ? Heading::of_prizes : Heading::of_chips;
    if (stated.numbers.empty() || (has_chips && is_money) ||
        heading_of(body.label(row)) == other_table)
      continue;
    const EntrySum section(body, std::exchange(since, end), end);
    if (stated.is_near(whole.paid, whole.rounding) ||
        (section.paid > 0 && stated.is_near(section.paid, section.rounding)))
      continue;
    const bool is_pool = body.wordings[other.row].caption == Caption::pool;
    const bool in_percent = body.style.measure == Measure::percent ||
                            body.table.column(body.columns.amount).heading == Heading::percent;
    const bool is_more = stated.exceeds(whole.paid);
    if (is_pool && in_percent) continue;
    if (!is_more || !(is_pool || (has_chips && options.players_left > body.size())))
      throw ReadError(wrong_total(body, row, whole.paid, is_more, false));
    if (has_chips) note_larger_field(body, row, reading);
    if (!has_chips && !options.prize_pool)
      reading.if_ladder_is_short = wrong_total(body, row, whole.paid, is_more, true);
  }
}

}  // namespace payjump::io
