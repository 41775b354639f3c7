#include "io/write/text_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/text/safe_text.hpp"

namespace payjump::io {

TextTable::TextTable(std::vector<Column> columns)
    : columns_(std::move(columns)), widths_(columns_.size()) {
  std::vector<std::string> headings;
  headings.reserve(columns_.size());
  for (const Column& column : columns_) headings.push_back(column.heading);
  if (headings != std::vector<std::string>(columns_.size())) add_row(headings);
}

TextTable TextTable::of_numbers(const std::vector<std::string>& headings) {
  std::vector<Column> columns;
  columns.reserve(headings.size());
  for (const std::string& heading : headings) columns.push_back({heading});
  return TextTable(std::move(columns));
}

void TextTable::add_row(const std::vector<std::string>& cells) {
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    const std::string text = column < cells.size() ? printable(cells[column]) : std::string();
    const int width = static_cast<int>(display_width(text));
    widths_[column] = std::max(widths_[column], width);
    cells_.push_back({static_cast<int>(text.size()), width});
    text_ += text;
  }
}

void TextTable::add_note(const std::string& note) {
  notes_.push_back({cells_.size() / columns_.size(), printable(note)});
}

void TextTable::shade(std::size_t column, int colour) {
  cells_[cells_.size() - columns_.size() + column].colour = colour;
}

void TextTable::write(Output& out) const {
  const std::size_t rows = cells_.size() / columns_.size();
  std::string_view text = text_;
  auto note = notes_.begin();
  for (std::size_t row = 0; row <= rows; ++row) {
    for (; note != notes_.end() && note->before_row == row; ++note) out << note->text << '\n';
    if (row < rows) write_row(out, row, text);
  }
}

void TextTable::write_row(Output& out, std::size_t row, std::string_view& text) const {
  constexpr int kGap = 2;
  std::string line;
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    const Cell& cell = cells_[row * columns_.size() + column];
    const int padding = widths_[column] - cell.width;
    const int before = columns_[column].align == Align::right ? padding : 0;
    const bool shaded = cell.colour >= 0;
    line.append(column == 0 ? 0 : kGap, ' ');
    // Black text, so that a shade reads the same on dark and light terminals.
    if (shaded) line += fmt::format("\x1b[38;5;16;48;5;{}m", cell.colour);
    line.append(before, ' ').append(text.substr(0, cell.bytes)).append(padding - before, ' ');
    text.remove_prefix(cell.bytes);
    if (shaded) line += "\x1b[0m";
  }
  line.erase(line.find_last_not_of(' ') + 1);
  out << line << '\n';
}

}  // namespace payjump::io
