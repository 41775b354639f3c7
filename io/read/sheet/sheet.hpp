#pragma once

#include <cstddef>
#include <cstdint>
#include <list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace payjump::io {

/// What a table is read for. It decides between readings of a line such as "1,500".
enum class Content { chips, prizes };

/// How many rows are looked at to learn a table's layout. Every row is then held to it.
inline constexpr std::size_t kSampledRows = 1000;

/// Trimmed cells, of which the last is not empty.
struct SheetRow {
  std::span<const std::string_view> cells;
  std::size_t line = 0;

  /// Empty past the end of the row.
  std::string_view operator[](std::size_t column) const {
    return column < cells.size() ? cells[column] : std::string_view();
  }

  [[nodiscard]] std::size_t filled() const;
  [[nodiscard]] std::string_view first_filled() const;
  [[nodiscard]] bool has_numeral() const;

  /// The cell that would say "Total": the first, unless that is a number with one cell beside it.
  [[nodiscard]] std::string_view label() const;

  /// The cells on one line, for a message.
  [[nodiscard]] std::string text() const;
};

/// Rows of cells, however they were written. It refers to its source's text.
class TextSheet {
 public:
  /// A row with nothing in it, or only a rule such as "---", is left out.
  void add_row(std::span<const std::string_view> cells, std::size_t line);

  /// Keeps a cell's text that is not in the source as it stands.
  std::string_view keep(std::string text);

  /// Forgets the rows, but not the text that they refer to.
  void clear_rows();

  [[nodiscard]] std::size_t size() const { return lines_.size(); }

  SheetRow operator[](std::size_t row) const {
    return {std::span(cells_).subspan(starts_[row], starts_[row + 1] - starts_[row]), lines_[row]};
  }

  /// Whether a character of its own parts the cells, so that an empty one shows.
  bool delimited = false;

 private:
  std::vector<std::string_view> cells_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<std::uint32_t> lines_;
  std::list<std::string> kept_;
};

/// Whether the text only draws a line: "-----", "|:--|--:|".
bool is_rule(std::string_view text);

}  // namespace payjump::io
