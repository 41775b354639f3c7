#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "io/read/reading.hpp"
#include "io/read/sheet/pasted_table.hpp"
#include "io/read/values/numeral.hpp"
#include "io/read/values/place_label.hpp"

namespace payjump::io {

/// The columns that make a row an entry.
struct EntryColumns {
  std::string noun;  ///< What an amount is: "stack", "prize".
  std::size_t amount = 0;
  std::optional<std::size_t> name = std::nullopt;
  std::optional<std::size_t> place = std::nullopt;       ///< Every entry must fill it.
  std::optional<std::size_t> last_place = std::nullopt;  ///< Where a range has two columns.

  /// The column that says whose an amount is.
  [[nodiscard]] std::optional<std::size_t> key() const { return place ? place : name; }
};

/// A table's entries, told from its titles, totals and notes. Every row is accounted for: it is an
/// entry, a header, a total that adds up, or named in a warning. Anything else is refused.
class TableBody {
 public:
  /// Gives `reading` its warnings and its account.
  TableBody(const PastedTable& pasted, EntryColumns roles, std::optional<char> decimal,
            Reading& reading);

  [[nodiscard]] std::size_t size() const { return rows.size(); }
  SheetRow operator[](std::size_t entry) const { return table.sheet()[rows[entry]]; }

  /// The places that an entry pays, and how many they are.
  [[nodiscard]] PlaceLabel places(std::size_t entry) const;
  [[nodiscard]] double players(std::size_t entry) const;

  const PastedTable& table;
  const EntryColumns columns;
  std::vector<std::size_t> rows;  ///< Each entry's, in the sheet.
  std::vector<double> amounts;
  Measure measure = Measure::plain;
  double step = 0;  ///< What the amounts are rounded to, at most.

 private:
  [[nodiscard]] bool is_entry(const SheetRow& row) const;
  [[nodiscard]] bool is_title(std::size_t index) const;
  [[nodiscard]] bool is_footnote(std::size_t index, bool follows_total) const;
  void check_alignment(const SheetRow& row) const;
  [[noreturn]] void refuse_row(const SheetRow& row) const;
};

}  // namespace payjump::io
