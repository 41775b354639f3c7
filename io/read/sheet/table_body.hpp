#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <payjump/spot.hpp>
#include "io/read/sheet/pasted_table.hpp"

namespace payjump::io {

/// The columns that make a row an entry.
struct EntryColumns {
  std::size_t amount = 0;
  std::optional<std::size_t> name;
  std::optional<std::size_t> place;  ///< Where there is one, every entry must fill it.
  std::string noun;                  ///< What an amount is: "stack", "prize".
};

/// A table's entries, told from its titles, totals and notes. Every row is accounted for: it is an
/// entry, a header, a total that adds up, or named in a warning. Anything else is refused.
class TableBody {
 public:
  TableBody(const PastedTable& table, EntryColumns columns, Warnings& warnings);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  SheetRow operator[](std::size_t entry) const { return table_.sheet()[entries_[entry]]; }

  /// Holds the stated totals to the entries' `amounts`, each rounded to `step`. `weights` says how
  /// many players an entry stands for, or is empty. A last entry that has no label and is the sum
  /// of the rest is a total too: it is taken off the body, and the result says so.
  bool check_totals(std::span<const double> amounts, std::span<const double> weights, double step,
                    Warnings& warnings);

 private:
  struct StatedTotal {
    SheetRow row;
    std::size_t entries_above = 0;
    bool binding = false;
  };

  [[nodiscard]] bool is_entry(const SheetRow& row) const;
  [[nodiscard]] bool is_title_with_number(std::size_t index) const;
  [[nodiscard]] bool is_title(std::size_t index) const;
  [[nodiscard]] bool is_footnote(std::size_t index) const;
  [[nodiscard]] bool is_followed_by_gap(std::size_t index) const;
  void check_alignment(const SheetRow& row) const;
  [[noreturn]] void refuse_row(const SheetRow& row) const;

  const PastedTable& table_;
  EntryColumns columns_;
  std::vector<std::size_t> entries_;
  std::vector<StatedTotal> totals_;
};

}  // namespace payjump::io
