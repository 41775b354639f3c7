#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/read/source.hpp"

namespace payjump::io {

/// What a table is read for. It decides between readings of a line such as "1,500".
enum class Content { chips, prizes };

/// How many rows are looked at to learn a table's layout. Every row is then held to it.
inline constexpr std::size_t kSampledRows = 1000;

/// The rows of titles that may stand above a header.
inline constexpr std::size_t kMostRowsAbove = 50;

/// Trimmed cells, of which the last is not empty.
struct SheetRow {
  std::span<const std::string_view> cells;
  std::size_t line = 0;

  /// Empty past the end of the row, and for no column.
  std::string_view operator[](std::optional<std::size_t> column) const {
    return column && *column < cells.size() ? cells[*column] : std::string_view();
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

  /// Makes room for so many names and amounts. Growing to a million copies them all twice.
  void expect_rows(std::size_t rows);

  /// Keeps a cell's text that is not in the source as it stands.
  std::string_view keep(std::string text);

  /// Forgets the rows, but not the text that they refer to.
  void clear_rows();

  [[nodiscard]] std::size_t size() const { return lines_.size(); }

  SheetRow operator[](std::size_t row) const {
    return {std::span(cells_).subspan(starts_[row], starts_[row + 1] - starts_[row]), lines_[row]};
  }

  /// Whether an empty row, or a rule, stands above this one.
  [[nodiscard]] bool follows_gap(std::size_t row) const;

  std::string layout;      ///< How it was cut, for the user: "commas between columns".
  bool delimited = false;  ///< A character of its own parts the cells, so that an empty one shows.
  std::size_t lines_per_row = 1;  ///< At most.

 private:
  std::vector<std::string_view> cells_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<std::uint32_t> lines_;
  std::list<std::string> kept_;
};

/// Whether the text only draws a line: "-----", "|:--|--:|".
bool is_rule(std::string_view text);

/// Refuses a text with more rows than a field has players, before any is cut into cells.
void check_row_count(const Source& source, std::size_t lines_per_row);

/// Whether one big blind makes each stack the count beside it, to within that count's rounding.
bool counts_big_blinds(std::span<const SheetRow> rows, std::size_t chips, std::size_t blinds);

/// Keeps the candidates that pass, unless none does.
template <class Candidate, class Test>
void prefer(std::vector<Candidate>& candidates, Test test) {
  if (std::ranges::any_of(candidates, test)) std::erase_if(candidates, std::not_fn(test));
}

template <class Range, class Test>
bool holds_for_most(const Range& range, Test test) {
  return 2 * static_cast<std::size_t>(std::count_if(range.begin(), range.end(), test)) >
         range.size();
}

}  // namespace payjump::io
