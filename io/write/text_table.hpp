#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "io/write/output.hpp"

namespace payjump::io {

enum class Align { left, right };

/// A table for a terminal. Every cell is made printable, and columns align by display width.
class TextTable {
 public:
  struct Column {
    std::string heading;
    Align align = Align::right;
  };

  /// With no heading at all, it has no row of headings.
  explicit TextTable(std::vector<Column> columns);

  /// With every column aligned right.
  static TextTable of_numbers(const std::vector<std::string>& headings);

  /// One cell for each column; missing ones at the end are empty.
  void add_row(const std::vector<std::string>& cells);

  /// A line between rows that belongs to no column, such as "... 3,980 more".
  void add_note(const std::string& note);

  /// Gives a cell of the last row a background from the terminal's 256 colours.
  void shade(std::size_t column, int colour);

  void write(Output& out) const;

 private:
  struct Cell {
    int bytes = 0;
    int width = 0;
    int colour = -1;
  };
  struct Note {
    std::size_t before_row = 0;
    std::string text;
  };

  /// Takes the row's cells off the front of `text`.
  void write_row(Output& out, std::size_t row, std::string_view& text) const;

  std::vector<Column> columns_;
  std::vector<int> widths_;
  std::vector<Cell> cells_;
  std::string text_;  ///< Every cell's, end to end: a table may have a million rows.
  std::vector<Note> notes_;
};

}  // namespace payjump::io
