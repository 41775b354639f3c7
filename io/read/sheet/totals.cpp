#include "io/read/sheet/totals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/numeric/decimal.hpp"
#include "core/wording.hpp"
#include "io/read/sheet/loose_tokens.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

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

/// Of a run of entries.
class EntrySum {
 public:
  EntrySum(const TableBody& body, std::size_t first, std::size_t end)
      : column_(body.columns.amount) {
    for (std::size_t entry = first; entry < end; ++entry) {
      const double players = body.players(entry);
      of_cells += body.amounts[entry];
      paid += players * body.amounts[entry];
      rounding_ += players * body.step / 2;
    }
    // However coarse the entries, a total that is far off shows a missing one.
    rounding_ = std::min(rounding_, paid / 50);
  }

  [[nodiscard]] bool is_stated_by(const SheetRow& row, double sum) const {
    for (const Numeral& numeral : numerals_stated(row, column_)) {
      for (const char decimal : {'.', ','}) {
        const auto value = numeral.fits(decimal) ? numeral.value(decimal) : std::nullopt;
        if (value && std::abs(*value - sum) <= rounding_ + numeral.step(decimal) / 2 + 1e-12 * sum)
          return true;
      }
    }
    return false;
  }
  [[nodiscard]] bool is_stated_by(const SheetRow& row) const {
    return is_stated_by(row, paid) || is_stated_by(row, of_cells);
  }

  double of_cells = 0;  ///< What a spreadsheet's formula gives, counting a range once.
  double paid = 0;

 private:
  std::size_t column_;
  double rounding_ = 0;
};

void take_out_unmarked_totals(TableBody& body, std::vector<StatedTotal>& totals) {
  const auto key = body.columns.key();
  if (!key) return;
  double since = 0;
  double whole = 0;
  std::size_t kept = 0;
  for (std::size_t entry = 0; entry < body.size(); ++entry) {
    const SheetRow row = body[entry];
    const double amount = body.amounts[entry];
    const bool is_bare = kept > 0 && entry + 1 == body.size() && row[*key].empty() &&
                         !body[kept - 1][*key].empty() && EntrySum(body, 0, kept).is_stated_by(row);
    if (is_bare ||
        (kept > 1 && (amount == since || amount == whole) && speaks_of_total(row[*key]))) {
      for (StatedTotal& below : totals) below.entries_above -= below.entries_above > kept ? 1 : 0;
      totals.push_back({row, kept, false});
      since = 0;
      continue;
    }
    since += amount;
    whole += amount;
    body.rows[kept] = body.rows[entry];
    body.amounts[kept++] = amount;
  }
  body.rows.resize(kept);
  body.amounts.resize(kept);
  std::ranges::stable_sort(totals, {}, &StatedTotal::entries_above);
}

}  // namespace

bool states_a_sum(const SheetRow& row, std::size_t column) {
  return !numerals_stated(row, column).empty();
}

void settle_totals(TableBody& body, std::vector<StatedTotal>& totals, DiagnosticSink sink) {
  if (totals.size() <= kSampledRows) take_out_unmarked_totals(body, totals);
  if (totals.empty()) return;
  const Source& source = body.table.source();
  const EntrySum whole(body, 0, body.size());
  const std::string amounts = "the " + body.columns.noun + "s";
  const std::string sum = core::spelled(core::without_noise(whole.paid));
  std::size_t since = 0;
  for (const auto& [row, entries_above, binding] : totals) {
    const std::size_t first = std::exchange(since, entries_above);
    if (whole.is_stated_by(row, whole.paid)) continue;
    std::string fault = cited(row.text());
    if (whole.is_stated_by(row)) {
      fault += fmt::format(
          " counts each range once, but a range's amount is each player's, so {} come to {}",
          amounts, sum);
    } else {
      // What follows the last of the subtotals has no total to vouch for it.
      const bool vouches = &row != &totals.back().row || since == body.size() || !binding;
      if (first < since && vouches && EntrySum(body, first, since).is_stated_by(row)) continue;
      fault += fmt::format(" is not what {} add up to, which is {}", amounts, sum);
      if (binding)
        source.refuse(row.line,
                      fault + "; mend the line that is missing or wrong, or take the total out");
    }
    sink.add(source.warning("", row.line, fault));
  }
}

}  // namespace payjump::io
