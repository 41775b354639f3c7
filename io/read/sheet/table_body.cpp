#include "io/read/sheet/table_body.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/numeric/decimal.hpp"
#include "core/wording.hpp"
#include "io/read/sheet/loose_tokens.hpp"
#include "io/read/values/numeral.hpp"
#include "io/read/values/place_label.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// Rows that were left out, for one warning about them all.
class LeftOut {
 public:
  void add(const SheetRow& row) {
    if (++count_ > kMostShown) return;
    listing_ +=
        (count_ == 1 ? "line " : ", line ") + std::to_string(row.line) + " " + cited(row.text());
  }

  void report(const Source& source, Warnings& warnings) const {
    if (count_ == 0) return;
    const std::string more =
        count_ > kMostShown ? " and " + std::to_string(count_ - kMostShown) + " more" : "";
    warnings.push_back(source.about(0, "left out as a title or a note: " + listing_ + more));
  }

 private:
  static constexpr std::size_t kMostShown = 8;

  std::size_t count_ = 0;
  std::string listing_;
};

bool starts_as_amount(std::string_view cell) {
  return has_digit(cell) && (is_digit(cell.front()) || has_currency_sign(cell.substr(0, 3)));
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

/// The numbers that a row of totals may mean: the one in the column, or else any that it holds.
std::vector<Numeral> numerals_stated(const SheetRow& row, std::size_t column) {
  if (const auto numeral = numeral_in(row[column])) return {*numeral};
  std::vector<Numeral> numerals;
  if (row.filled() > 2 || row.cells.size() > column + 1) return numerals;  // other columns' totals
  for (const std::string_view cell : row.cells) {
    for (const Token& token : tokens_of(cell, true)) {
      if (token.numeral) numerals.push_back(*token.numeral);
    }
  }
  return numerals;
}

bool states(const Numeral& numeral, double sum, double rounding) {
  const auto reads_as_sum = [&](char decimal) {
    const auto value = numeral.fits(decimal) ? numeral.value(decimal) : std::nullopt;
    return value && std::abs(*value - sum) <= rounding + numeral.step(decimal) / 2 + 1e-12 * sum;
  };
  return reads_as_sum('.') || reads_as_sum(',');
}

}  // namespace

TableBody::TableBody(const PastedTable& table, EntryColumns columns, Warnings& warnings)
    : table_(table), columns_(std::move(columns)) {
  const TextSheet& sheet = table.sheet();
  const auto header = table.header();
  const auto is_plain_entry = [&](std::size_t index) {
    return is_entry(sheet[index]) && caption_of(sheet[index].label()) == Caption::none;
  };

  // 1. Find the first entry and the last.
  std::size_t first = header ? *header + 1 : 0;
  while (first < sheet.size() && (!is_plain_entry(first) || is_title_with_number(first))) ++first;
  std::size_t end = sheet.size();
  while (end > first && !is_plain_entry(end - 1)) --end;

  // 2. Account for every row.
  LeftOut left_out;
  std::size_t entries_above_header = 0;
  entries_.reserve(end - first);
  for (std::size_t index = 0; index < sheet.size(); ++index) {
    const SheetRow row = sheet[index];
    if (header && std::ranges::equal(row.cells, sheet[*header].cells)) continue;
    const Caption caption = caption_of(row.label());
    const bool is_sum = caption == Caption::total || caption == Caption::pool;
    const bool inside = index >= first && index < end;
    const bool above_header = header && index < *header;
    if (inside && caption != Caption::total && is_entry(row)) {
      check_alignment(row);
      entries_.push_back(index);
    } else if (is_sum && !numerals_stated(row, columns_.amount).empty()) {
      totals_.push_back({row, entries_.size(), caption == Caption::total && !above_header});
    } else {
      if (caption == Caption::none) {
        if (above_header && is_entry(row) && !sounds_like_title(row.text()) &&
            ++entries_above_header > 1) {
          table.source().refuse(
              row.line, cited(row.text()) +
                            " reads as an entry, but the header is below it; put the header first");
        }
        if (!above_header && (inside || !(index < first ? is_title(index) : is_footnote(index))))
          refuse_row(row);
      }
      left_out.add(row);
    }
  }
  if (entries_.empty()) table.source().refuse(0, "no line holds a " + columns_.noun);
  left_out.report(table.source(), warnings);

  const bool first_stands_apart =
      entries_.size() > 2 && is_followed_by_gap(entries_[0]) && !is_followed_by_gap(entries_[1]);
  if (!header && !columns_.place && columns_.name &&
      (first_stands_apart || sounds_like_title(sheet[first][*columns_.name]))) {
    warnings.push_back(table.source().about(
        sheet[first].line,
        cited(sheet[first].text()) + " is read as an entry; if it is a title, start it with '# '"));
  }
}

bool TableBody::is_entry(const SheetRow& row) const {
  return numeral_in(row[columns_.amount]) &&
         (!columns_.place || place_label_in(row[*columns_.place]) || row[*columns_.place].empty());
}

bool TableBody::is_followed_by_gap(std::size_t index) const {
  const TextSheet& sheet = table_.sheet();
  return index + 1 < sheet.size() && sheet[index + 1].line > sheet[index].line + 1;
}

/// "Main Event 2026" above "Alfa 5000", or "2026 Main Event $10,000" above "1st $500".
bool TableBody::is_title_with_number(std::size_t index) const {
  const SheetRow row = table_.sheet()[index];
  if (table_.header()) return false;
  if (columns_.place) {
    const auto label = place_label_in(row[*columns_.place]);
    return !label || (label->first != 1 && !label->marked && sounds_like_title(row.text()));
  }
  if (!columns_.name) return false;
  const std::string_view amount = row[columns_.amount];
  const ColumnProfile& column = table_.column(columns_.amount);
  const bool is_year =
      amount.size() == 4 && amount > "2000" && amount < "2050" && is_digits(amount);
  const bool is_odd_money = has_currency_sign(amount) && 2 * column.money < column.numbers;
  const bool sounds_so = sounds_like_title(row[*columns_.name]);
  const bool stands_apart = is_followed_by_gap(index) && !is_followed_by_gap(index + 1);
  if (is_year || is_odd_money) return sounds_so || stands_apart;
  return amount.size() <= 2 && sounds_so && stands_apart;
}

/// For a row above the first entry: whether it is a title, rather than an entry gone wrong.
bool TableBody::is_title(std::size_t index) const {
  const SheetRow row = table_.sheet()[index];
  const std::string_view amount = row[columns_.amount];
  const std::string_view text = row.first_filled();
  const bool sounds_so = sounds_like_title(row.text());
  if (columns_.place) {
    if (row.filled() > 1)
      return !place_label_in(row[*columns_.place]) || is_title_with_number(index);
    std::string_view rest = text;
    const auto label = take_place_label(rest);
    return !label || (label->first != 1 && !label->marked) || (sounds_so && !table_.header());
  }
  if (table_.header()) {
    const bool heads_too =
        !has_digit(row.text()) && (heading_of(amount) != Heading::unknown || is_unit(amount));
    return heads_too || (row.filled() == 1 && sounds_so && is_more_than_a_name(text));
  }
  if (is_placeholder(amount)) return false;
  if (row.filled() > 1) {
    const bool may_be_header = !amount.empty() && !has_digit(amount) && !row.has_numeral();
    return is_entry(row) || may_be_header || sounds_so;
  }
  if (sounds_so || is_followed_by_gap(index)) return true;
  if (table_.sheet().delimited) return is_sentence(text);
  return !has_digit(text) && (!columns_.name || text.find(' ') != kNowhere);
}

/// For a row below the last entry, likewise.
bool TableBody::is_footnote(std::size_t index) const {
  const SheetRow row = table_.sheet()[index];
  const std::string_view amount = row[columns_.amount];
  const std::string_view text = row.first_filled();
  const auto key = columns_.place ? columns_.place : columns_.name;

  // One sheet may hold both tables, and results list the unpaid too.
  if (table_.sheet().delimited && amount.empty() && key && row[*key].empty()) return true;
  const bool has_finisher = columns_.name && !row[*columns_.name].empty();
  if (columns_.place && (is_accountants_zero(amount) || (amount.empty() && has_finisher)))
    return true;

  std::string_view rest = text;
  if (take_place_label(rest) || starts_as_amount(text) || numeral_in(amount) ||
      is_placeholder(amount))
    return false;
  const bool stands_apart = is_followed_by_gap(index - 1) || !totals_.empty();
  if (sounds_like_title(text)) return stands_apart || is_more_than_a_name(row.text());
  return row.filled() == 1 &&
         ((columns_.place && !has_digit(text)) || (stands_apart && is_sentence(text)));
}

/// A cell too many or too few would put another column's number under the heading.
void TableBody::check_alignment(const SheetRow& row) const {
  const auto header = table_.header();
  const std::size_t width = header ? table_.sheet()[*header].cells.size() : table_.width();
  if (row.cells.size() == width) return;
  bool shifted = false;
  if (row.cells.size() > width) {
    shifted = columns_.amount < width && numeral_in(row[width]) &&
              (header ? table_.column(width - 1).heading != Heading::unknown ||
                            columns_.amount + 1 == width
                      : true);
  } else if (columns_.amount > 0 && row.cells.size() == columns_.amount + 1) {
    const ColumnProfile& left = table_.column(columns_.amount - 1);
    const bool left_is_text =
        left.heading == Heading::country ||
        (!left.is_numeric() && table_.column(columns_.amount + 1).is_numeric() &&
         columns_.amount > 1);
    shifted = left_is_text && numeral_in(row[columns_.amount - 1]);
  }
  if (!shifted) return;
  table_.source().refuse(row.line, "it has " + std::to_string(row.cells.size()) +
                                       " cells where the table has " + std::to_string(width) +
                                       " columns; give each column one cell, and put quotes around "
                                       "a cell that holds the separator");
}

void TableBody::refuse_row(const SheetRow& row) const {
  const Source& source = table_.source();
  const std::string_view amount = row[columns_.amount];
  const bool is_whole_line = row.cells.size() == 1 && table_.width() > 1;
  if (is_whole_line && has_digit(row[0]) && row[0].find(' ') != kNowhere) {
    source.refuse(row.line, cited(row[0]) +
                                " does not have the columns of the other lines; give it one " +
                                columns_.noun + ", or start it with '# ' to leave it out");
  }
  if (amount.empty())
    source.refuse(row.line, cited(row.text()) + " has no " + columns_.noun +
                                "; fill it in, or take the line out");
  if (columns_.place && numeral_in(amount)) {
    source.refuse(row.line,
                  cited(row[*columns_.place]) + " is not a place or a range of places such as 4-6");
  }
  source.refuse(row.line, "the " + columns_.noun + " " + cited(amount) + " is not a number");
}

bool TableBody::check_totals(std::span<const double> amounts, std::span<const double> weights,
                             double step, Warnings& warnings) {
  const Source& source = table_.source();
  struct Sum {
    double of_cells = 0;  ///< What a spreadsheet's formula gives, counting a range once.
    double paid = 0;
    double rounding = 0;
  };
  const auto sum_of = [&](std::size_t first, std::size_t end) {
    Sum sum;
    for (std::size_t entry = first; entry < end; ++entry) {
      const double weight = weights.empty() ? 1 : weights[entry];
      sum = {sum.of_cells + amounts[entry], sum.paid + weight * amounts[entry],
             sum.rounding + weight * step / 2};
    }
    // However coarse the entries, a total that is far off shows a missing one.
    sum.rounding = std::min(sum.rounding, sum.paid / 50);
    return sum;
  };
  const auto adds_up = [&](const SheetRow& row, const Sum& sum) {
    return std::ranges::any_of(numerals_stated(row, columns_.amount), [&](const Numeral& numeral) {
      return states(numeral, sum.paid, sum.rounding) || states(numeral, sum.of_cells, sum.rounding);
    });
  };

  const SheetRow last = (*this)[size() - 1];
  const auto key = columns_.place ? columns_.place : columns_.name;
  const bool is_unlabelled =
      key && size() > 1 && last[*key].empty() && !(*this)[size() - 2][*key].empty();
  const Sum above_last = sum_of(0, size() - 1);
  const bool has_bare_total = is_unlabelled && adds_up(last, above_last);
  if (has_bare_total) {
    entries_.pop_back();
  } else if (is_unlabelled && !columns_.place) {
    warnings.push_back(source.about(
        last.line, cited(last.text()) + " has no name and is not the total, so it is read as a " +
                       columns_.noun));
  } else if (!columns_.place && size() > 3 && totals_.empty() &&
             core::without_noise(above_last.paid) == amounts.back()) {
    warnings.push_back(source.about(
        last.line, cited(last.text()) + " is read as a " + columns_.noun +
                       ", but it is the sum of the rest; if it is their total, label it Total"));
  }

  const Sum whole = sum_of(0, size());
  std::size_t since = 0;
  for (const auto& [row, entries_above, binding] : totals_) {
    const std::size_t first = std::exchange(since, std::min(entries_above, size()));
    const bool is_last = &row == &totals_.back().row;
    if (adds_up(row, whole)) {
      if (adds_up(row, {whole.paid, whole.paid, whole.rounding})) continue;
      warnings.push_back(source.about(
          row.line, cited(row.text()) +
                        " counts each range once, but a range's amount is each player's, so the " +
                        columns_.noun + "s come to " +
                        core::spelled(core::without_noise(whole.paid))));
      continue;
    }
    // What follows the last of the subtotals has no total to vouch for it.
    if (first < since && (!is_last || since == size()) && adds_up(row, sum_of(first, since)))
      continue;
    const std::string fault = cited(row.text()) + " is not what the " + columns_.noun +
                              "s add up to, which is " +
                              core::spelled(core::without_noise(whole.paid));
    if (binding)
      source.refuse(row.line,
                    fault + "; mend the line that is missing or wrong, or take the total out");
    if (warnings.size() < 20) warnings.push_back(source.about(row.line, fault));
  }
  return has_bare_total;
}

}  // namespace payjump::io
