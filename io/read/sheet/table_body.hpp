#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "io/read/reading.hpp"
#include "io/read/sheet/pasted_table.hpp"
#include "io/read/values/line_list.hpp"
#include "io/read/values/number_column.hpp"
#include "io/read/values/place_label.hpp"

namespace payjump::io {

/// The columns that make a row an entry. SheetRow gives an empty cell for one that is not there.
struct EntryColumns {
  Content content = Content::chips;
  std::size_t amount = 0;
  std::optional<std::size_t> name = std::nullopt;
  std::optional<std::size_t> surname = std::nullopt;
  std::optional<std::size_t> rank = std::nullopt;        ///< Or whatever numbers the players.
  std::optional<std::size_t> place = std::nullopt;       ///< Every prize must fill it.
  std::optional<std::size_t> last_place = std::nullopt;  ///< Where a range has two columns.
};

/// A table's entries, told from its titles, totals and notes. No row is in doubt.
class TableBody {
 public:
  /// Refuses unless every row is accounted for. Gives `reading` its notes and its account.
  TableBody(const PastedTable& pasted, const EntryColumns& roles, const ReadOptions& options,
            Reading& reading);

  [[nodiscard]] std::size_t size() const { return rows.size(); }
  SheetRow operator[](std::size_t entry) const { return table.sheet()[rows[entry]]; }

  /// The cell that would say "Total".
  [[nodiscard]] std::string_view label(const SheetRow& row) const;
  [[nodiscard]] std::string name(std::size_t entry) const;

  /// The places that an entry pays, and how many they are.
  [[nodiscard]] PlaceLabel places(std::size_t entry) const;
  [[nodiscard]] double players(std::size_t entry) const;

  /// Whether a row has an amount, and any place, where an entry has them.
  [[nodiscard]] bool fits(const SheetRow& row) const;

  /// Multiplies the numbers of a column as `title` says: "Chips (k)". Shortened ones stay.
  void scale(std::vector<double>& numbers, std::size_t column, std::string_view title,
             DiagnosticSink sink) const;

  const PastedTable& table;
  const EntryColumns columns;
  const std::string noun;  ///< "stack" or "prize".
  const LineList skipped;
  const LineList kept;

  std::vector<Wording> wordings;  ///< Of every row's label.
  std::vector<std::size_t> rows;  ///< Each entry's, in the sheet.
  std::vector<double> amounts;
  NumberStyle style;
  std::string unit;  ///< Their heading, or what a title says that they are in.

 private:
  void read_amounts(std::optional<char> decimal);
};

/// What a row is. The last two are questions for the user.
enum class RowKind { entry, total, no_entry, in_doubt, amount_in_doubt };

struct RowVerdict {
  std::size_t row = 0;
  RowKind kind = RowKind::entry;
  std::string_view reason;  ///< For a doubt. Rows that one rule doubts have the same.
};

/// Classifies the rows, given all that could be entries. Returns those that are no sure ones.
std::vector<RowVerdict> classify_rows(const TableBody& candidates);

/// Holds the entries to what the other rows say of them: their sum, and the size of the field.
void check_statements(const TableBody& body, const std::vector<RowVerdict>& others,
                      const ReadOptions& options, Reading& reading);

/// Marks the spot as part of a field, as that row shows it to be.
void note_larger_field(const TableBody& body, const SheetRow& row, Reading& reading);

}  // namespace payjump::io
